import { availableParallelism } from 'node:os';
import { pMapIterable } from 'p-map';
import type { Budget } from '../core/engine.js';
import { isIntegerIn } from '../core/squares.js';
import { answerOf } from '../core/waiting.js';
import { GridwiseError } from '../input/errors.js';
import { Thread } from './Thread.js';
import type { Role } from './roles.js';

export const MOST_GAMES = 100_000_000;
const MOST_THREADS = 256;
/** Results come in order, so a slow task holds back later ones: so many for each thread. */
const RESULTS_HELD = 16;

export function checkCount(name: string, value: number, most: number): void {
  if (isIntegerIn(value, 1, most)) return;
  throw new GridwiseError('bad-count', `${name} must be a whole number from 1 to ${most}`);
}

/** One per core by default. */
export function checkThreads(threads = availableParallelism()): number {
  checkCount('threads', threads, MOST_THREADS);
  return threads;
}

/** Splits `total` games into runs, each with the same settings. `sizeOf` is told how many went before. */
export function* batches<Settings>(
  total: number,
  sizeOf: (first: number) => number,
  settings: Settings,
): Generator<Settings & { first: number; count: number }> {
  for (let first = 0, count; first < total; first += count) {
    count = Math.min(sizeOf(first), total - first);
    yield { ...settings, first, count };
  }
}

/** Runs tasks on threads of their own, and gives the results in order, until the signal comes. */
export async function* onThreads(
  role: Role,
  tasks: Iterable<unknown>,
  { threads, signal }: Pick<Budget, 'signal'> & { readonly threads?: number },
): AsyncGenerator {
  const all = Array.from({ length: checkThreads(threads) }, () => new Thread(role));
  const idle = [...all];
  let isOver = false;
  async function run(task: unknown): Promise<unknown> {
    const thread = isOver || signal?.aborted ? undefined : idle.pop();
    const result = thread && (await answerOf(thread.ask(task), { signal }));
    if (thread) idle.push(thread);
    return result;
  }
  try {
    const limits = { concurrency: all.length, backpressure: RESULTS_HELD * all.length };
    for await (const result of pMapIterable(tasks, run, limits)) {
      if (result === undefined) return;
      yield result;
    }
  } finally {
    isOver = true;
    await Promise.all(all.map((thread) => thread.close()));
  }
}
