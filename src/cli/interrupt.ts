// Ctrl-C during long work ends that work, which then shows what it has so far.
import { createContext, Script } from 'node:vm';
import { outputTaken } from './output.js';

const INTERRUPTED = 130;

let call: { script: Script; context: { work?: () => unknown } } | undefined;

/** For work that takes a signal, and lets other events in. */
export async function untilInterrupted<Result>(
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<{ result: Result; stopped: boolean }> {
  const controller = new AbortController();
  const stop = (): void => controller.abort();
  // Not `once`: npx passes on the signal that the terminal has sent us too.
  process.on('SIGINT', stop);
  try {
    return { result: await work(controller.signal), stopped: controller.signal.aborted };
  } finally {
    process.off('SIGINT', stop);
  }
}

/** For work that holds the thread. Ctrl-C breaks it off wherever it is, and there is no result. */
export function unlessInterrupted<Result>(work: () => Result): Result | undefined {
  call ??= { script: new Script('work()'), context: createContext() };
  call.context.work = work;
  try {
    return call.script.runInContext(call.context, {
      breakOnSigint: true,
      displayErrors: false,
    }) as Result;
  } catch (error) {
    if ((error as { code?: string }).code !== 'ERR_SCRIPT_EXECUTION_INTERRUPTED') throw error;
    return undefined;
  }
}

/** Call once what was found has been printed. */
export async function exitInterrupted(): Promise<never> {
  await outputTaken();
  process.exit(INTERRUPTED);
}
