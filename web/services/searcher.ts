import { wrap, type Remote } from 'comlink';
import { answerOf } from 'gridwise/internal';
import type { practice } from './small-practice.js';
import type { SmallApi } from './small.worker.js';
import { failureOf } from './workers.js';

interface Searcher {
  readonly worker: Worker;
  readonly api: Remote<SmallApi>;
  readonly failure: Promise<never>;
}

/** In seconds, and far more than the longest review takes. A browser may not tell of a worker that dies. */
const PATIENCE = 120;

const idle: Searcher[] = [];

function start(): Searcher {
  const worker = new Worker(new URL('./small.worker.ts', import.meta.url), { type: 'module' });
  return { worker, api: wrap<SmallApi>(worker), failure: failureOf(worker) };
}

/** Starts a worker ahead of the first search, so that the first move does not wait for one. */
export function prepareSearcher(): void {
  if (idle.length > 0) return;
  const searcher = start();
  idle.push(searcher);
  searcher.failure.catch(() => idle.splice(0));
}

/** Runs a search on a worker of its own. A search holds its thread, so aborting ends the worker. */
export async function search<Value>(
  signal: AbortSignal,
  ask: (api: Remote<SmallApi>) => Promise<Value>,
): Promise<Value> {
  const searcher = idle.pop() ?? start();
  const stop = (): void => searcher.worker.terminate();
  signal.addEventListener('abort', stop);
  const answer = Promise.race([ask(searcher.api), searcher.failure]);
  await answerOf(answer, { signal, patience: PATIENCE });
  signal.throwIfAborted();
  signal.removeEventListener('abort', stop);
  idle.push(searcher);
  return answer;
}

/** The same for a story or a puzzle. */
export function practise<Value>(
  signal: AbortSignal,
  ask: (api: Remote<typeof practice>) => Promise<Value>,
): Promise<Value> {
  return search(signal, async (api) => ask(await api.practice()));
}
