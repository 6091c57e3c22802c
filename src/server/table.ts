// What may happen at one game, with no store and no network. Each change gives another table.
import { GridwiseError } from '../index.js';
import { Refusal, refusing } from './Refusal.js';
import type { SentMove } from './requests.js';
import type { AnyMatch } from './Rulebook.js';
import { digestOf } from './secrets.js';
import type { Seat, StoredGame } from './stored-game.js';

/** A stored game with its match replayed. */
export interface Table extends Omit<StoredGame, 'format' | 'version' | 'saved'> {
  readonly match: AnyMatch;
}

const DAY = 86_400_000;

/** How long a game is kept after its last change, while a seat is free and once all are taken. */
const LIFETIMES = { waiting: 14 * DAY, seated: 180 * DAY };

/** The table as it is after a change at that time. The clock runs once every seat is taken. */
export function changed(table: Omit<Table, 'expires'>, now: number): Table {
  const { seats, match } = table;
  const isSeated = seats.every(({ token }) => token);
  return {
    ...table,
    revision: table.revision + 1,
    expires: now + LIFETIMES[isSeated ? 'seated' : 'waiting'],
    since: isSeated && match.clock && !match.outcome ? now : undefined,
  };
}

export function newTable(parts: Pick<Table, 'id' | 'key' | 'seats' | 'match'>, now: number): Table {
  return changed({ ...parts, revision: -1 }, now);
}

export function toStored({ match, ...rest }: Table): StoredGame {
  return { format: 'gridwise-server-game', version: 1, ...rest, saved: match.toJSON() };
}

/** The match with the time that has run since it changed. That may have ended it. */
export function matchAt({ match, since }: Table, now: number): AnyMatch {
  return since === undefined ? match : match.spend(Math.max(0, now - since) / 1000);
}

/** When the mover will have lost on time. */
export function deadlineOf({ match, since }: Table): number | undefined {
  const seconds = match.secondsToTimeout;
  return since === undefined || seconds === undefined ? undefined : since + 1000 * seconds;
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
  if (isResignation) return changed({ ...table, match: timed.resign(seat) }, now);
  if (game.turn(position) !== seat) throw new Refusal(403, 'not-your-turn', 'it is not your turn');
  const played = refusing(422, () => timed.play(moveOf(match, move, position)));
  return changed({ ...table, match: played }, now);
}

export function withRematch(table: Table, id: string, by: number, now: number): Table {
  if (!table.match.outcome) throw new Refusal(409, 'not-over', 'this game is not over');
  return table.rematch ? table : changed({ ...table, rematch: { id, by } }, now);
}
