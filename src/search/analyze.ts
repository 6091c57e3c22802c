import { checkAnalysisOptions, SECONDS_BETWEEN_REPORTS } from '../core/budget.js';
import type { Analysis, AnalysisOptions } from '../core/engine.js';
import { throwIfViolated } from '../core/violations.js';
import type { Game } from '../core/game.js';
import { tuningOf } from './kernel.js';
import { byPromise, Search } from './Search.js';
import { solvedMove, sortByGuess, sortByProof, type SolvedMove } from './solve.js';

/** The nodes between two looks at the time, for a tuned kernel and for the generic one. */
const SLICES = { tuned: 20_000, generic: 2000 };

/**
 * A paused proof starts again from the top, and finds what it had done in its table. A table that
 * is too small has lost some of that, so the slices grow with the work, and one is long enough.
 */
const SLICE_SHARE = 1 / 200;

export function* analyze<Position, Move>(
  game: Game<Position, Move>,
  position: Position,
  options: AnalysisOptions<Move> = {},
): Generator<Analysis<SolvedMove<Move>>> {
  checkAnalysisOptions(options);
  const { top = 1, include } = options;
  if (include !== undefined) throwIfViolated(game.check(position, include));
  const search = new Search(game, options, true);
  const { meter } = search;
  const branches = search.branches(position);
  const textOf = (move: Move): string => game.notation.formatMove(move, position);
  const included = branches.find(
    ({ move }) => include !== undefined && textOf(move) === textOf(include),
  );
  const report = (exact: boolean): Analysis<SolvedMove<Move>> => ({
    method: 'search',
    ratings: branches.toSorted(byPromise).slice(0, top).map(solvedMove),
    included: included && solvedMove(included),
    exact,
    nodes: meter.nodes,
    seconds: meter.seconds,
  });

  const proofs = [
    () => sortByGuess(search, branches),
    () => branches.unshift(...branches.splice(branches.indexOf(search.best(branches)), 1)),
    () => (top > 1 ? branches : included ? [included] : []).forEach((each) => search.settle(each)),
  ];
  const slice = tuningOf(game) ? SLICES.tuned : SLICES.generic;
  let reportedAt = 0;
  while (proofs.length > 0 && branches.length > 0) {
    meter.pauseAt = meter.nodes + Math.max(slice, Math.floor(meter.nodes * SLICE_SHARE));
    if (search.prove(proofs[0])) proofs.shift();
    else if (meter.nodes < meter.pauseAt) {
      meter.pauseAt = Infinity;
      sortByProof(search, branches);
      yield report(false);
      return;
    } else if (meter.seconds - reportedAt >= SECONDS_BETWEEN_REPORTS) {
      reportedAt = meter.seconds;
      yield report(false);
    }
  }
  yield report(true);
}
