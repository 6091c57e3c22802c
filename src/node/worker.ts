// What every worker thread runs.
import { workerData, type MessagePort } from 'node:worker_threads';
import { expose } from 'comlink';
import type { TrainingBout } from '../games/words/engine/training/leaves.js';
import { GridwiseError } from '../input/errors.js';
import type { Bout } from '../players/arena.js';
import type { Answer, Role } from './roles.js';
import { sharedGame } from './shared-game.js';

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
  const { stage, stageBot } = await import('./stage.js');
  if (role.kind === 'bot')
    return (await stageBot(role.game, role.module)) as (request: unknown) => unknown;
  const play = await stage(role.contest);
  return (bout) => play(bout as Bout);
}

let prepared: ReturnType<typeof prepare> | undefined;

async function answer(request: unknown): Promise<Answer> {
  // If a bot waits for what can never come, this lets the thread end, and so be missed.
  if (role.kind === 'arena' || role.kind === 'bot') port.unref();
  try {
    return { value: await (await (prepared ??= prepare()))(request) };
  } catch (error) {
    if (!(error instanceof GridwiseError)) throw error;
    return { code: error.code, message: error.message };
  } finally {
    port.ref();
  }
}

expose(answer, port);
