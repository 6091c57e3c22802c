// Threads load their code from the build, so this file tests the build.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { hexapawn, Match, pawns, solver } from '../dist/index.js';
import { arena, loadWordList, trainLeaves } from '../dist/node/index.js';
import { derivedLeaves } from '../dist/games/words/engine/equity/default-leaves.js';
import { engineChecks, gameChecks } from '../dist/testing.js';
import { words } from '../dist/words.js';
import connectFour from '../examples/connect-four.js';
import sixPly from '../examples/six-ply-bot.js';
import { gridwise } from './support/cli.js';

const folder = mkdtempSync(join(tmpdir(), 'gridwise-bots-'));
function bot(name: string, code: string) {
  writeFileSync(join(folder, name), code);
  return join(folder, name);
}
const [CONNECT_FOUR, SIX_PLY] = ['connect-four', 'six-ply-bot'].map((name) =>
  resolve(`examples/${name}.js`),
);

describe('the Connect Four example', () => {
  const engine = solver(connectFour, { nodes: 5000 });
  for (const { name, run } of [...gameChecks(connectFour), ...engineChecks(connectFour, engine)])
    it(name, run);

  it('is under 120 lines', () => {
    expect(readFileSync(CONNECT_FOUR, 'utf8').split('\n').length).toBeLessThan(120);
  });

  it('opens in the middle', () => {
    expect(
      solver(connectFour, { nodes: 50_000 }).candidates(connectFour.start(), 'expert'),
    ).toEqual([3]);
  });
});

it('gives one result for a game and a player of one’s own, here or on threads', async () => {
  const terms = { games: 4, paired: true, opening: 2, seed: 3 };
  const level = { level: 'medium', nodes: 20_000 };
  const here = await arena({ ...terms, game: connectFour, players: [sixPly, level] });
  expect(here.wins).toBeGreaterThan(here.losses);
  expect(
    await arena({
      ...terms,
      game: { module: CONNECT_FOUR },
      players: [{ module: SIX_PLY }, level],
      threads: 2,
    }),
  ).toEqual(here);
});

it('lets each level have its own leaves', async () => {
  const game = words({ lexicon: (await loadWordList()).lexicon });
  const learnt = await trainLeaves(game, { games: 2, threads: 1 });
  const reversed = ['copies', 'sizes', 'pairs', 'balance'].map((table) => [
    table,
    learnt[table].map((row) => row.map((value) => -5 * value)),
  ]);
  const leaves = { ...learnt, ...Object.fromEntries(reversed) };
  const { share } = await arena({
    game,
    players: ['expert', { level: 'expert', leaves }],
    games: 20,
    paired: true,
  });
  expect(share).toBeGreaterThan(0.7);
});

it('shows a player only its view, in a copy, and takes a move as text', async () => {
  const game = words({ lexicon: (await loadWordList()).lexicon });
  const nosy = (view) => {
    expect([view.racks[1 - view.turn], view.seed]).toEqual([[], undefined]);
    view.scores[view.turn] = 1000;
    return 'pass';
  };
  expect(await arena({ game, players: [nosy, 'hard'], games: 2 })).toMatchObject({ losses: 2 });
});

it.each([
  ['throws', 'throw new Error("out of ideas")', 'it threw Error: out of ideas'],
  ['moves illegally', 'return "a1a3"', 'its move "a1a3" is illegal'],
  ['gives nothing', 'return', 'it gave no move'],
  ['exits', 'process.exit(1)', 'it threw Error: process.exit(1) was called'],
])('reports a player that %s, with the first game that shows it', async (name, fault, said) => {
  const code = `export default (view, { game }) => { if (view.side === 'o') ${fault}; return game.moves(view)[0]; }`;
  const players = [{ module: bot(`${name}.mjs`, code) }, 'easy'];
  const error = await arena({ game: pawns(), players, threads: 2 }).catch((thrown) => thrown);
  expect(error).toMatchObject({
    code: 'player-failed',
    message: expect.stringContaining(`game 2, at move 2: ${said}`),
  });
  expect(Match.restore(pawns(), error.saved).position.side).toBe('o');
});

it.each([
  ['waits for ever', 'export default () => new Promise(() => {})'],
  ['crashes later', 'export default () => new Promise(() => setImmediate(() => process.exit(1)))'],
])('reports a player that %s', (name, code) => {
  const { status, stderr } = gridwise(['arena', 'pawns', bot(`${name}.mjs`, code), 'easy']);
  expect([status, stderr]).toEqual([1, expect.stringContaining(`${name}.mjs crashed, or waited`)]);
});

it.each([
  ['on threads', 'easy'],
  ['here', (view, { game }) => game.moves(view)[0]],
])('a signal stops an arena %s, with its first games', async (_, player) => {
  const controller = new AbortController();
  const terms = { game: pawns(), players: [player, 'easy'], paired: true };
  const onProgress = ({ games }) => games >= 10 && controller.abort();
  const { stopped, ...result } = await arena({
    ...terms,
    games: 1e8,
    signal: controller.signal,
    onProgress,
  });
  expect(stopped).toBe(true);
  expect(result).toEqual(await arena({ ...terms, games: result.games }));
});

it('a signal stops training, with the values that it began with', async () => {
  const game = words({ lexicon: (await loadWordList()).lexicon });
  const controller = new AbortController();
  const stopped = { games: 1e8, signal: controller.signal, onProgress: () => controller.abort() };
  expect(await trainLeaves(game, stopped)).toEqual(derivedLeaves(game.ruleset));
});

it.each([
  [{ players: ['easy', { module: join(folder, 'none.js') }] }, 'no such file'],
  [{ players: ['easy', { module: bot('empty.mjs', '') }] }, 'must be a function'],
  [{ players: ['easy', { module: bot('broken.mjs', 'export default (') }] }, 'cannot be loaded: '],
  [{ players: ['easy', { level: 'hard', effort: 2 }] }, 'effort does not apply'],
  [{ players: ['easy', sixPly], threads: 2 }, 'cannot be sent to other threads'],
  [{ players: ['easy'] }, 'give two players'],
  [{ levels: ['easy', 'easy'] }, '"levels" is not an option'],
])('refuses %j', async (options, message) => {
  await expect(arena({ game: hexapawn(), ...options })).rejects.toThrow(message);
});

it('outlives a thread that answers while it is being closed', () => {
  const script = `
    import { hexapawn } from './dist/index.js';
    import { contestOf } from './dist/node/contest.js';
    import { Thread } from './dist/node/Thread.js';
    const thread = new Thread({ kind: 'arena', contest: contestOf(hexapawn(), ['easy', 'easy'], {}) });
    const bout = { seed: 0, first: 0, count: 1 };
    await thread.ask(bout);
    thread.ask(bout).catch(() => undefined);
    await new Promise((resolve) => process.nextTick(resolve));
    // The answer arrives while this thread is held.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);
    await thread.close();
    console.log('closed');`;
  const { stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', script]);
  expect(String(stdout)).toBe('closed\n');
});

it('takes the paths of a game and a bot on the command line', () => {
  const [result] = gridwise([
    'arena',
    CONNECT_FOUR,
    SIX_PLY,
    'random',
    '--games',
    '2',
    '--json',
  ]).json();
  expect(result).toMatchObject({ games: 2, wins: 2 });
  const { status, stderr } = gridwise([
    'arena',
    'pawns',
    bot('pass.mjs', 'export default () => "pass"'),
    'easy',
  ]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/failed in game 1.*It saw xxxx/)]);
});
