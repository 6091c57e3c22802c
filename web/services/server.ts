import { useTask } from '../ui/task.js';

/** What `gridwise serve` says of itself. */
export interface ServerInfo {
  /** The rulesets that it has a word list for. */
  readonly rules: readonly string[];
  /** Where other devices reach it, for a page on its own machine. */
  readonly address?: string;
}

async function ask(signal: AbortSignal): Promise<ServerInfo | undefined> {
  const info = (await (await fetch('./server.json', { signal })).json()) as Partial<ServerInfo>;
  return info.rules && { ...info, rules: info.rules };
}

/** The server that this page came from. There is none on a static host, or offline. */
export function useServer(inputs: unknown[] = []): {
  readonly server?: ServerInfo;
  readonly isKnown: boolean;
} {
  const { value, error } = useTask(
    async (signal) => ({ server: navigator.onLine ? await ask(signal) : undefined }),
    inputs,
  );
  return { server: value?.server, isKnown: Boolean(value ?? error) };
}
