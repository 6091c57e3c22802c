import type { Game } from '../core/game.js';
import type { KernelOptions } from './kernel.js';
import type { Meter } from './Meter.js';
import { PositionTable } from './PositionTable.js';
import { finalScore, orderedMoves } from './successor.js';

interface Entry {
  readonly depth: number;
  readonly lower: number;
  readonly upper: number;
  /** The hash move, which is tried first: its index in `orderedMoves`. */
  readonly best: number;
}

/** Above any evaluation. The remaining depth is added, so that a sooner win scores more. */
const WON = 1e15;

/**
 * Depth-limited alpha-beta on a game's own `evaluate`. Under iterative deepening, the transposition
 * table carries each position's best move over to the next depth.
 */
export class Estimator<Position, Move> {
  readonly #game: Game<Position, Move>;
  readonly #meter: Meter;
  readonly #table: PositionTable<Entry>;

  constructor(game: Game<Position, Move>, { meter, bytes }: KernelOptions) {
    this.#game = game;
    this.#meter = meter;
    this.#table = new PositionTable(bytes);
  }

  /** For the seat to move. Outside `alpha` to `beta`, it is only a bound. */
  estimate(position: Position, depth: number, alpha = -Infinity, beta = Infinity): number {
    const game = this.#game;
    this.#meter.tick();
    const final = finalScore(game, position);
    if (final !== undefined) return Math.sign(final) * (WON + depth);
    if (depth === 0)
      return Math.max(1 - WON, Math.min(WON - 1, game.evaluate?.(position) ?? 0)) || 0;

    const key = game.notation.formatPosition(position);
    const entry = this.#table.get(key);
    if (entry && entry.depth >= depth) {
      if (entry.lower >= beta || entry.lower === entry.upper) return entry.lower;
      if (entry.upper <= alpha) return entry.upper;
    }
    const moves = orderedMoves(game, position);
    const hashMove = entry?.best ?? 0;
    let [value, best] = [-Infinity, hashMove];
    for (let step = 0; step < moves.length && value < beta; step++) {
      const index = step === 0 ? hashMove : step - Number(step <= hashMove);
      const next = game.play(position, moves[index]);
      const raisedAlpha = Math.max(alpha, value);
      const score =
        game.turn(next) === game.turn(position)
          ? this.estimate(next, depth - 1, raisedAlpha, beta)
          : -this.estimate(next, depth - 1, -beta, -raisedAlpha);
      if (score > value) [value, best] = [score, index];
    }
    this.#table.set(key, {
      depth,
      lower: value > alpha ? value : -Infinity,
      upper: value < beta ? value : Infinity,
      best: value > alpha ? best : hashMove,
    });
    return value;
  }
}
