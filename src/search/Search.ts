import { checkBudget, USUAL_MEGABYTES } from '../core/budget.js';
import type { Budget } from '../core/engine.js';
import { GridwiseError } from '../input/errors.js';
import type { Game } from '../core/game.js';
import { MEGABYTE } from '../input/limits.js';
import { GenericKernel } from './GenericKernel.js';
import { tuningOf, type Kernel } from './kernel.js';
import { Meter } from './Meter.js';
import { WIN } from './score.js';
import { finalScore, searchMove, type NullWindowSearch } from './successor.js';

/** A root move, with the bounds on its score that are proven so far. */
export interface Branch<Position, Move> {
  readonly move: Move;
  readonly next: Position;
  readonly movesAgain: boolean;
  readonly priority: number;
  lower: number;
  upper: number;
  /** A heuristic value, which orders the moves that the bounds do not tell apart. */
  guess: number;
}

/**
 * The share of the budget for the proof, where the kernel can spend the rest on estimates. The
 * generic kernel is too slow to prove much, so it keeps more for them.
 */
const PROOF_SHARES = { tuned: 0.85, generic: 0.5 };
const DEEPEST_GUESS = 40;

/** The next null window: first it settles win, draw or loss, and then the distance to the end. */
function nextThreshold(lower: number, upper: number): number {
  if (lower < 0 && upper >= 0) return 0;
  return lower < 0 ? upper : lower + 1;
}

/**
 * The root of one search. Like MTD(f), it narrows each move's bounds by null-window searches that
 * share a transposition table. The bounds proven so far stay valid when the budget runs out.
 */
export class Search<Position, Move> {
  readonly meter: Meter;
  readonly isTuned: boolean;
  readonly #game: Game<Position, Move>;
  readonly #kernel: Kernel<Position>;
  readonly #nullWindowSearch: NullWindowSearch<Position>;

  constructor(game: Game<Position, Move>, budget: Budget, useBook: boolean) {
    checkBudget(budget);
    if (game.seats > 2 || game.deal) {
      throw new GridwiseError(
        'not-solvable',
        'only a game for two with nothing hidden can be solved',
      );
    }
    this.#game = game;
    this.meter = new Meter(budget);
    const tuning = tuningOf(game);
    this.isTuned = tuning !== undefined;
    const options = { meter: this.meter, bytes: (budget.megabytes ?? USUAL_MEGABYTES) * MEGABYTE };
    this.#kernel = tuning?.createKernel(options) ?? new GenericKernel(game, options);
    this.#nullWindowSearch = (position, threshold) =>
      finalScore(game, position) ??
      (useBook ? tuning?.lookUp?.(position) : undefined) ??
      this.#kernel.nullWindowSearch(position, threshold);
  }

  /** The legal moves. One that ends the game already has its exact score. */
  branches(position: Position): Branch<Position, Move>[] {
    const game = this.#game;
    return game.moves(position).map((move) => {
      const next = game.play(position, move);
      const movesAgain = game.turn(next) === game.turn(position);
      const priority = game.priority?.(position, move) ?? 0;
      const branch = { move, next, movesAgain, priority, lower: 2 - WIN, upper: WIN - 2, guess: 0 };
      if (game.outcome(next))
        branch.lower = branch.upper = searchMove(this.#nullWindowSearch, next, movesAgain, 0);
      return branch;
    });
  }

  /** Runs proofs within the budget, and says whether they finished. */
  prove(proofs: () => void): boolean {
    const share = PROOF_SHARES[this.isTuned ? 'tuned' : 'generic'];
    return this.meter.attempt(this.#kernel.estimate ? share : 1, proofs);
  }

  /** Whether the move scores at least the threshold. Call this, `settle` and `best` inside `prove`. */
  reaches(branch: Branch<Position, Move>, threshold: number): boolean {
    if (branch.lower < threshold && branch.upper >= threshold) {
      const bound = searchMove(this.#nullWindowSearch, branch.next, branch.movesAgain, threshold);
      if (bound >= threshold) branch.lower = bound;
      else branch.upper = bound;
    }
    return branch.lower >= threshold;
  }

  /** The move's exact score. */
  settle(branch: Branch<Position, Move>): number {
    while (branch.lower < branch.upper)
      this.reaches(branch, nextThreshold(branch.lower, branch.upper));
    return branch.lower;
  }

  /** One best move, with its exact score. The others are only proven to be no better. */
  best(branches: readonly Branch<Position, Move>[]): Branch<Position, Move> {
    for (;;) {
      const leader = branches.reduce((a, b) => (b.lower > a.lower ? b : a));
      const upper = Math.max(...branches.map((branch) => branch.upper));
      if (leader.lower === upper) return leader;
      const threshold = nextThreshold(leader.lower, upper);
      [leader, ...branches].some((branch) => this.reaches(branch, threshold));
    }
  }

  /** Sets each move's `guess` by a search to that depth, or with no `estimate` to its priority. */
  guess(branches: readonly Branch<Position, Move>[], depth: number): void {
    const guesses = branches.map(({ next, movesAgain, priority }) => {
      if (!this.#kernel.estimate) return priority;
      return this.#game.outcome(next)
        ? 0
        : (movesAgain ? 1 : -1) * this.#kernel.estimate(next, depth);
    });
    branches.forEach((branch, index) => (branch.guess = guesses[index]));
  }

  /** Improves the guesses by iterative deepening, until the budget runs out. */
  deepenGuesses(branches: readonly Branch<Position, Move>[]): void {
    if (!this.#kernel.estimate) return;
    this.meter.attempt(1, () => {
      for (let depth = 0; depth <= DEEPEST_GUESS; depth++) this.guess(branches, depth);
    });
  }
}

/** The bound that proves a move to win or lose, or else 0, so that its guess decides its place. */
function provenScore({ lower, upper }: Branch<unknown, unknown>): number {
  return lower > 0 ? lower : Math.min(upper, 0);
}

/** Sorts the best first, by what is proven and then by what is guessed. */
export function byPromise(a: Branch<unknown, unknown>, b: Branch<unknown, unknown>): number {
  return provenScore(b) - provenScore(a) || b.guess - a.guess;
}
