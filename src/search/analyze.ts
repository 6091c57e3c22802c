import { checkAnalysisOptions, SECONDS_BETWEEN_REPORTS } from '../core/budget.js';
import type { Analysis, AnalysisOptions } from '../core/engine.js';
import { throwIfViolated } from '../core/violations.js';
import type { Game } from '../core/game.js';
import { tuningOf } from './kernel.js';
import { byPromise, Search } from './Search.js';
import { solvedMove, sortByGuess, sortByProof, type SolvedMove } from './solve.js';

/** The least nodes between two pauses for a report, for a tuned kernel and for the generic one. */
const SLICES = { tuned: 20_000, generic: 2000 };

/**
 * A paused search restarts at the root, and recovers its work from the transposition table. A small
 * table loses some of it, so a slice grows to this share of the nodes so far, or it might never
 * finish.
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
