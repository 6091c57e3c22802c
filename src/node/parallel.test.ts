// Threads load their code from the build, so this file tests the build.
import { readFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { expect, it, vi } from 'vitest';
import { arena, loadWordList, parallelEngine, parallelReview } from '../../dist/node/index.js';
import { bagSize, readRecord, reviewRecord, wordEngine, words } from '../../dist/words.js';
import { playUntil } from '../../test/support/plain-endgame.js';

const { lexicon } = await loadWordList();
const game = words({ lexicon });

it.each([
  ['simulation', (bag) => bag < 60],
  ['simulation', (bag) => bag > 1 && bag < 8],
  ['pre-endgame', (bag) => bag === 1],
  ['endgame', (bag) => bag === 0],
])('a seed and a node budget give one %s on any number of threads', async (method, isWanted) => {
  let position;
  for (let seed = 0; !position; seed++)
    position = playUntil(game, seed, (each) => isWanted(bagSize(each)));
  const view = game.view(position, position.turn);
  const options = { top: 3, seed: 9, nodes: 25_000 };
  const alone = [...wordEngine(game).analyze(view, options)].at(-1);
  expect(alone.method).toBe(method);
  const engine = parallelEngine(game, { threads: 3 });
  let last;
  for await (last of engine.analyze(view, options));
  await engine.close();
  expect(last).toEqual({ ...alone, seconds: last.seconds });
});

it.each([1, 2])(
  'closing an engine of %i threads stops its analysis, and it can start again',
  async (threads) => {
    const view = game.view(game.start(1), 0);
    const engine = parallelEngine(game, { threads });
    let last;
    for await (last of engine.analyze(view, { samples: 1e9, nodes: Infinity }))
      if (last.nodes > 0) await engine.close();
    expect(last.method).toBe('simulation');
    for await (last of engine.analyze(view, { nodes: 1 }));
    await engine.close();
    expect(last.method).toBe('simulation');
  },
);

it('a thread that dies fails the analysis, and is replaced for the next', async () => {
  const view = game.view(game.start(1), 0);
  // One that dies with no work in hand is just replaced, so these die as they are given some.
  const asked = vi.spyOn(Worker.prototype, 'ref');
  function die(this: Worker) {
    void this.terminate();
  }
  const engine = parallelEngine(game, { threads: 2 });
  const killing = async () => {
    for await (const { nodes } of engine.analyze(view, { samples: 1e9, nodes: Infinity }))
      if (nodes > 0) asked.mockImplementation(die);
  };
  await expect(killing()).rejects.toMatchObject({ name: 'GridwiseError', code: 'worker-failed' });
  const dying = [...asked.mock.contexts];
  asked.mockRestore();
  await Promise.all(dying.map((worker) => worker.terminate()));
  let last;
  for await (last of engine.analyze(view, { nodes: 1 }));
  await engine.close();
  expect(last.method).toBe('simulation');
});

it('a review is the same on two threads', async () => {
  const record = readRecord(readFileSync('test/fixtures/short.gcg'));
  const options = { lexicon, deep: true, nodes: 2000 };
  const alone = reviewRecord(record, options);
  expect(alone.turns[0].method).toBe('simulation');
  expect(await parallelReview(record, { ...options, threads: 2 })).toEqual(alone);
});

it('a level that meets itself in paired games comes out exactly even', async () => {
  const { wins, losses, meanScores } = await arena({
    game,
    players: ['hard', 'hard'],
    games: 20,
    paired: true,
  });
  expect(wins).toBe(losses);
  expect(meanScores[0]).toBe(meanScores[1]);
});
