// The app's side of the routes in docs/server.md.
import type { Outcome, SavedGame } from 'gridwise';

/** How a game on the server stands. */
export interface Seen {
  readonly seat: number | null;
  readonly revision: number;
  readonly ply: number;
  readonly turn: number;
  /** `null` for a seat that is free. */
  readonly players: readonly (string | null)[];
  readonly rematchBy: number | null;
}

/** The keys of a view that the app reads. */
export interface View extends Seen {
  readonly outcome?: Outcome | null;
  readonly scores?: readonly number[] | null;
  readonly secondsLeft: readonly number[] | null;
  readonly missingList?: string | null;
  readonly record: SavedGame;
}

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

export const ANSWER_MILLISECONDS = 15_000;
export const UNREACHABLE = 'the server cannot be reached';

export async function request(
  route: string,
  token: string | undefined,
  body: object | undefined,
  signal: AbortSignal,
  method = body ? 'POST' : 'GET',
): Promise<Response> {
  const reply = await fetch(`./api/games${route}`, {
    method,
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

/** Calls off a game that has not begun. One that is gone already is as good. */
export async function withdrawGame({ id, token }: Ticket): Promise<void> {
  await request(
    routeOf(id),
    token,
    undefined,
    AbortSignal.timeout(ANSWER_MILLISECONDS),
    'DELETE',
  ).catch((error: unknown) => {
    if (!(error instanceof Refused && error.status === 404)) throw error;
  });
}
