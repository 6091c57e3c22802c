// This browser's seats on the server. Each is a stored game, which holds what its seat has seen.
import { call, Refused, routeOf, withdrawGame, type Ticket, type View } from '../services/api.js';
import { notify } from '../ui/notices.js';
import { sentence } from '../ui/text.js';
import { games } from './database.js';
import { deleteGame, isSameJson, putGame } from './games.js';
import { awaitsRematch, hasBegun, type FriendSeat, type GameRow } from './rows.js';
import { askToPersist } from './safety.js';

export function rowOfSeat(id: string): GameRow | undefined {
  return games.all().find(({ friend }) => friend?.id === id);
}

export function takeSeat({ id, token, invites }: Ticket): void {
  putGame(rowOfSeat(id)?.id ?? `friend-${id}`, ({ friend }) => ({
    friend: { invites, ...friend, id, token },
  }));
  askToPersist();
}

export function changeSeat(id: string, changes: Partial<FriendSeat>): void {
  games.update(
    rowOfSeat(id)?.id ?? '',
    (row) => row?.friend && { ...row, friend: { ...row.friend, ...changes } },
  );
}

/** The view that was last kept, with its clock stopped. */
export function lastView(id: string): View | undefined {
  const { friend, saved } = rowOfSeat(id) ?? {};
  return friend?.seen && saved && { ...friend.seen, secondsLeft: null, record: saved };
}

/** A game that is over may have gained notes, and is not written again. */
export function keepView(id: string, view: View): void {
  const { seat, revision, ply, turn, players, rematchBy, record, scores, outcome } = view;
  const now = Date.now();
  games.update(rowOfSeat(id)?.id ?? '', (row) => {
    if (!row?.friend || (row.friend.seen?.revision === revision && !row.friend.isGone)) return row;
    return {
      ...row,
      ...(!row.saved?.finished && {
        saved: record,
        changed: now,
        standing: { scores: scores ?? undefined, winner: outcome?.winner },
      }),
      friend: {
        ...row.friend,
        isGone: false,
        next: rematchBy === null ? undefined : row.friend.next,
        seen: { seat, revision, ply, turn, players, rematchBy },
      },
    };
  });
}

/**
 * Sends the game's unsent move once, and gives the view after it. It throws if the server cannot be
 * reached, and the move then waits. A resignation stands however far the game has gone meanwhile.
 */
export async function deliver(id: string): Promise<View | undefined> {
  const { id: rowId = '', friend, unsent } = rowOfSeat(id) ?? {};
  if (!friend || !unsent) return undefined;
  const forget = (): void =>
    games.update(rowId, (row) =>
      row && isSameJson(row.unsent, unsent) ? { ...row, unsent: undefined } : row,
    );
  try {
    const now = unsent.move === 'resign' ? await call<View>(routeOf(id), friend.token) : undefined;
    const view = now?.outcome
      ? now
      : await call<View>(routeOf(id, '/moves'), friend.token, {
          ...unsent,
          ply: now?.ply ?? unsent.ply,
        });
    if (view.revision > (rowOfSeat(id)?.friend?.seen?.revision ?? -1)) keepView(id, view);
    forget();
    return view;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (error.status === 409 && unsent.move === 'resign') return deliver(id);
    forget();
    notify(
      error.status === 409
        ? 'The game had moved on, so that was not played.'
        : sentence(error.message),
    );
    return undefined;
  }
}

async function catchUpWith({ id, token, seen }: FriendSeat): Promise<void> {
  if (await deliver(id)) return;
  try {
    const view = await call<View>(routeOf(id), token);
    // A stream may have brought a later one meanwhile.
    if (rowOfSeat(id)?.friend?.seen?.revision === seen?.revision) keepView(id, view);
  } catch (error) {
    if (error instanceof Refused && error.status === 404) changeSeat(id, { isGone: true });
  }
}

/** Sends what is unsent, and asks how the games stand. One that cannot be reached waits for the next time. The one that is `shown` looks after itself. */
export async function catchUp(shown: string | null): Promise<void> {
  const open = games.all().flatMap((row) => {
    const { friend, saved } = row;
    const isLive = !saved?.finished || awaitsRematch(row);
    return friend && !friend.isGone && friend.id !== shown && isLive ? friend : [];
  });
  await Promise.allSettled(open.map(catchUpWith));
}

/** Whether the player made the game, and it has not begun. */
export function canWithdraw(row: GameRow): boolean {
  const { friend } = row;
  if (!friend || friend.isGone || hasBegun(row)) return false;
  return (
    friend.invites !== undefined || friend.seen?.players[0] === null || friend.seen?.seat === 0
  );
}

/** Deletes a game. One that can be is called off first, so that nobody joins it. */
export async function discard(row: GameRow): Promise<void> {
  if (row.friend && canWithdraw(row)) await withdrawGame(row.friend);
  deleteGame(row.id);
}
