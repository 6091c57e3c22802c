import type { Game } from '../core/game.js';
import type { Meter } from './Meter.js';

/** The inner loop of one search, with its own transposition table. */
export interface Kernel<Position> {
  /**
   * Fail-soft alpha-beta with the null window (`threshold - 1`, `threshold`), on an unfinished
   * position. A result of `threshold` or more is a proven lower bound on its score, and any other
   * an upper bound.
   */
  nullWindowSearch(position: Position, threshold: number): number;
  /** A depth-limited, heuristic value for the side to move. A tuned kernel counts a piece as 100. */
  estimate?(position: Position, depth: number): number;
}

export interface KernelOptions {
  readonly meter: Meter;
  readonly bytes: number;
}

/** What a game may add to make its search fast. */
export interface Tuning<Position> {
  createKernel(options: KernelOptions): Kernel<Position>;
  /** The score, if the opening book has it. */
  lookUp?(position: Position): number | undefined;
  /** The budget of `expert` and of a review, per move. */
  readonly playingNodes: number;
}

// By identity, so that a copy of a game with changed rules does not inherit a kernel for the old.
const tunings = new WeakMap<object, unknown>();

export function withTuning<Position, Move>(
  game: Game<Position, Move>,
  tuning: Tuning<Position>,
): Game<Position, Move> {
  tunings.set(game, tuning);
  return Object.freeze(game);
}

export function tuningOf<Position, Move>(game: Game<Position, Move>): Tuning<Position> | undefined {
  return tunings.get(game) as Tuning<Position> | undefined;
}
