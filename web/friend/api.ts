// The app's side of the routes in docs/server.md.
import { retry } from 'es-toolkit';
import { createParser } from 'eventsource-parser';
import type { SavedGame } from 'gridwise';
import type { FriendSeat } from '../app/games.js';

/** The keys of a view that the app reads. */
export type View = Required<FriendSeat>['seen'] & {
  readonly secondsLeft: readonly number[] | null;
  readonly missingList?: string | null;
  readonly record: SavedGame;
};

export interface Ticket {
  readonly id: string;
  readonly token: string;
  readonly invites?: readonly string[];
}

/** The server's no. Asking again would change nothing. */
export class Refused extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

const ANSWER_MILLISECONDS = 15_000;
/** More than two of the server's heartbeats. */
const SILENCE_MILLISECONDS = 35_000;
const SHORTEST_PAUSE_MILLISECONDS = 250;
const LONGEST_PAUSE_MILLISECONDS = 4000;
const UNREACHABLE = 'the server cannot be reached';

async function request(
  route: string,
  token: string | undefined,
  body: object | undefined,
  signal: AbortSignal,
): Promise<Response> {
  const reply = await fetch(`./api/games${route}`, {
    method: body ? 'POST' : 'GET',
    headers: {
      'Content-Type': 'application/json',
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(body),
    signal,
  }).catch(() => undefined);
  if (reply?.ok) return reply;
  // What a proxy or a static host says in its place is no refusal.
  const { error } = Object(await reply?.json().catch(() => undefined)) as { error?: string };
  if (reply && error && reply.status < 500 && reply.status !== 429)
    throw new Refused(reply.status, error);
  throw new Error(error ?? UNREACHABLE);
}

export const routeOf = (id: string, rest = ''): string => `/${encodeURIComponent(id)}${rest}`;

export async function call<Answer>(route: string, token?: string, body?: object): Promise<Answer> {
  const reply = await request(route, token, body, AbortSignal.timeout(ANSWER_MILLISECONDS));
  return (await reply.json()) as Answer;
}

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
