import type { Budget, Rated } from '../core/engine.js';
import type { Game } from '../core/game.js';
import { GridwiseError } from '../input/errors.js';
import { checkOptions, hasKeys } from '../input/options.js';
import { WIN } from './score.js';
import { byPromise, Search, type Branch } from './Search.js';
import { finalScore } from './successor.js';

/** What perfect play gives. */
export interface Verdict {
  /** `unknown` when the budget ran out. */
  readonly value: 'win' | 'loss' | 'draw' | 'unknown';
  /** To the end, when the winner hurries and the loser holds out. `null` unless one side wins. */
  readonly plies: number | null;
}

/** A move's verdict is for the player who makes it, and counts that move. */
export interface SolvedMove<Move> extends Rated<Move>, Verdict {}

/** The verdict for the side to move. */
export interface Solution<Move> extends Verdict {
  /** A best move, or the best so far if the value is unknown. `null` when the game is over. */
  readonly best: Move | null;
  /** With the `moves` option: every legal move, best first. */
  readonly moves?: readonly SolvedMove<Move>[];
  /** With the `line` option: best play by both sides, as far as the budget reached. */
  readonly line?: readonly Move[];
  readonly nodes: number;
}

export interface SolveOptions extends Budget {
  /** Rate every legal move too. */
  readonly moves?: boolean;
  /** Find the best line too. */
  readonly line?: boolean;
  /** `false` searches even what the opening book holds. */
  readonly book?: boolean;
}

function verdictOf(score: number | undefined): Verdict {
  if (score === undefined) return { value: 'unknown', plies: null };
  if (score === 0) return { value: 'draw', plies: null };
  return { value: score > 0 ? 'win' : 'loss', plies: WIN - Math.abs(score) };
}

export function solvedMove<Move>({ move, lower, upper }: Branch<unknown, Move>): SolvedMove<Move> {
  const exact = lower === upper;
  return { move, exact, ...verdictOf(exact ? lower : undefined) };
}

/** Move ordering at the root. Call inside `prove`. */
export function sortByGuess<Position, Move>(
  search: Search<Position, Move>,
  branches: Branch<Position, Move>[],
): void {
  // Find the moves that lose in two plies first, so that even a search cut short avoids them.
  for (const branch of branches) search.reaches(branch, 3 - WIN);
  search.guess(branches, 0);
  branches.sort(byPromise);
}

/** Sorts the branches best first, and gives the first one's score if that was proven in budget. */
export function sortByProof<Position, Move>(
  search: Search<Position, Move>,
  branches: Branch<Position, Move>[],
): number | undefined {
  const proven = search.prove(() => {
    sortByGuess(search, branches);
    branches.unshift(...branches.splice(branches.indexOf(search.best(branches)), 1));
  });
  if (proven || branches.some(({ lower }) => lower === WIN - 1)) {
    if (!proven) branches.sort(byPromise);
    return branches[0].lower;
  }
  search.deepenGuesses(branches);
  branches.sort(byPromise);
  return undefined;
}

function principalVariation<Position, Move>(
  search: Search<Position, Move>,
  first: Branch<Position, Move>,
): Move[] {
  const line = [first.move];
  search.prove(() => {
    for (let replies = search.branches(first.next); replies.length > 0;) {
      const { move, next } = search.best(replies);
      line.push(move);
      replies = search.branches(next);
    }
  });
  return line;
}

/** Solves a position of any two-seat `Game` of perfect information. It never passes a guess for a proof. */
export function solve<Position, Move>(
  game: Game<Position, Move>,
  position?: Position,
  options: SolveOptions = {},
): Solution<Move> {
  if ([game, position].some((given) => hasKeys(given, 'print_board')))
    throw new GridwiseError('bad-position', 'a board is no position; use bestMove(board, player)');
  return solving(game, position === undefined ? game.start() : position, options).run();
}

/** `solve`, for a caller who may break `run` off at any point, and then wants what is known `soFar`. */
export function solving<Position, Move>(
  game: Game<Position, Move>,
  position: Position,
  options: SolveOptions,
): Record<'run' | 'soFar', () => Solution<Move>> {
  checkOptions(options, [
    'seconds',
    'nodes',
    'megabytes',
    'signal',
    'onProgress',
    'book',
    'moves',
    'line',
  ]);
  const search = new Search(game, options, options.book ?? true);
  const all = search.branches(position);
  const solutionOf = (
    branches: typeof all,
    score: number | undefined,
    line: Move[] = [],
  ): Solution<Move> => ({
    ...verdictOf(score),
    best: branches.length > 0 ? branches[0].move : null,
    ...(options.moves && { moves: branches.map(solvedMove) }),
    ...(options.line && { line }),
    nodes: search.meter.nodes,
  });
  function soFar(): Solution<Move> {
    if (all.length === 0) return solutionOf(all, finalScore(game, position));
    const branches = all.toSorted((a, b) => byPromise(a, b) || b.lower - a.lower);
    const [{ lower }] = branches;
    return solutionOf(branches, branches.every(({ upper }) => upper <= lower) ? lower : undefined);
  }
  function run(): Solution<Move> {
    if (all.length === 0) return soFar();
    const branches = [...all];
    const score = sortByProof(search, branches);
    if (score === undefined) return solutionOf(branches, score);
    if (options.moves) {
      search.prove(() => branches.forEach((branch) => search.settle(branch)));
      branches.push(...branches.splice(1).sort(byPromise));
    }
    return solutionOf(branches, score, options.line ? principalVariation(search, branches[0]) : []);
  }
  return { run, soFar };
}

/** "a win in 3 plies", "a draw". */
export function describeVerdict({ value, plies }: Verdict): string {
  if (value === 'unknown') return 'unknown';
  return plies === null ? 'a draw' : `a ${value} in ${plies} ${plies === 1 ? 'ply' : 'plies'}`;
}
