// What every worker thread runs.
import { workerData, type MessagePort } from 'node:worker_threads';
import { expose, type Endpoint } from 'comlink';
import type { TrainingBout } from '../games/words/engine/training/leaves.js';
import type { WordEngineOptions } from '../games/words/front/word-engine.js';
import { GridwiseError } from '../input/errors.js';
import type { Bout } from '../players/arena.js';
import type { Contest } from './contest.js';
import { sharedGame, type SharedWordGame } from './shared-game.js';

export type Role =
  | {
      readonly kind: 'helper';
      readonly game: SharedWordGame;
      readonly options: Pick<WordEngineOptions, 'leaves' | 'vocabulary'>;
    }
  | { readonly kind: 'training'; readonly game: SharedWordGame }
  | { readonly kind: 'arena'; readonly contest: Contest };

/** An error would lose its code on the way, so bad input crosses as data. */
export type Answer = { readonly value: unknown } | Pick<GridwiseError, 'code' | 'message'>;

const { role, port } = workerData as { role: Role; port: MessagePort };

async function prepare(): Promise<(request: unknown) => unknown> {
  if (role.kind === 'helper') {
    const { wordHelper } = await import('../games/words/front/word-helper.js');
    return wordHelper(sharedGame(role.game), role.options);
  }
  if (role.kind === 'training') {
    const { sampleRacks } = await import('../games/words/engine/training/leaves.js');
    const game = sharedGame(role.game);
    return (bout) => sampleRacks(game, bout as TrainingBout);
  }
  // A bot that gives up this way fails as one that throws does, with its position.
  process.exit = (code) => {
    throw new Error(`process.exit(${String(code ?? '')}) was called`);
  };
  const play = await (await import('./contest.js')).stage(role.contest);
  return (bout) => play(bout as Bout);
}

let prepared: ReturnType<typeof prepare> | undefined;

async function answer(request: unknown): Promise<Answer> {
  // If a bot waits for what can never come, this lets the thread end, and so be missed.
  if (role.kind === 'arena') port.unref();
  try {
    return { value: await (await (prepared ??= prepare()))(request) };
  } catch (error) {
    if (!(error instanceof GridwiseError)) throw error;
    return { code: error.code, message: error.message };
  } finally {
    port.ref();
  }
}

expose(answer, port as unknown as Endpoint);
