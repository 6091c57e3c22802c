import { availableParallelism } from 'node:os';
import type { Tinypool } from 'tinypool';
import { GridwiseError } from '../input/errors.js';
import { feed } from '../core/feed.js';
import { isIntegerIn } from '../core/squares.js';

export const MOST_GAMES = 100_000_000;
const MOST_THREADS = 256;
/** A thread is slow to start, so it waits this long for more work before it ends. */
const IDLE_MILLISECONDS = 60_000;
/** Room for a thread's newest objects. The default is four times this, and is no faster. */
const GARBAGE_MEGABYTES = 12;

export function checkCount(name: string, value: number, most: number): void {
  if (isIntegerIn(value, 1, most)) return;
  throw new GridwiseError('bad-count', `${name} must be a whole number from 1 to ${most}`);
}

/** Splits `total` games into runs of at most `size`, each with the same settings. */
export function* batches<Settings>(
  total: number,
  size: number,
  settings: Settings,
): Generator<Settings & { first: number; count: number }> {
  for (let first = 0; first < total; first += size)
    yield { ...settings, first, count: Math.min(size, total - first) };
}

/** One per core by default. */
export function checkThreads(threads = availableParallelism()): number {
  checkCount('threads', threads, MOST_THREADS);
  return threads;
}

/** Each of its threads gets `workerData` once. */
export async function openPool(
  worker: URL,
  workerData: unknown,
  threads: number,
): Promise<Tinypool> {
  // Loaded late, since most programs that import this entry point start no thread.
  const { Tinypool } = await import('tinypool');
  return new Tinypool({
    filename: worker.href,
    workerData,
    // Flags meant for the main script, such as --input-type, would stop a worker from loading.
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: GARBAGE_MEGABYTES },
    minThreads: 1,
    maxThreads: threads,
    idleTimeout: IDLE_MILLISECONDS,
  });
}

/** Runs tasks on a pool of their own. Results come in any order. */
// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- it names what the worker returns
export async function runOnThreads<Task, Result>(
  worker: URL,
  workerData: unknown,
  tasks: Iterator<Task>,
  onResult: (result: Result, task: Task) => void,
  threads?: number,
): Promise<void> {
  const count = checkThreads(threads);
  const pool = await openPool(worker, workerData, count);
  try {
    await feed(tasks, count, async (task) => onResult((await pool.run(task)) as Result, task));
  } finally {
    await pool.destroy();
  }
}
