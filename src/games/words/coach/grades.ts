import type { Grade } from '../../../core/engine.js';
import type { WordRating } from '../engine/rating.js';
import { rounded } from '../engine/study.js';

export interface Pair {
  readonly played: WordRating;
  readonly best: WordRating;
}

/** Each grade is for a loss below its limit, and above them all is a blunder. */
const LIMITS = [
  { grade: 'good', points: 3, chance: 0.015 },
  { grade: 'inaccuracy', points: 8, chance: 0.04 },
  { grade: 'mistake', points: 20, chance: 0.1 },
] as const;

/** Nearer than this to a sure win or loss, the game is decided, and only points are at stake. */
const DECIDED = 0.02;

/** How many points a spread from a beam search may well be off by. */
const BEAM_MARGIN = 8;

export function gradeOfLoss(unit: 'points' | 'chance', loss: number): Grade {
  return LIMITS.find((limit) => loss < limit[unit])?.grade ?? 'blunder';
}

/**
 * Spread in an endgame, and otherwise equity. A play outside the word list may beat the best
 * within it. That loses nothing.
 */
export function pointsLost({ played, best }: Pair): number {
  const isEndgame = played.method === 'endgame' && best.method === 'endgame';
  return Math.max(
    0,
    isEndgame ? best.spread - played.spread : rounded(best.equity - played.equity, 2),
  );
}

export function winLost({ played, best }: Pair): number {
  return Math.max(0, rounded((best.win ?? 0) - (played.win ?? 0), 4));
}

/** Whether only points are at stake between these two chances to win. With no scores they always are. */
export function isDecided(played: number | undefined, best: number | undefined): boolean {
  return played === undefined || best === undefined || best < DECIDED || played > 1 - DECIDED;
}

/** Whether the two chances differ by no more than they may be off. */
export function isTooClose(pair: Pair): boolean {
  const { played, best } = pair;
  // A simulated move's margin already counts the doubt about the one that it is compared with.
  const isPaired = played.method === 'simulation' && best.method === 'simulation';
  return winLost(pair) <= (played.margin ?? 0) + (isPaired ? 0 : (best.margin ?? 0));
}

/** For a move that looking ahead has found worse than the best. */
export function gradeAhead(pair: Pair): Grade {
  const { played, best } = pair;
  const lost = winLost(pair);
  // A move that gives up a win is the worst, by however few points.
  if (lost > 0 && (best.method === 'endgame' || (best.win === 1 && played.exact && best.exact)))
    return 'blunder';
  const points = (best.spread ?? 0) - (played.spread ?? 0);
  if (lost === 0 && played.exactSpread && best.exactSpread) return gradeOfLoss('points', points);
  if (best.method === 'endgame' || isDecided(played.win, best.win))
    return gradeOfLoss('points', points - BEAM_MARGIN);
  return isTooClose(pair) ? 'good' : gradeOfLoss('chance', lost);
}
