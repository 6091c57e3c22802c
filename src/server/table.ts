// What may happen at one game, with no store and no network. Each change gives another table.
import { GridwiseError } from '../index.js';
import { quote } from '../input/text.js';
import { nameKey } from './names.js';
import { Refusal, refusing } from './Refusal.js';
import type { SentMove } from './requests.js';
import type { AnyMatch } from './Rulebook.js';
import { digestOf } from './secrets.js';
import type { Seat, StoredGame } from './stored-game.js';

/** A stored game with its match replayed. */
export interface Table extends Omit<StoredGame, 'format' | 'version' | 'saved'> {
  readonly match: AnyMatch;
  /** The name of its word list, if this process lacks that. Then it rules on nothing, not even time. */
  readonly missingList?: string;
}

/** Several times the longest real game. A view and a replay cost more with each, and hold up all others. */
const MOST_EVENTS = 500;

const DAY = 86_400_000;

/** How long a game is kept after its last change, while a seat is free and once all are taken. */
const LIFETIMES = { waiting: 14 * DAY, seated: 180 * DAY };

/** The table as it is after a change at that time. The clock runs if a move can be made. */
export function changed(table: Omit<Table, 'expires'>, now: number): Table {
  const { seats, match, missingList } = table;
  const isSeated = seats.every(({ token }) => token);
  const canMove = isSeated && !match.outcome && missingList === undefined;
  return {
    ...table,
    revision: table.revision + 1,
    expires:
      now + LIFETIMES[isSeated ? 'seated' : 'waiting'] + Math.ceil(DAY * (match.clock?.days ?? 0)),
    since: canMove && match.clock ? now : undefined,
  };
}

export function newTable(
  parts: Pick<Table, 'id' | 'key' | 'seats' | 'match' | 'previous'>,
  now: number,
): Table {
  return changed({ ...parts, revision: -1 }, now);
}

export function toStored(table: Table): StoredGame {
  const { id, revision, expires, seats, key, since, rematch, previous, match } = table;
  const header = { format: 'gridwise-server-game', version: 1 } as const;
  return {
    ...header,
    id,
    revision,
    expires,
    seats,
    key,
    since,
    rematch,
    previous,
    saved: match.toJSON(),
  };
}

/** The match with the time that has run since it changed, as far as the mover had any. */
export function matchAt({ match, since }: Table, now: number): AnyMatch {
  if (since === undefined) return match;
  return match.spend(Math.min(Math.max(0, now - since) / 1000, match.secondsToTimeout ?? 0));
}

/** The first millisecond in which the mover is out of time. */
export function deadlineOf({ match, since }: Table): number | undefined {
  const seconds = match.secondsToTimeout;
  if (since === undefined || seconds === undefined) return undefined;
  return Math.floor(since + 1000 * seconds) + 1;
}

/**
 * The table with every clock that has run out by now, as one change. Where the game goes on, the next
 * clock starts as that one ends, so the result is the same whenever it is asked for.
 */
export function withTimeCalled(table: Table, now: number): Table {
  // Nobody loses on time for a move that the server would not take.
  if (table.missingList !== undefined && table.since !== undefined) return changed(table, now);
  const deadline = deadlineOf(table);
  if (deadline === undefined || now < deadline) return table;
  const match = table.match.spend(Number.MAX_SAFE_INTEGER);
  const next = changed({ ...table, match }, deadline);
  return { ...withTimeCalled(next, now), revision: next.revision };
}

function checkList({ missingList }: Table): void {
  if (missingList === undefined) return;
  throw new Refusal(
    503,
    'no-lexicon',
    `the server no longer has this game's word list, ${quote(missingList)}`,
  );
}

/** Passes, and a last challenge, soon bring a game that is too long to its end. */
function checkLength({ events }: AnyMatch): void {
  if (events.length <= MOST_EVENTS || /^(pass|challenge)/.test(events[events.length - 1].text))
    return;
  throw new Refusal(
    422,
    'too-long',
    `after ${MOST_EVENTS} moves, a player may only pass, challenge or resign`,
  );
}

export function checkNameIsFree({ seats }: Table, name: string): void {
  if (seats.some((seat) => seat.name !== undefined && nameKey(seat.name) === nameKey(name)))
    throw new Refusal(
      409,
      'name-taken',
      `${quote(name)} is at this table already; choose another name`,
    );
}

export function seatOf({ seats }: Table, token: string): number {
  const digest = digestOf(token);
  const seat = seats.findIndex((each) => each.token === digest);
  if (seat < 0) throw new Refusal(401, 'bad-token', 'that token is for no seat of this game');
  return seat;
}

export function invitedSeat({ seats }: Table, invite: string): number {
  const digest = digestOf(invite);
  const seat = seats.findIndex((each) => each.invite === digest);
  if (seat < 0) throw new Refusal(403, 'bad-invite', 'that invite is wrong, or has been used');
  return seat;
}

export function withSeat(table: Table, seat: number, taker: Seat, now: number): Table {
  if (table.seats[seat].token) return table;
  return changed({ ...table, seats: table.seats.with(seat, taker) }, now);
}

/** A caller's text is only ever a move: `Match.play` would also take `resign 2` from the first player. */
function moveOf({ game }: AnyMatch, text: string, position: unknown): unknown {
  const move = game.notation.parseMove(text, position);
  // The reason for refusing a wrong ruling would tell the right one, at no risk.
  if (typeof move === 'object' && move !== null && 'won' in move && move.won !== undefined)
    throw new GridwiseError(
      'bad-move',
      'the word list decides a challenge: send "challenge" alone',
    );
  return move;
}

function isRepeat(match: AnyMatch, seat: number, { ply, move, isResignation }: SentMove): boolean {
  const event = match.events.at(ply);
  if (event?.seat !== seat) return false;
  if (event.forfeit) return event.forfeit === 'resignation' && isResignation;
  try {
    const before = match.undo(match.events.length - ply);
    return before.play(moveOf(match, move, event.position)).events[ply].text === event.text;
  } catch {
    return false;
  }
}

/** A move that has been made already changes nothing. A player may resign out of turn. */
export function withMove(table: Table, seat: number, sent: SentMove, now: number): Table {
  const { match } = table;
  const { game, position, events, outcome } = match;
  const { ply, move, isResignation } = sent;
  if (ply !== events.length) {
    if (isRepeat(match, seat, sent)) return table;
    throw new Refusal(409, 'stale-ply', `the game is at ply ${events.length}, not ${ply}`);
  }
  if (outcome) throw new Refusal(422, 'game-over', 'the game is over');
  const timed = matchAt(table, now);
  if (isResignation)
    return changed({ ...table, match: refusing(422, () => timed.resign(seat)) }, now);
  checkList(table);
  if (game.turn(position) !== seat) throw new Refusal(403, 'not-your-turn', 'it is not your turn');
  const played = refusing(422, () => timed.play(moveOf(match, move, position)));
  checkLength(played);
  return changed({ ...table, match: played }, now);
}

/** A game that is withdrawn has expired long ago, so the next sweep deletes it. */
export const WITHDRAWN = 0;

/** A rematch has no invites, and its maker is whoever sits at it. */
export function withdrawn(table: Table, seat: number): Table {
  const { seats, revision } = table;
  if (seats.every(({ token }) => token))
    throw new Refusal(409, 'already-begun', 'this game has begun, so it can only be resigned');
  if (seat !== 0 && seats.some(({ invite }) => invite))
    throw new Refusal(403, 'not-the-maker', 'only the player who made a game can withdraw it');
  return { ...table, revision: revision + 1, expires: WITHDRAWN };
}

export function withRematch(table: Table, id: string, by: number, now: number): Table {
  if (!table.match.outcome) throw new Refusal(409, 'not-over', 'this game is not over');
  checkList(table);
  return table.rematch ? table : changed({ ...table, rematch: { id, by } }, now);
}

export function withoutRematch(table: Table, id: string, now: number): Table {
  return table.rematch?.id === id ? changed({ ...table, rematch: undefined }, now) : table;
}
