import { checkBudget } from '../core/budget.js';
import {
  checkLevel,
  NOT_REVIEWED,
  type Budget,
  type Engine,
  type Grade,
  type Level,
} from '../core/engine.js';
import { throwIfViolated } from '../core/violations.js';
import type { Game } from '../core/game.js';
import { checkOptions } from '../input/options.js';
import { analyze } from './analyze.js';
import { tuningOf } from './kernel.js';
import { WIN } from './score.js';
import { byPromise, Search, type Branch } from './Search.js';
import { describeVerdict, solve, solvedMove, sortByProof, type SolvedMove } from './solve.js';

/** How many plies each level sees, its own move included. */
const HORIZONS: Record<Exclude<Level, 'random' | 'expert' | 'master'>, number> = {
  easy: 2,
  casual: 3,
  medium: 4,
  club: 5,
  hard: 6,
};

/** Guesses closer than this, most of a piece in a built-in game, look alike to the lower levels. */
const GUESS_MARGIN = 70;

const GENERIC_PLAYING_NODES = 500_000;

function bestBy<Item>(items: readonly Item[], worth: (item: Item) => number, margin = 0): Item[] {
  const worths = items.map(worth);
  const least = Math.max(...worths) - margin;
  return items.filter((_, index) => worths[index] >= least);
}

/** The moves that look best to a player who sees only wins and losses within the horizon. */
function lookAhead<Position, Move>(
  search: Search<Position, Move>,
  branches: Branch<Position, Move>[],
  horizon: number,
): Branch<Position, Move>[] {
  const seenScore = (branch: Branch<Position, Move>): number => {
    for (let plies = 1; plies <= horizon; plies++) {
      if (search.reaches(branch, WIN - plies)) return WIN - plies;
      if (!search.reaches(branch, plies + 1 - WIN)) return plies - WIN;
    }
    return 0;
  };
  let best = bestBy(branches, ({ lower }) => Number(lower === WIN - 1));
  search.prove(() => {
    best = bestBy(best, seenScore);
    // A beginner sees only the end of the game, and no gain or loss of pieces.
    const depth = search.isTuned ? Math.floor(horizon / 2) - 1 : horizon - 1;
    if (horizon > HORIZONS.easy) search.guess(best, depth);
    best = bestBy(best, ({ guess }) => guess, search.isTuned ? GUESS_MARGIN : 0);
  });
  return best;
}

/** The best moves, and of those the ones that leave the opponent the most ways to go wrong. */
function playPerfectly<Position, Move>(
  search: Search<Position, Move>,
  branches: Branch<Position, Move>[],
): Branch<Position, Move>[] {
  const score = sortByProof(search, branches);
  if (score === undefined) return branches.filter((branch) => byPromise(branch, branches[0]) === 0);
  const repliesShortOf = (
    { next, movesAgain }: Branch<Position, Move>,
    threshold: number,
  ): number =>
    movesAgain
      ? 0
      : search.branches(next).filter((reply) => !search.reaches(reply, threshold)).length;
  const bestReply = -score - Math.sign(score);

  let best = [branches[0]];
  search.prove(() => {
    best = branches.filter((branch) => search.reaches(branch, score));
    // Replies that throw the value away count first, and then those that only lose plies.
    for (const threshold of score < 0 ? [1, bestReply] : [bestReply]) {
      if (best.length > 1) best = bestBy(best, (branch) => repliesShortOf(branch, threshold));
    }
  });
  return best;
}

/** In a game that is lost either way, to give up this many plies, and over half of those left, is a fault. */
const PLIES_GIVEN_UP = 4;

function gradeOf(best: number, played: number): Grade {
  if (played === best) return 'best';
  const givenUp = best - played;
  if (best < 0 && givenUp >= PLIES_GIVEN_UP && 2 * givenUp > WIN + best) return 'inaccuracy';
  if (Math.sign(played) === Math.sign(best)) return 'good';
  return played === 0 ? 'mistake' : 'blunder';
}

/** The computer player and coach for any game that `solve` takes. `nodes` is its budget for a move. */
export function solver<Position, Move>(
  game: Game<Position, Move>,
  options: Pick<Budget, 'nodes'> = {},
): Engine<Position, Move, SolvedMove<Move>> &
  Required<Pick<Engine<Position, Move, SolvedMove<Move>>, 'analyze'>> {
  const { nodes = tuningOf(game)?.playingNodes ?? GENERIC_PLAYING_NODES } = checkOptions(options, [
    'nodes',
  ]);
  checkBudget({ nodes });
  // A new table for each decision, so that no result depends on what was asked before.
  const newSearch = (signal?: Budget['signal']): Search<Position, Move> =>
    new Search(game, { nodes, signal }, true);

  return {
    rank: (view, budget) => solve(game, view, { ...budget, moves: true }).moves ?? [],
    analyze: (view, options) => analyze(game, view, options),

    candidates(view, level, _seed, signal) {
      checkLevel(level);
      if (level === 'random' || game.moves(view).length < 2) return game.moves(view);
      const search = newSearch(signal);
      const branches = search.branches(view);
      const best =
        level === 'expert' || level === 'master'
          ? playPerfectly(search, branches)
          : lookAhead(search, branches, HORIZONS[level]);
      return best.map(({ move }) => move);
    },

    judge(view, move, { signal } = {}) {
      throwIfViolated(game.check(view, move));
      const search = newSearch(signal);
      const branches = search.branches(view);
      const textOf = (each: Move): string => game.notation.formatMove(each, view);
      const [played] = branches.filter((branch) => textOf(branch.move) === textOf(move));
      const score = sortByProof(search, branches);
      if (score === undefined || !search.prove(() => search.settle(played))) {
        return signal?.aborted
          ? NOT_REVIEWED
          : { grade: null, reason: 'the position is too large to solve' };
      }
      const grade = gradeOf(score, played.lower);
      const rated = solvedMove(played);
      const best = grade === 'best' ? rated : solvedMove(branches[0]);
      const reason =
        grade === 'best' ? '' : `${describeVerdict(best)}, not ${describeVerdict(rated)}`;
      return { grade, played: rated, best, reason };
    },
  };
}
