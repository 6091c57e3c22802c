import type { Violation } from '../input/errors.js';
import type { Forfeit, GameEvent } from './event.js';
import type { SavedGame } from './saved-game.js';

/** How a game ended. */
export interface Outcome {
  /** The winner's seat, or `null` for a draw. */
  readonly winner: number | null;
  /** By seat. A small game scores 1, 0.5 or 0. */
  readonly scores: readonly number[];
  /** A stable code for the kind of ending. */
  readonly reason: string;
  /** The squares that decided it, such as the winning line, in notation. */
  readonly squares: readonly string[];
}

/** Each parser takes what its formatter writes and what people type, or throws a `GridwiseError`. */
export interface Notation<Position, Move> {
  /** The seed orders whatever the text leaves to chance. */
  parsePosition(text: string, seed?: number): Position;
  formatPosition(position: Position): string;
  /** Reads the move without judging it: `Game.check` does that. */
  parseMove(text: string, position: Position): Move;
  formatMove(move: Move, position: Position): string;
}

/** The rules of a game. Positions and moves are plain data, and no method changes them. */
export interface Game<Position, Move> {
  /** The name in saved games and on the command line. */
  readonly id: string;
  readonly seats: number;
  readonly notation: Notation<Position, Move>;
  /** The opening. The seed orders whatever is left to chance. */
  start(seed?: number): Position;
  /** The seat to move, from 0. */
  turn(position: Position): number;
  /** Every legal move. There is none exactly when the game is over. */
  moves(position: Position): readonly Move[];
  /** Why the move is illegal, or `undefined` if it is legal. */
  check(position: Position, move: Move): Violation | undefined;
  /** The position after the move. Throws a `GridwiseError` if the move is illegal. */
  play(position: Position, move: Move): Position;
  /** `undefined` while the game goes on. */
  outcome(position: Position): Outcome | undefined;
  /** The position without what that seat may not know. An onlooker is seat -1. */
  view(position: Position, seat: number): Position;
  /** A move as the other seats see it, if moves hold secrets. */
  viewMove?(move: Move): Move;
  /** Settles by chance whatever a parsed position leaves unknown, so that play can begin. */
  deal?(position: Position): Position;
  /**
   * A guess at an unfinished position's worth to the seat to move, on any scale with 0 as even. The
   * levels go by it where they can prove nothing. It never changes what is proven.
   */
  evaluate?(position: Position): number;
  /** Searches try the moves with the highest first. A good order makes them much faster. */
  priority?(position: Position, move: Move): number;
  /** JSON that a saved game keeps, if the id alone cannot rebuild these rules. */
  readonly setup?: unknown;
  /** Lets a clock run past zero, at a price. Without it, a clock has no overtime by default. */
  readonly overtime?: Overtime<Position, Move>;
  /**
   * The position after a seat resigns or runs out of time. Its `outcome` is then the match's, so a
   * game can keep its scores, or go on. Without it, the game ends and each other seat scores 1.
   */
  forfeit?(position: Position, seat: number, reason: Forfeit): Position;
  /**
   * Makes the event that a match keeps for a move or a text, in place of `parseMove`, `play` and
   * `formatMove`. It is for an event that holds more than the move, such as a ruling on it. `isPast`
   * is set while a save is replayed. Further fields of the event are kept.
   */
  enter?(position: Position, move: Move | string, isPast: boolean): GameEvent<Position, Move>;
  /**
   * What a seat learns from an event, as texts to replay on its view of the first position. They
   * make the `recorded` save of `Match.saveFor`, which without this refuses a game with secrets.
   */
  disclose?(event: GameEvent<Position, Move>, seat: number | 'all'): readonly string[];
  /**
   * The rules under which a save goes on, and its first position, or `undefined` to refuse it.
   * Without it, a save must have this very `setup`.
   */
  reopen?(saved: SavedGame): { game: Game<Position, Move>; start: Position } | undefined;
}

export interface Overtime<Position, Move> {
  /** How long it lasts, unless a match's clock says otherwise. */
  readonly minutes: number;
  /** The position with any penalties taken. A match with a clock calls it after every event. */
  charge?(position: Position, secondsLeft: readonly number[]): Position;
  /** The move that the mover is taken to make when even overtime is up, where that is no loss. */
  lapse?(position: Position): Move | undefined;
}
