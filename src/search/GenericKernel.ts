import { GridwiseError } from '../input/errors.js';
import type { Game } from '../core/game.js';
import { Estimator } from './Estimator.js';
import type { Kernel, KernelOptions } from './kernel.js';
import type { Meter } from './Meter.js';
import { PositionTable } from './PositionTable.js';
import { LONGEST_GAME, WIN } from './score.js';
import { finalScore, orderedMoves, searchMove } from './successor.js';

/** The kernel for any `Game`, through the game's own methods. */
export class GenericKernel<Position, Move> implements Kernel<Position> {
  readonly estimate?: Kernel<Position>['estimate'];
  readonly #game: Game<Position, Move>;
  readonly #meter: Meter;
  readonly #table: PositionTable<{ lower: number; upper: number }>;

  constructor(game: Game<Position, Move>, { meter, bytes }: KernelOptions) {
    const share = game.evaluate ? bytes / 2 : bytes;
    this.#game = game;
    this.#meter = meter;
    this.#table = new PositionTable(share);
    if (!game.evaluate) return;
    const estimator = new Estimator(game, { meter, bytes: share });
    this.estimate = (position, depth) => estimator.estimate(position, depth);
  }

  nullWindowSearch(position: Position, threshold: number, ply = 0): number {
    const game = this.#game;
    this.#meter.tick();
    if (ply > LONGEST_GAME) {
      throw new GridwiseError(
        'endless-game',
        `the search needs a game that always ends within ${LONGEST_GAME} plies`,
      );
    }
    const key = game.notation.formatPosition(position);
    const { lower, upper } = this.#table.get(key) ?? { lower: 1 - WIN, upper: WIN - 1 };
    if (lower >= threshold) return lower;
    if (upper < threshold) return upper;

    const searchChild = (next: Position, nextThreshold: number): number =>
      finalScore(game, next) ?? this.nullWindowSearch(next, nextThreshold, ply + 1);
    let best = -WIN;
    for (const move of orderedMoves(game, position)) {
      const next = game.play(position, move);
      const movesAgain = game.turn(next) === game.turn(position);
      best = Math.max(best, searchMove(searchChild, next, movesAgain, threshold));
      if (best >= threshold) break;
    }
    this.#table.set(key, best >= threshold ? { lower: best, upper } : { lower, upper: best });
    return best;
  }
}
