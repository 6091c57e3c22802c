import { useEffect, useMemo, useState } from 'preact/hooks';
import { messageOf } from './text.js';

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
