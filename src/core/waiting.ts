import { GridwiseError } from '../input/errors.js';
import type { Budget } from './engine.js';

const MILLISECONDS_BETWEEN_LOOKS = 20;

/** For a thread that has crashed, been ended, or fallen silent. */
export function workerFailed(cause: string): GridwiseError {
  return new GridwiseError('worker-failed', `a thread of the engine stopped: ${cause}`);
}

/**
 * Another thread's answer, or `undefined` once the signal has come. A browser does not tell of a worker
 * that dies, so after `patience` seconds it gives up. Only the time in which this thread runs counts.
 */
export async function answerOf<Value>(
  answer: Promise<Value>,
  { signal, patience = Infinity }: Pick<Budget, 'signal'> & { readonly patience?: number },
): Promise<Value | undefined> {
  let timer;
  const watch = new Promise<undefined>((resolve, reject) => {
    let waited = 0;
    timer = setInterval(() => {
      waited += MILLISECONDS_BETWEEN_LOOKS;
      if (signal?.aborted) resolve(undefined);
      else if (waited >= 1000 * patience)
        reject(workerFailed(`it gave no answer in ${patience} s`));
    }, MILLISECONDS_BETWEEN_LOOKS);
  });
  try {
    return await Promise.race([answer, watch]);
  } finally {
    clearInterval(timer);
  }
}
