import { checkBudget, USUAL_MEGABYTES } from '../core/budget.js';
import type { Budget } from '../core/engine.js';
import { GridwiseError } from '../input/errors.js';
import type { Game } from '../core/game.js';
import { MEGABYTE } from '../input/limits.js';
import { GenericKernel } from './GenericKernel.js';
import { tuningOf, type Kernel } from './kernel.js';
import { Meter } from './Meter.js';
import { WIN } from './score.js';
import { finalScore, probeMove, type Probe } from './successor.js';

/** A move, and what has been proven about its score so far. */
export interface Branch<Position, Move> {
  readonly move: Move;
  readonly next: Position;
  readonly movesAgain: boolean;
  readonly priority: number;
  lower: number;
  upper: number;
  /** Orders the moves that the bounds do not tell apart. */
  guess: number;
}

/**
 * How much of the budget a proof may take, if the rest can go into a better guess. The generic
 * search proves less with it.
 */
const PROOF_SHARES = { tuned: 0.85, generic: 0.5 };
const DEEPEST_GUESS = 40;

/** The score that tells the most about a range: first the value, then the distance. */
function nextThreshold(lower: number, upper: number): number {
  if (lower < 0 && upper >= 0) return 0;
  return lower < 0 ? upper : lower + 1;
}

/** One search, with its own table and budget. It keeps what it has proven when that runs out. */
export class Search<Position, Move> {
  readonly meter: Meter;
  readonly isTuned: boolean;
  readonly #game: Game<Position, Move>;
  readonly #kernel: Kernel<Position>;
  readonly #probe: Probe<Position>;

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
    this.#probe = (position, threshold) =>
      finalScore(game, position) ??
      (useBook ? tuning?.lookUp?.(position) : undefined) ??
      this.#kernel.probe(position, threshold);
  }

  /** The legal moves. Those that end the game are settled already. */
  branches(position: Position): Branch<Position, Move>[] {
    const game = this.#game;
    return game.moves(position).map((move) => {
      const next = game.play(position, move);
      const movesAgain = game.turn(next) === game.turn(position);
      const priority = game.priority?.(position, move) ?? 0;
      const branch = { move, next, movesAgain, priority, lower: 2 - WIN, upper: WIN - 2, guess: 0 };
      if (game.outcome(next))
        branch.lower = branch.upper = probeMove(this.#probe, next, movesAgain, 0);
      return branch;
    });
  }

  /** Runs proofs within the budget, and says whether they finished. */
  prove(proofs: () => void): boolean {
    const share = PROOF_SHARES[this.isTuned ? 'tuned' : 'generic'];
    return this.meter.attempt(this.#kernel.estimate ? share : 1, proofs);
  }

  /** Whether the move scores at least the threshold. Call inside `prove`, as the next two. */
  reaches(branch: Branch<Position, Move>, threshold: number): boolean {
    if (branch.lower < threshold && branch.upper >= threshold) {
      const bound = probeMove(this.#probe, branch.next, branch.movesAgain, threshold);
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

  /** One best move, settled. */
  best(branches: readonly Branch<Position, Move>[]): Branch<Position, Move> {
    for (;;) {
      const leader = branches.reduce((a, b) => (b.lower > a.lower ? b : a));
      const upper = Math.max(...branches.map((branch) => branch.upper));
      if (leader.lower === upper) return leader;
      const threshold = nextThreshold(leader.lower, upper);
      [leader, ...branches].some((branch) => this.reaches(branch, threshold));
    }
  }

  /** Sets every move's guess from a look that deep, or without a way to guess, from its priority. */
  guess(branches: readonly Branch<Position, Move>[], depth: number): void {
    const guesses = branches.map(({ next, movesAgain, priority }) => {
      if (!this.#kernel.estimate) return priority;
      return this.#game.outcome(next)
        ? 0
        : (movesAgain ? 1 : -1) * this.#kernel.estimate(next, depth);
    });
    branches.forEach((branch, index) => (branch.guess = guesses[index]));
  }

  /** Spends what is left of the budget on better guesses. */
  guessWithTheRest(branches: readonly Branch<Position, Move>[]): void {
    if (!this.#kernel.estimate) return;
    this.meter.attempt(1, () => {
      for (let depth = 0; depth <= DEEPEST_GUESS; depth++) this.guess(branches, depth);
    });
  }
}

/** A proven win or loss counts by its distance. The rest count as draws, and go by the guess. */
function standing({ lower, upper }: Branch<unknown, unknown>): number {
  return lower > 0 ? lower : Math.min(upper, 0);
}

/** Sorts the best first, by what is proven and then by what is guessed. */
export function byPromise(a: Branch<unknown, unknown>, b: Branch<unknown, unknown>): number {
  return standing(b) - standing(a) || b.guess - a.guess;
}
