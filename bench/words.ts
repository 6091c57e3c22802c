import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { arena, loadWordList } from 'gridwise/node';
import { presetRuleset, words } from 'gridwise/words';
import { PlayFinder } from '../dist/games/words/plays/PlayFinder.js';
import { plainGenerator } from '../test/support/plain-plays.js';
import { wordPositions } from '../test/support/reference.js';
import { benchGame, LIST } from './game.js';
import { climbLadder } from './ladder.js';
import { expectSame, medianOf, millisecondsOf, percent } from './measure.js';

const CGPS = wordPositions()
  .slice(0, 600)
  .map(({ cgp }) => cgp);

/** The mean over the items of each one's best time, which leaves out what else the machine did. */
function microsecondsEach(items: number, rounds: number, time: (index: number) => number): number {
  const best = Array<number>(items).fill(Infinity);
  for (let round = 0; round < rounds; round++)
    best.forEach((least, index) => (best[index] = Math.min(least, time(index))));
  return (1000 * best.reduce((sum, each) => sum + each)) / items;
}

export async function timePlays(): Promise<void> {
  const game = await benchGame();
  const finder = new PlayFinder(game.ruleset, game.lexicon);
  const positions = CGPS.map((cgp) => game.notation.parsePosition(cgp));
  const loaded = (search: () => unknown): number =>
    microsecondsEach(CGPS.length, 9, (index) => {
      finder.load(positions[index].board, positions[index].racks[0]);
      return millisecondsOf(search);
    });
  const all = loaded(() => finder.findAll());
  // In strides, so that no position can reuse the cross-checks of the one before.
  const fromText = microsecondsEach(CGPS.length, 9, (index) =>
    millisecondsOf(() => {
      const { board, racks } = game.notation.parsePosition(CGPS[(index * 37) % CGPS.length]);
      finder.load(board, racks[0]);
      finder.findAll();
    }),
  );
  const best = loaded(() => finder.findBest(1));
  const objects = microsecondsEach(CGPS.length, 3, (index) =>
    millisecondsOf(() => game.plays(positions[index])),
  );

  const sample = positions.filter((_, index) => index % 20 === 0);
  const plain = plainGenerator(game);
  const plainTime = millisecondsOf(() =>
    sample.forEach((each) =>
      expectSame('the plain generator', plain(each).size, game.plays(each, 0).count),
    ),
  );
  const ourTime = medianOf(5, () =>
    millisecondsOf(() => sample.forEach((each) => game.plays(each, 0))),
  );
  console.log(`all plays, position loaded: ${all.toFixed(0)} µs`);
  console.log(
    `all plays, from CGP text: ${fromText.toFixed(0)} µs, ${(fromText / all).toFixed(2)}x`,
  );
  console.log(`the best play alone: ${best.toFixed(0)} µs`);
  console.log(`all plays as sorted objects with their text: ${objects.toFixed(0)} µs`);
  console.log(
    `the plain generator takes ${(plainTime / ourTime).toFixed(0)}x as long, on ${sample.length} positions`,
  );
}

export function timeCompiling(): void {
  const folder = mkdtempSync(join(tmpdir(), 'gridwise-bench-'));
  const list = readFileSync(LIST, 'utf8').match(/[a-z]+/g) ?? [];
  // Each copy shifts the alphabet, so that the copies share as little as ten languages would.
  const shifted = (word: string, by: number): string =>
    word.replace(/./g, (letter) =>
      String.fromCharCode(97 + ((letter.charCodeAt(0) - 97 + by) % 26)),
    );
  const tenfold = join(folder, 'tenfold.txt');
  writeFileSync(
    tenfold,
    Array.from({ length: 10 }, (_, by) => list.map((word) => shifted(word, by)).join('\n')).join(
      '\n',
    ),
  );
  for (const path of [LIST, tenfold]) {
    const output = execFileSync(process.execPath, ['bench/time-compile.js', path], {
      encoding: 'utf8',
    });
    const [size, milliseconds, megabytes] = output
      .split(' ')
      .map((number) => Number(number).toFixed(0));
    console.log(`${size} words: ${milliseconds} ms, ${megabytes} MB at the peak`);
  }
  rmSync(folder, { recursive: true });
}

export function timeStartUp(): void {
  const cache = mkdtempSync(join(tmpdir(), 'gridwise-bench-'));
  // A bare environment, since settings such as extra certificates slow both sides and flatter ours.
  const env = { HOME: cache, XDG_CACHE_HOME: cache };
  const time = (...args: string[]): number =>
    millisecondsOf(() => execFileSync(process.execPath, args, { env, stdio: 'ignore' }));
  for (const list of [[], ['--lexicon', LIST]]) {
    const solve = (): number => time('dist/cli/main.cjs', 'solve', 'words', CGPS[10], ...list);
    const first = solve();
    const ratio = medianOf(21, () => solve() / time('-e', '0'));
    const name = list.length > 0 ? "a user's list" : 'the bundled list';
    console.log(
      `solve words with ${name}: ${medianOf(11, solve).toFixed(0)} ms, ${ratio.toFixed(2)}x node -e 0; first run ${first.toFixed(0)} ms`,
    );
  }
  rmSync(cache, { recursive: true });
}

export async function timeSelfPlay(): Promise<void> {
  const game = await benchGame();
  const games = 4000;
  const runs = [];
  for (const threads of [1, 2]) {
    const start = performance.now();
    const result = await arena({ game, players: ['expert', 'expert'], games, threads });
    runs.push({ result, rate: (1000 * games) / (performance.now() - start) });
  }
  const [one, two] = runs;
  expectSame('two threads', two.result, one.result);
  console.log(
    `expert self-play: ${one.rate.toFixed(0)} games a second on one thread, ${(two.rate / one.rate).toFixed(2)}x on two`,
  );
}

export async function compareWordLevels(): Promise<void> {
  for (const name of ['classic', 'french', 'spanish']) {
    const ruleset = presetRuleset(name);
    const game = words({ ruleset, lexicon: (await loadWordList({ ruleset })).lexicon });
    await climbLadder(name, game, name === 'classic' ? 1000 : 300);
  }
}

export async function weighArena(): Promise<void> {
  const onProgress = ({ games }: { games: number }): void => {
    if (games % 1000 === 0)
      console.log(`${games} games: ${(process.memoryUsage.rss() / 1e6).toFixed(0)} MB`);
  };
  const game = await benchGame();
  const levels = ['expert', 'hard'] as const;
  const { share, interval } = await arena({
    game,
    players: levels,
    games: 10_000,
    seed: 1,
    onProgress,
  });
  console.log(`expert takes ${percent(share)} (${interval.map(percent).join(' to ')}) from hard`);
}
