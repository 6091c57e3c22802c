import { describe, expect, it } from 'vitest';
import {
  ENDINGS,
  everyDeal,
  plainEndgame,
  playUntil,
} from '../../../../../test/support/plain-endgame.js';
import { oneInBag, REFERENCE, solvedEndgames } from '../../../../../test/support/reference.js';
import { tinyGame } from '../../../../../test/support/words.js';
import { randomIndexes } from '../../../../core/random.js';
import { loadWordList } from '../../../../node/word-files.js';
import {
  bagSize,
  Lexicon,
  PRESET_NAMES,
  presetRuleset,
  wordEngine,
  words,
} from '../../../../words.js';
import { deal, takeFrom } from '../../rules/position.js';

const analyze = (engine, view, options = {}) => [...engine.analyze(view, options)].at(-1);
const leadOf = ({ scores }, seat) => scores[seat] - scores[1 - seat];

/** What the mover gains when the rules play out a rating's move and line, which must end the game. */
function replayed(game, position, { text, line }) {
  const end = [text, ...line].reduce(
    (soFar, move) => game.play(soFar, game.notation.parseMove(move, soFar)),
    position,
  );
  expect(end.ending).toBeDefined();
  return leadOf(end, position.turn) - leadOf(position, position.turn);
}

function expectPlainValues(game, positions) {
  const engine = wordEngine(game);
  const gainOf = plainEndgame(game);
  for (const position of positions) {
    const view = game.view(position, position.turn);
    const cgp = game.notation.formatPosition(position);
    const { ratings, exact, method } = analyze(engine, view, { top: Infinity });
    expect({ exact, method }).toEqual({ exact: true, method: 'endgame' });
    expect(ratings).toHaveLength(game.moves(position).length);
    for (const rating of ratings) {
      expect(rating.spread, `${rating.text} in ${cgp}`).toBe(gainOf(position, rating.move));
      expect(replayed(game, position, rating), cgp).toBe(rating.spread);
    }
    expect(analyze(engine, view, { megabytes: 0 }).ratings[0].spread, cgp).toBe(ratings[0].spread);
  }
}

function positionsOf(game, count, isWanted) {
  const found = [];
  for (let seed = 0; found.length < count && seed < 30 * count; seed++) {
    const position = playUntil(game, seed, isWanted);
    if (position) found.push(position);
  }
  expect(found).toHaveLength(count);
  return found;
}

const TINY_RULES = [
  {},
  { goingOut: 'transfer' },
  { rackPenalty: false },
  { scorelessTurnsToEnd: 1 },
  { scorelessTurnsToEnd: 3, canEndAtZero: false },
  { scorelessTurnsToEnd: null, passesToEnd: 2 },
  { scorelessTurnsToEnd: 2, blanks: 3 },
  { goingOut: 'last-round' },
  { goingOut: 'last-round', scorelessTurnsToEnd: 1 },
  { start: 'any', layout: ['T.#d.', '.D...', '..D#t', 'd....', '#..q.', '.Q...'] },
  { rackSize: 4 },
];

describe('an endgame has the values of a plain search', () => {
  it.each([...TINY_RULES, ...ENDINGS])('in a tiny game with %j', (changes) => {
    const game = tinyGame(changes);
    const positions = positionsOf(game, 8, (position) => bagSize(position) === 0);
    const afterPasses = positions.map((position) => game.play(position, { kind: 'pass' }));
    expectPlainValues(game, [...positions, ...afterPasses.filter(({ ending }) => !ending)]);
  });

  it.each([true, false])(
    'where plays score nothing, and count as scoreless: %s',
    (zeroPlaysAreScoreless) => {
      const tiles = [...'ACHT'].map((letter) => ({
        letter,
        count: 3,
        value: letter === 'C' ? 4 : 0,
      }));
      const game = tinyGame({ tiles, bonus: 0, scorelessTurnsToEnd: 4, zeroPlaysAreScoreless });
      expectPlainValues(
        game,
        positionsOf(game, 12, (position) => bagSize(position) === 0),
      );
    },
  );

  const anywhere = { start: 'any', layout: ['T..d', '.D#.', '..D.'] };
  it.each([{}, anywhere, { ...anywhere, goingOut: 'last-round' }])(
    'on an empty board, with %j',
    (changes) => {
      const tiles = [...'ACHT'].map((letter, value) => ({
        letter,
        count: value % 3 ? 1 : 2,
        value,
      }));
      const game = tinyGame({ tiles, blanks: 0, canEndAtZero: false, ...changes });
      expectPlainValues(
        game,
        [1, 2, 3, 4].map((seed) => game.start(seed)),
      );
    },
  );

  it.each(PRESET_NAMES)('under %s', (name) => {
    const ruleset = presetRuleset(name);
    const nextIndex = randomIndexes(1);
    const bag = ruleset.tiles.flatMap(({ letter, count }) => Array(count + 1).fill(letter));
    const word = (length) =>
      Array.from({ length }, () => `[${bag[nextIndex(bag.length)]}]`)
        .join('')
        .replace(/\[(.)]/g, '$1');
    const list = Array.from({ length: 4000 }, (_, index) =>
      word(index < 150 ? 2 : 3 + (index % 2)),
    );
    const game = words({ ruleset, lexicon: Lexicon.fromWords(list, { ruleset }) });
    const isSmall = (position) =>
      position.turnsLeft === 1 || (bagSize(position) === 0 && position.racks.flat().length <= 5);
    expectPlainValues(game, positionsOf(game, 2, isSmall));
  });
});

describe('with one tile in the bag', () => {
  it.each([...TINY_RULES.slice(0, 6), ...TINY_RULES.slice(7, -1)])(
    'each draw has the result of a plain search, with %j',
    (changes) => {
      const game = tinyGame(changes);
      const engine = wordEngine(game);
      const gainOf = plainEndgame(game);
      for (const dealt of positionsOf(game, 4, (position) => bagSize(position) === 1)) {
        const { turn } = dealt;
        const view = game.view({ ...dealt, scores: [20, 20] }, turn);
        const { ratings, exact, method } = analyze(engine, view, { top: Infinity });
        expect({ exact, method }).toEqual({ exact: true, method: 'pre-endgame' });
        const plays = ratings.filter(({ move }) => move.kind === 'play');
        expect(ratings).toHaveLength(game.plays(view, 0).count + 1);
        for (const { move, win, draws } of plays) {
          const resultOf = (tile) => {
            const racks = view.racks.with(1 - turn, takeFrom(view.pool, [tile]).kept);
            const position = { ...view, racks, hidden: [0, 0], pool: [tile], seed: 0 };
            return (Math.sign(gainOf(position, move)) + 1) / 2;
          };
          expect(draws.map((draw) => draw.win)).toEqual(draws.map(({ tile }) => resultOf(tile)));
          expect(win).toBe(
            view.pool.reduce((sum, tile) => sum + resultOf(tile), 0) / view.pool.length,
          );
        }
        expect(analyze(engine, view).ratings[0].win).toBe(ratings[0].win);
      }
    },
  );

  it.each([...TINY_RULES.slice(0, -1), ...ENDINGS])(
    'and both racks known, each move has the value of a plain search, with %j',
    (changes) => {
      const game = tinyGame({ ...changes, minBagToExchange: 2 });
      const engine = wordEngine(game);
      const gainOf = plainEndgame(game);
      const dealt = positionsOf(game, 3, (position) => bagSize(position) === 1);
      const passed = dealt.map((position) => game.play(position, { kind: 'pass' }));
      for (const position of [...dealt, ...passed.filter(({ ending }) => !ending)]) {
        const cgp = game.notation.formatPosition(position);
        const { ratings, exact } = analyze(engine, position, { top: Infinity });
        expect([exact, ratings.length]).toEqual([true, game.moves(position).length]);
        // Only a pass that a play for 0 points may follow is left in doubt.
        const hasBlank = [...position.racks.flat(), ...position.pool].includes('?');
        for (const { move, text, spread, exactSpread } of ratings) {
          if (exactSpread) expect(spread, `${text} in ${cgp}`).toBe(gainOf(position, move));
          else expect([text, hasBlank]).toEqual(['pass', true]);
        }
        expect(analyze(engine, position).ratings[0].spread, cgp).toBe(ratings[0].spread);
      }
    },
  );

  it('a spread that is called exact is the mean of a plain search,', () => {
    const game = tinyGame();
    const engine = wordEngine(game);
    const gainOf = plainEndgame(game);
    const kinds = new Set();
    for (const dealt of positionsOf(game, 10, (position) => bagSize(position) === 1)) {
      const view = game.view(dealt, dealt.turn);
      for (const { move, spread, exactSpread } of analyze(engine, view, { top: Infinity })
        .ratings) {
        kinds.add(exactSpread);
        const gains = everyDeal(view).map((position) => gainOf(position, move));
        if (exactSpread)
          expect(spread).toBeCloseTo(gains.reduce((a, b) => a + b) / gains.length, 0);
      }
    }
    expect(kinds).toEqual(new Set([true, false]));
  });
});

describe.skipIf(!REFERENCE)('the reference', async () => {
  const game = words({
    lexicon: (await loadWordList({ path: REFERENCE && `${REFERENCE}/enable.txt` })).lexicon,
  });
  const engine = wordEngine(game);
  const cases = solvedEndgames().filter(({ spread }) => spread !== null);

  it('endgames are matched where a small budget proves them, and their lines replay', () => {
    const proven = cases.filter(({ cgp, spread }) => {
      const position = deal(game.ruleset, game.notation.parsePosition(cgp));
      const { exact, ratings } = analyze(engine, position, { nodes: 2500 });
      if (ratings[0].line)
        expect(replayed(game, position, ratings[0]), cgp).toBe(ratings[0].spread);
      if (exact) expect(ratings[0].spread, cgp).toBe(spread);
      return exact;
    });
    expect(proven.length).toBeGreaterThan(50);
    expect(proven.length).toBeLessThan(cases.length);
  });

  it('positions with one tile in the bag are matched where a small budget proves them', () => {
    const proven = oneInBag()
      .slice(0, 12)
      .filter(({ cgp, win }) => {
        const { exact, ratings } = analyze(engine, game.notation.parsePosition(cgp), {
          nodes: 100_000,
        });
        if (exact) expect(ratings[0].win, cgp).toBe(win);
        return exact;
      });
    expect(proven.length).toBeGreaterThan(1);
  });
});
