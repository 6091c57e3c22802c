// How a match gets from one event to the next, in any game.
import { GridwiseError } from '../input/errors.js';
import { refilled, secondsLeftOf, spent, type SetClock } from './clock.js';
import type { Forfeit, MatchEvent } from './event.js';
import type { Game, Outcome } from './game.js';
import { isIntegerIn } from './squares.js';
import { gameOver, throwIfViolated } from './violations.js';

export interface Terms<Position, Move> {
  readonly game: Game<Position, Move>;
  readonly clock?: SetClock;
}

/** A place in a game. */
export interface Moment<Position> {
  readonly position: Position;
  /** By seat, the seconds used so far. */
  readonly used: readonly number[];
  /** Set after a forfeit that the position does not show. */
  readonly outcome?: Outcome;
}

export type Step<Position, Move> = MatchEvent<Position, Move> & {
  readonly leadsTo: Moment<Position>;
};

interface Forfeiting {
  readonly forfeit: Forfeit;
  readonly seat: number;
}

/** What a match is asked to do. A move that is still text is for the game to read. */
export type Action<Move> = Forfeiting | { readonly move: Move | string; readonly isPast: boolean };

export const FORFEIT_TEXTS: Record<Forfeit, string> = {
  resignation: 'resign',
  time: 'out-of-time',
};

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

/**
 * Reads what a caller or a save gives. `resign` is the mover's, and `resign 2` the second player's
 * at any time. A game's own legal move of that name comes first.
 */
export function readAction<Position, Move>(
  game: Game<Position, Move>,
  position: Position,
  move: Move | string,
  isPast = false,
): Action<Move> {
  const words = typeof move === 'string' && /^\s*(resign|out-of-time)(?:\s+(\S+))?\s*$/i.exec(move);
  if (!words || isLegalMove(game, position, words.input)) return { move, isPast };
  return {
    forfeit: words[1].toLowerCase() === FORFEIT_TEXTS.time ? 'time' : 'resignation',
    seat: words[2] ? Number(words[2]) - 1 : game.turn(position),
  };
}

function moveEvent<Position, Move>(
  game: Game<Position, Move>,
  position: Position,
  given: Move | string,
): MatchEvent<Position, Move> {
  const { notation } = game;
  const move = typeof given === 'string' ? notation.parseMove(given, position) : given;
  const after = game.play(position, move);
  const text = notation.formatMove(move, position);
  return { seat: game.turn(position), text, position, after, move };
}

function forfeitEvent<Position, Move>(
  game: Game<Position, Move>,
  position: Position,
  { forfeit, seat }: Forfeiting,
): MatchEvent<Position, Move> {
  if (!Object.hasOwn(FORFEIT_TEXTS, forfeit))
    throw new GridwiseError('bad-option', "a game is forfeited by 'resignation' or on 'time'");
  if (!isIntegerIn(seat, 0, game.seats - 1))
    throw new GridwiseError('bad-players', `this game has players 1 to ${game.seats}`);
  if (game.outcome(position)) throwIfViolated(gameOver());
  const text = FORFEIT_TEXTS[forfeit] + (seat === game.turn(position) ? '' : ` ${seat + 1}`);
  const after = game.forfeit?.(position, seat, forfeit) ?? position;
  return { seat, text, position, after, forfeit };
}

function lostBy({ forfeit, seat }: Forfeiting, seats: number): Outcome {
  const scores = Array.from({ length: seats }, (_, each) => Number(each !== seat));
  return { winner: seats === 2 ? 1 - seat : null, scores, reason: forfeit, squares: [] };
}

/** How a game for two ends if the mover gives it up. */
export function outcomeOfForfeit<Position, Move>(
  game: Game<Position, Move>,
  position: Position,
): Outcome {
  const action = { forfeit: 'resignation', seat: game.turn(position) } as const;
  return game.outcome(forfeitEvent(game, position, action).after) ?? lostBy(action, game.seats);
}

/** The event that an action makes, after the mover has thought for so long. */
export function stepFrom<Position, Move>(
  { game, clock }: Terms<Position, Move>,
  moment: Moment<Position>,
  action: Action<Move>,
  seconds: number,
): Step<Position, Move> {
  const { position } = moment;
  if (moment.outcome) throwIfViolated(gameOver());
  const isForfeit = 'forfeit' in action;
  const event = isForfeit
    ? forfeitEvent(game, position, action)
    : (game.enter?.(position, action.move, action.isPast) ??
      moveEvent(game, position, action.move));
  const thought = spent(moment.used, game.turn(position), seconds);
  const used =
    clock && event.move !== undefined ? refilled(clock, thought, game.turn(position)) : thought;
  const after =
    (clock && game.overtime?.charge?.(event.after, secondsLeftOf(clock, used))) ?? event.after;
  const outcome = isForfeit && !game.forfeit ? lostBy(action, game.seats) : undefined;
  return {
    ...event,
    ...(seconds > 0 && { seconds }),
    after,
    leadsTo: { position: after, used, outcome },
  };
}
