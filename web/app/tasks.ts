import { useEffect, useMemo, useState } from 'preact/hooks';

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A message from the library as a sentence. */
export function sentence(text: string): string {
  return `${capitalized(text)}.`;
}

export type Attempt<Value> =
  | { readonly value: Value; readonly error?: undefined }
  | { readonly value?: undefined; readonly error: string };

export function attempt<Value>(work: () => Value): Attempt<Value> {
  try {
    return { value: work() };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

export interface Task<Value> {
  readonly value?: Value;
  readonly error?: string;
  readonly isRunning: boolean;
  readonly cancel: () => void;
  readonly retry: () => void;
}

/**
 * Runs `work` whenever the inputs change, and aborts the run before. A result is given only for the
 * inputs of this very render, so a stale one is never shown. `work` may decline by returning nothing.
 */
export function useTask<Value>(
  work: (signal: AbortSignal) => Promise<Value> | undefined,
  inputs: readonly unknown[],
): Task<Value> {
  const [tries, setTries] = useState(0);
  const run = useMemo(() => new AbortController(), [...inputs, tries]);
  const [latest, setLatest] = useState<{
    run: AbortController;
    value?: Value;
    error?: string;
    isRunning?: boolean;
  }>();
  useEffect(() => {
    const finish = (result: { value?: Value; error?: string }): void => {
      if (!run.signal.aborted) setLatest({ run, ...result });
    };
    const promise = work(run.signal);
    if (promise) setLatest({ run, isRunning: true });
    promise?.then(
      (value) => finish({ value }),
      (error: unknown) => finish({ error: messageOf(error) }),
    );
    return () => run.abort();
  }, [run]);
  const { value, error, isRunning = false } = latest?.run === run ? latest : {};
  return {
    value,
    error,
    isRunning,
    cancel() {
      run.abort();
      setLatest({ run, error: 'stopped' });
    },
    retry: () => setTries(tries + 1),
  };
}

/** Rejects if the worker fails to start or crashes. */
export function failureOf(worker: Worker): Promise<never> {
  return new Promise((_, reject) => {
    worker.addEventListener('error', () => reject(new Error('the engine could not be loaded')));
  });
}

/** Holds the computer's answer back long enough to follow. */
export async function atHumanPace<Value>(answer: Promise<Value>): Promise<Value> {
  const [value] = await Promise.all([answer, new Promise((resolve) => setTimeout(resolve, 400))]);
  return value;
}
