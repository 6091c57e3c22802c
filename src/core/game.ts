import type { Violation } from '../input/errors.js';
import type { Referee } from './event.js';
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
  /**
   * @internal The rules for a saved game, or `undefined` if it was played under others. Without
   * this, a saved game must have the very same `setup`.
   */
  resuming?(saved: SavedGame): Resumed<Position, Move> | undefined;
  /** @internal */
  readonly referee?: Referee<Position, Move>;
}

/** @internal */
export interface Resumed<Position, Move> {
  /** For the moves that were played. */
  readonly past: Game<Position, Move>;
  /** For those to come. */
  readonly future: Game<Position, Move>;
  /** Whether a reader of version 1 saves does not know these rules. */
  readonly isNew: boolean;
}
