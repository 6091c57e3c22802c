import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { plainGenerator } from '../../../../test/support/plain-plays.js';
import { REFERENCE, wordPositions } from '../../../../test/support/reference.js';
import { randomIndexes } from '../../../core/random.js';
import { Lexicon, parseRuleset, readWordList, wordEngine, words } from '../../../words.js';
import { kernelOf } from './Kernel.js';

const UNUSED = [...'БГДЖЗИЛПФЦЧШЩЭЮЯΓΔΘΛΞΠΦΨΩ', ...'ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞĀĂĄĆ'];

/** A small random game. In a wide one the letters in use lie on both sides of a mask word's end. */
function randomGame(seed: number, isWide: boolean) {
  const next = randomIndexes(seed);
  const pick = (items) => items[next(items.length)];
  const used = ['A', 'B', 'CH', 'Ł'];
  const letters = isWide
    ? ['A', ...UNUSED.slice(0, 29), 'B', 'CH', ...UNUSED.slice(29), 'Ł']
    : used;
  const [rows, columns] = [3 + next(5), 3 + next(5)];
  const start = { row: next(rows), column: next(columns) };
  const marks = pick(['......dtqDTQ', '......dtqDTQ##']);
  const ruleset = parseRuleset({
    version: 2,
    layout: Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) =>
        pick(row === start.row && column === start.column ? '.dD' : marks),
      ).join(''),
    ),
    start: next(3) === 0 ? 'any' : `${'abcdefg'[start.column]}${1 + start.row}`,
    tiles: letters.map((letter) => ({
      letter,
      count: used.includes(letter) ? 4 + next(4) : 0,
      value: next(9),
    })),
    blanks: next(5),
    rackSize: 2 + next(4),
    bonus: next(40),
    minBagToExchange: 1,
  });
  const list = Array.from({ length: 60 }, () =>
    Array.from({ length: 2 + next(5) }, () => pick(used)).join(''),
  );
  const game = words({ ruleset, lexicon: Lexicon.fromWords(list, { ruleset }) });
  const positions = [game.start(seed)];
  while (!positions.at(-1).ending) {
    const { plays } = game.plays(positions.at(-1));
    positions.push(
      game.play(
        positions.at(-1),
        plays.length > 0 ? pick(plays).move : pick(game.moves(positions.at(-1))),
      ),
    );
  }
  // Out of order, so that the cross-checks are kept up as tiles both come and go.
  return { game, positions: positions.slice(0, -1).sort(() => next(3) - 1) };
}

function forRandomGames(check) {
  fc.assert(
    fc.property(fc.nat(), fc.boolean(), (seed, isWide) => check(randomGame(seed, isWide))),
    { numRuns: 80 },
  );
}

it('finds the plays and scores that a plain generator finds, each once', () => {
  let total = 0;
  forRandomGames(({ game, positions }) => {
    const plain = plainGenerator(game);
    for (const position of positions) {
      const { count, plays } = game.plays(position);
      expect(plays.map(({ text, score }) => [text, score]).sort()).toEqual(
        [...plain(position)].sort(),
      );
      expect(count).toBe(plays.length);
      total += count;
    }
  });
  expect(total).toBeGreaterThan(10_000);
});

it('prunes to the same best plays as sorting them all, by score and by equity', () => {
  forRandomGames(({ game, positions }) => {
    const engine = wordEngine(game);
    expect(kernelOf(game.lexicon, true)).toBeTruthy();
    for (const position of positions) {
      const { count, plays } = game.plays(position);
      const view = game.view(position, position.turn);
      const ranked = engine.rank(view);
      expect(ranked).toHaveLength(game.moves(position).length);
      for (const top of [0, 1, 4]) {
        expect(game.bestPlays(position, top)).toEqual(plays.slice(0, top));
        expect(game.plays(position, top)).toEqual({ count, plays: plays.slice(0, top) });
        expect(engine.best(view, top)).toEqual(ranked.slice(0, top));
      }
    }
  });
});

it('keeps apart the rulesets that share a word list, and so a kernel', () => {
  const { game, positions } = randomGame(3, false);
  const { ruleset, lexicon } = game;
  const tiles = ruleset.tiles.map((tile) => ({ ...tile, value: 1000 - tile.value }));
  const layout = ruleset.layout.map((row) => row.replace(/[^#]/g, 'Q'));
  const dearer = words({ ruleset: parseRuleset({ ...ruleset, tiles, layout }), lexicon });
  kernelOf(lexicon, true);
  expect(positions.length).toBeGreaterThan(3);
  for (const position of positions)
    for (const each of [game, dearer])
      expect(each.bestPlays(position, 2)).toEqual(each.plays(position, 2).plays);
});

it('looks ahead where WebAssembly is forbidden', () => {
  const script = `
    import { Lexicon, wordEngine, words } from './dist/words.js';
    const game = words({ lexicon: Lexicon.fromWords(['at', 'cat']) });
    const view = game.notation.parsePosition('15/'.repeat(14) + '15 ACTVVWW/ 0/0 0');
    const { method } = [...wordEngine(game).analyze(view, { nodes: 1000 })].at(-1);
    console.log(typeof WebAssembly, method);`;
  const { stdout } = spawnSync(process.execPath, [
    '--jitless',
    '--input-type=module',
    '-e',
    script,
  ]);
  expect(String(stdout)).toBe('undefined simulation\n');
});

it('plays a rack of ten across the widest board', () => {
  const ruleset = parseRuleset({
    version: 1,
    layout: Array(25).fill('.'.repeat(25)),
    rackSize: 10,
  });
  const game = words({
    ruleset,
    lexicon: Lexicon.fromWords(['ABCDEFGHIJKLMNOPQRSTUVWXY'], { ruleset }),
  });
  const position = game.notation.parsePosition(`${'25/'.repeat(24)}5FGHIJKLMNOPQRST5 ABCDEUVWX?/`);
  kernelOf(game.lexicon, true);
  const expected = [['25A ABCDEFGHIJKLMNOPQRSTUVWXy', 123]];
  expect(game.plays(position).plays.map(({ text, score }) => [text, score])).toEqual(expected);
  expect(game.bestPlays(position, 1).map(({ text, score }) => [text, score])).toEqual(expected);
});

it.skipIf(!REFERENCE)('agrees with all 800 reference positions', () => {
  const game = words({ lexicon: readWordList(readFileSync(`${REFERENCE}/enable.txt`)).lexicon });
  const engine = wordEngine(game);
  for (const { cgp, ...expected } of wordPositions()) {
    const position = game.notation.parsePosition(cgp);
    const { count, plays } = game.plays(position);
    const scoreSum = plays.reduce((sum, { score }) => sum + score, 0);
    expect(expected, cgp).toMatchObject({ plays: count, scoreSum, topScore: plays[0]?.score ?? 0 });
    expect(game.bestPlays(position, 3), cgp).toEqual(plays.slice(0, 3));
    expect(engine.best(position, 2), cgp).toEqual(engine.rank(position).slice(0, 2));
  }
});
