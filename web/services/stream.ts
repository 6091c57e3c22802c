import { retry } from 'es-toolkit';
import { createParser } from 'eventsource-parser';
import { ANSWER_MILLISECONDS, Refused, request, routeOf, UNREACHABLE, type View } from './api.js';

/** More than two of the server's heartbeats. */
const SILENCE_MILLISECONDS = 35_000;
const SHORTEST_PAUSE_MILLISECONDS = 250;
const LONGEST_PAUSE_MILLISECONDS = 4000;

/** Tries until the work is done, is refused or is no longer wanted. */
export async function persist<Value>(
  work: () => Promise<Value>,
  signal: AbortSignal,
  onFailure: () => void,
): Promise<Value> {
  signal.throwIfAborted();
  return retry(work, {
    signal,
    delay: (tries) =>
      Math.min(SHORTEST_PAUSE_MILLISECONDS * 2 ** tries, LONGEST_PAUSE_MILLISECONDS),
    shouldRetry(error) {
      if (error instanceof Refused || signal.aborted) return false;
      onFailure();
      return true;
    },
  });
}

/** Gives each view until the stream ends or falls silent. An `EventSource` could not send the token. */
async function listen(
  { id, token }: { id: string; token?: string },
  onView: (view: View) => void,
  signal: AbortSignal,
): Promise<void> {
  const connection = new AbortController();
  const hangUp = (): void => connection.abort();
  signal.addEventListener('abort', hangUp);
  let watchdog = setTimeout(hangUp, ANSWER_MILLISECONDS);
  let isHeard = false as boolean;
  const parser = createParser({
    onEvent({ data }) {
      isHeard = true;
      onView(JSON.parse(data) as View);
    },
  });
  try {
    const { body } = await request(routeOf(id, '/events'), token, undefined, connection.signal);
    const write = (text: string): void => {
      clearTimeout(watchdog);
      watchdog = setTimeout(hangUp, SILENCE_MILLISECONDS);
      parser.feed(text);
    };
    await body
      ?.pipeThrough(new TextDecoderStream())
      .pipeTo(new WritableStream({ write }))
      .catch(hangUp);
    if (!isHeard) throw new Error(UNREACHABLE);
  } finally {
    clearTimeout(watchdog);
    signal.removeEventListener('abort', hangUp);
  }
}

/** Follows a game through any loss of the connection. It ends only by a refusal or by the signal. */
export async function follow(
  caller: { id: string; token?: string },
  onView: (view: View) => void,
  onLost: () => void,
  signal: AbortSignal,
  onNewStream: () => void,
): Promise<never> {
  for (;;) {
    onNewStream();
    await persist(() => listen(caller, onView, signal), signal, onLost);
    await new Promise((resolve) => setTimeout(resolve, SHORTEST_PAUSE_MILLISECONDS));
  }
}
