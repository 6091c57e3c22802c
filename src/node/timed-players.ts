// Players of the user's own under a limit for each move.
import { GridwiseError } from '../input/errors.js';
import type { Player } from '../players/arena.js';

type AnyPlayer = Player<unknown, unknown>;

export interface BotQuestion {
  readonly view: unknown;
  readonly seed: number;
}

/** Loading a bot is not on its clock, but must end too. */
const SECONDS_TO_LOAD = 30;

async function within<Value>(
  seconds: number,
  fault: GridwiseError,
  work: () => Value,
): Promise<Awaited<Value>> {
  let timer;
  const startedAt = performance.now();
  const timeUp = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(fault), 1000 * seconds);
  });
  try {
    const value = await Promise.race([work(), timeUp]);
    // Work that held the thread kept the timer from firing.
    if (performance.now() - startedAt > 1000 * seconds) throw fault;
    return value;
  } finally {
    clearTimeout(timer);
  }
}

/** It cannot be stopped while it holds this thread, but fails once it lets go. */
export function timedPlayer(player: AnyPlayer, seconds: number): AnyPlayer {
  const fault = new GridwiseError('player-failed', `it took over ${seconds} s`);
  return (view, context) => within(seconds, fault, () => player(view, context));
}

/** A bot that runs over is ended with its thread, however it hangs, and is loaded again for its next move. */
export async function playerOnThread(
  thread: { ask(question?: BotQuestion): Promise<unknown>; close(): Promise<void> },
  name: string,
  seconds: number,
): Promise<AnyPlayer> {
  const slowToLoad = new GridwiseError(
    'bad-module',
    `${name} did not load in ${SECONDS_TO_LOAD} s`,
  );
  const load = (): Promise<unknown> => within(SECONDS_TO_LOAD, slowToLoad, () => thread.ask());
  const choose = timedPlayer((view, { seed }) => thread.ask({ view, seed }), seconds);
  let loading: Promise<unknown> | undefined = load();
  await loading;
  return async (view, context) => {
    try {
      await (loading ??= load());
      return await choose(view, context);
    } catch (error) {
      loading = undefined;
      await thread.close();
      throw error;
    }
  };
}
