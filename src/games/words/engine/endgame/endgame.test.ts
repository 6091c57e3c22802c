import { describe, expect, it } from 'vitest';
import {
  ENDINGS,
  everyDeal,
  plainEndgame,
  playUntil,
} from '../../../../../test/support/plain-endgame.js';
import {
  oneInBag,
  REFERENCE,
  solvedEndgames,
  twoInBag,
} from '../../../../../test/support/reference.js';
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

  it.each([{}, { scorelessTurnsToEnd: 1 }, { rackPenalty: false }])(
    'where one side is stuck, with %j',
    (changes) => {
      const tiles = [...tinyGame().ruleset.tiles, { letter: 'V', count: 1, value: 6 }];
      const game = tinyGame({ tiles, rackSize: 4, ...changes });
      const hasV = (position) => bagSize(position) === 0 && position.racks.flat().includes('V');
      expectPlainValues(game, positionsOf(game, 6, hasV));
    },
  );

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

const FOUR_TILES = {
  tiles: [...'ACHT'].map((letter, value) => ({ letter, count: 3, value: 1 + value })),
  rackSize: 4,
  blanks: 0,
  layout: ['T..d', '.D..', '..D.'],
  start: 'b2',
};

describe.each([2, 3, 4])('with %i tiles in the bag', (bag) => {
  it.each([{}, { goingOut: 'transfer' }, { goingOut: 'last-round' }, { scorelessTurnsToEnd: 2 }])(
    'a play that empties it has the chance that a plain search gives, with %j',
    (changes) => {
      const game = tinyGame({ ...(bag === 4 && FOUR_TILES), ...changes });
      const engine = wordEngine(game);
      const gainOf = plainEndgame(game);
      const empties = ({ move }) => move.kind === 'play' && move.tiles.length >= bag;
      const isWanted = (position) =>
        bagSize(position) === bag && game.plays(position).plays.some(empties);
      for (const dealt of positionsOf(game, 2, isWanted)) {
        const view = game.view({ ...dealt, scores: [30, 20] }, dealt.turn);
        const lead = leadOf(view, view.turn);
        // Each set of the unseen tiles, by a bit for each, that the bag may hold.
        const deals = Array.from({ length: 1 << view.pool.length }, (_, mask) =>
          [0, 1].map((bit) => view.pool.filter((_, index) => ((mask >> index) & 1) === bit)),
        ).flatMap(([pool, rack]) =>
          pool.length === bag
            ? {
                ...view,
                racks: view.racks.with(1 - view.turn, rack),
                hidden: [0, 0],
                pool,
                seed: 0,
              }
            : [],
        );
        const chanceOf = (move) =>
          deals.reduce((sum, each) => sum + Math.sign(lead + gainOf(each, move)) + 1, 0) /
          2 /
          deals.length;
        const plays = game.plays(view).plays.filter(empties);
        const [{ move }] = plays.slice(-1);
        const { ratings, included, method } = analyze(engine, view, { include: move, top: 3 });
        expect([method, included.exact]).toEqual(['pre-endgame', true]);
        expect(included.win).toBeCloseTo(chanceOf(move), 9);
        for (const rating of ratings) {
          expect(rating.exact, rating.text).toBe(empties(rating) || rating.method === 'ending');
          if (empties(rating)) expect(rating.win).toBeCloseTo(chanceOf(rating.move), 9);
        }
        for (const play of plays.slice(0, 4))
          expect(ratings[0].win + 1e-9).toBeGreaterThan(chanceOf(play.move));
      }
    },
  );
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
      const { exact, ratings } = analyze(engine, position, { nodes: 3000 });
      if (ratings[0].line)
        expect(replayed(game, position, ratings[0]), cgp).toBe(ratings[0].spread);
      if (exact) expect(ratings[0].spread, cgp).toBe(spread);
      return exact;
    });
    expect(proven.length).toBeGreaterThan(50);
    expect(proven.length).toBeLessThan(cases.length);
  });

  it('endgame with a stuck V is proven, and played out a tile at a time with no idle pass', () => {
    const position = deal(game.ruleset, game.notation.parsePosition(solvedEndgames()[209].cgp));
    const { exact, ratings } = analyze(engine, position, { nodes: 1_000_000 });
    expect([exact, replayed(game, position, ratings[0])]).toEqual([true, 77]);
    expect(ratings[0].line.filter((_, ply) => ply % 2 === 1)).not.toContain('pass');
  });

  it('plays with two in the bag are proven, and are estimated within their margins before that', () => {
    let inside = 0;
    const plays = twoInBag().flatMap(({ cgp, win }) =>
      Object.entries(win)
        .slice(0, 1)
        .map(([text, chance]) => ({ cgp, text, chance })),
    );
    for (const [index, { cgp, text, chance }] of plays.entries()) {
      const view = game.view(game.notation.parsePosition(cgp), 0);
      const include = game.notation.parseMove(text, view);
      const { win, margin = 0 } = analyze(engine, view, { include, nodes: 20_000 }).included;
      inside += Number(Math.abs(win - chance) <= margin + 1e-4);
      if (![1, 8, 25].includes(index)) continue;
      for (const { included } of engine.analyze(view, { include })) {
        if (!included.exact) continue;
        expect(included.win, cgp).toBeCloseTo(chance, 4);
        plays[index].isProven = true;
        break;
      }
    }
    expect(plays.filter(({ isProven }) => isProven)).toHaveLength(3);
    expect(inside / plays.length).toBeGreaterThanOrEqual(0.9);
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
