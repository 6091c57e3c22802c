import { GridwiseError } from '../core/errors.js';
import type { Game } from '../core/game.js';
import type { Kernel, KernelOptions } from './kernel.js';
import type { Meter } from './Meter.js';
import { LONGEST_GAME, WIN } from './score.js';
import { finalScore, probeMove } from './successor.js';

/** What an entry takes beside its key's characters, roughly. */
const ENTRY_BYTES = 150;
/** A `Map` holds at most 2^24 entries. */
const MOST_ENTRIES = 16_000_000;

/** Alpha-beta over any `Game`. Its table is keyed by whole positions, in notation. */
export class GenericKernel<Position, Move> implements Kernel<Position> {
  readonly #game: Game<Position, Move>;
  readonly #meter: Meter;
  readonly #mostBytes: number;
  readonly #table = new Map<string, { lower: number; upper: number }>();
  #bytes = 0;

  constructor(game: Game<Position, Move>, { meter, bytes }: KernelOptions) {
    this.#game = game;
    this.#meter = meter;
    this.#mostBytes = bytes;
  }

  probe(position: Position, threshold: number, ply = 0): number {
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

    const deeper = (next: Position, nextThreshold: number): number =>
      finalScore(game, next) ?? this.probe(next, nextThreshold, ply + 1);
    let best = -WIN;
    for (const move of game.moves(position)) {
      const next = game.play(position, move);
      const movesAgain = game.turn(next) === game.turn(position);
      best = Math.max(best, probeMove(deeper, next, movesAgain, threshold));
      if (best >= threshold) break;
    }
    this.#store(key, best >= threshold ? { lower: best, upper } : { lower, upper: best });
    return best;
  }

  #store(key: string, bounds: { lower: number; upper: number }): void {
    if (this.#bytes > this.#mostBytes || this.#table.size > MOST_ENTRIES) {
      this.#table.clear();
      this.#bytes = 0;
    }
    if (!this.#table.has(key)) this.#bytes += ENTRY_BYTES + 2 * key.length;
    this.#table.set(key, bounds);
  }
}
