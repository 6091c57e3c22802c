// How a match gets from one event to the next, in any game.
import { roundSeconds, SECONDS_A_MINUTE, type Clock } from './clock.js';
import { gameOver, throwIfViolated } from './violations.js';
import { GridwiseError } from '../input/errors.js';
import type { Forfeit, MatchEvent } from './event.js';
import type { Game, Outcome } from './game.js';
import { isIntegerIn } from './squares.js';

export interface Terms<Position, Move> {
  readonly game: Game<Position, Move>;
  readonly clock?: Required<Clock>;
  readonly recorded?: boolean;
}

/** A place in a game. */
export interface Moment<Position> {
  readonly position: Position;
  /** By seat, the seconds used so far. */
  readonly used: readonly number[];
  /** Set if the last event was a forfeit. */
  readonly forfeited?: { readonly seat: number; readonly reason: Forfeit };
}

export type Step<Position, Move> = MatchEvent<Position, Move> & {
  readonly leadsTo: Moment<Position>;
};

const FORFEIT_TEXTS: Record<Forfeit, string> = { resignation: 'resign', time: 'out-of-time' };

export function firstMoment<Position>(position: Position, seats: number): Moment<Position> {
  return { position, used: Array<number>(seats).fill(0) };
}

export function outcomeAt<Position, Move>(
  game: Game<Position, Move>,
  { position, forfeited }: Moment<Position>,
): Outcome | undefined {
  if (!forfeited || game.referee) return game.outcome(position);
  const scores = Array.from({ length: game.seats }, (_, seat) => Number(seat !== forfeited.seat));
  const winner = game.seats === 2 ? 1 - forfeited.seat : null;
  return { winner, scores, reason: forfeited.reason, squares: [] };
}

export function secondsLeftOf({ minutes }: Clock, used: readonly number[]): number[] {
  return used.map((seconds) => roundSeconds(minutes * SECONDS_A_MINUTE - seconds));
}

/** `resign` is the mover's, and `resign 2` the second player's at any time. */
export function forfeitText(reason: Forfeit, seat: number, mover: number): string {
  return FORFEIT_TEXTS[reason] + (seat === mover ? '' : ` ${seat + 1}`);
}

/** A user's game may have a move of the same name, and that comes first. */
function isLegalMove<Position, Move>(
  game: Game<Position, Move>,
  position: Position,
  text: string,
): boolean {
  try {
    return !game.check(position, game.notation.parseMove(text, position));
  } catch {
    return false;
  }
}

function forfeitEvent<Position, Move>(
  game: Game<Position, Move>,
  position: Position,
  text: string,
): MatchEvent<Position, Move> | undefined {
  const [, name, number] = /^\s*(resign|out-of-time)(?:\s+(\S+))?\s*$/i.exec(text) ?? [''];
  if (!name || isLegalMove(game, position, text)) return undefined;
  const forfeit = name.toLowerCase() === FORFEIT_TEXTS.time ? 'time' : 'resignation';
  const mover = game.turn(position);
  const seat = number ? Number(number) - 1 : mover;
  if (!isIntegerIn(seat, 0, game.seats - 1))
    throw new GridwiseError('bad-players', `this game has players 1 to ${game.seats}`);
  if (game.outcome(position)) throwIfViolated(gameOver());
  const after = game.referee?.forfeit(position, seat, forfeit) ?? position;
  return { seat, text: forfeitText(forfeit, seat, mover), position, after, forfeit };
}

function eventOf<Position, Move>(
  { game, recorded }: Terms<Position, Move>,
  position: Position,
  given: Move | string,
): MatchEvent<Position, Move> {
  const { notation, referee } = game;
  const isText = typeof given === 'string';
  const forfeit = isText && forfeitEvent(game, position, given);
  if (forfeit) return forfeit;
  if (recorded && referee)
    return referee.record(position, isText ? given : notation.formatMove(given, position));
  const parsed = isText ? notation.parseMove(given, position) : given;
  const after = game.play(position, parsed);
  const move = referee?.rule(position, parsed) ?? parsed;
  return {
    seat: game.turn(position),
    text: notation.formatMove(move, position),
    position,
    after,
    move,
  };
}

/** The event that a move or a text makes, after the mover has thought for so long. */
export function stepFrom<Position, Move>(
  terms: Terms<Position, Move>,
  moment: Moment<Position>,
  given: Move | string,
  seconds: number,
): Step<Position, Move> {
  const { game, clock, recorded } = terms;
  if (moment.forfeited) throwIfViolated(gameOver());
  const event = eventOf(terms, moment.position, given);
  const mover = game.turn(moment.position);
  const used = moment.used.with(mover, moment.used[mover] + seconds);
  // A record has its penalties as events of their own.
  const after =
    clock && !recorded && game.referee
      ? game.referee.chargeOvertime(event.after, secondsLeftOf(clock, used))
      : event.after;
  const forfeited = event.forfeit && { seat: event.seat, reason: event.forfeit };
  return {
    ...event,
    ...(seconds > 0 && { seconds }),
    after,
    leadsTo: { position: after, used, forfeited },
  };
}
