import type { Grade } from '../../../core/engine.js';
import { pointsLost, type Pair } from './grades.js';

/** How one player did, over one game or many. */
export interface PlayerSummary<Turn> {
  /** How many turns could be graded. */
  readonly graded: number;
  /** The mean points lost on those, or `null` if there are none. */
  readonly meanLoss: number | null;
  readonly fullRacksFound: number;
  readonly fullRacksMissed: number;
  /** Up to three: first by the chance to win that was lost, and then by points. */
  readonly costliest: readonly (Turn & { readonly loss: number })[];
}

/** Sums up one player's turns from `review`. A full-rack play that was withdrawn is not a find. */
export function summarizePlayer<
  Turn extends {
    readonly ratings?: Pair;
    readonly withdrawn?: boolean;
    readonly grade?: Grade | null;
    readonly winLoss?: number;
  },
>(turns: readonly Turn[]): PlayerSummary<Turn> {
  const graded = turns.flatMap((turn) =>
    turn.ratings ? [{ ...turn, loss: pointsLost(turn.ratings) }] : [],
  );
  const total = graded.reduce((sum, { loss }) => sum + loss, 0);
  // Where it looked ahead, points alone are no fault: a good move may give some up to be safe.
  const faulted = graded.filter(({ loss, grade, winLoss }) =>
    winLoss === undefined ? loss > 0 : grade !== 'best' && grade !== 'good',
  );
  return {
    graded: graded.length,
    meanLoss: graded.length > 0 ? Math.round((100 * total) / graded.length) / 100 : null,
    fullRacksFound: graded.filter(
      ({ ratings, withdrawn }) => ratings?.played.isFullRack && !withdrawn,
    ).length,
    fullRacksMissed: faulted.filter(
      ({ ratings }) => ratings?.best.isFullRack && !ratings.played.isFullRack,
    ).length,
    costliest: faulted
      .sort((a, b) => (b.winLoss ?? 0) - (a.winLoss ?? 0) || b.loss - a.loss)
      .slice(0, 3),
  };
}
