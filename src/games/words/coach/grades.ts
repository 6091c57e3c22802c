import type { Grade } from '../../../core/engine.js';
import type { WordRating } from '../engine/rating.js';
import { rounded } from '../engine/study.js';
import type { Both } from './facts.js';

export type Pair = Both<WordRating>;

const GRADES: readonly Grade[] = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'];

/** A move is good, an inaccuracy or a mistake below each of these, and beyond them all a blunder. */
const LIMITS = { points: [3, 8, 20], chance: [0.015, 0.04, 0.1], decided: [5, 30, Infinity] };

/** Nearer than this to a sure win or loss, the game is decided, and only points are at stake. */
const DECIDED = 0.02;

/** How many points a spread from a search that is no proof may well be off by. */
const BEAM_MARGIN = 8;

function gradeBy(limits: readonly number[], loss: number): Grade {
  return GRADES[1 + limits.filter((limit) => loss >= limit).length];
}

export function gradeOfChance(loss: number): Grade {
  return gradeBy(LIMITS.chance, loss);
}

/** Where the `chances` say that the game is decided, points count for less, and make no blunder. */
export function gradeOfPoints(loss: number, chances?: Both<number | undefined>): Grade {
  return gradeBy(LIMITS[isDecided(chances) ? 'decided' : 'points'], loss);
}

export function worseOf(...grades: Grade[]): Grade {
  return GRADES[Math.max(...grades.map((grade) => GRADES.indexOf(grade)))];
}

export function isFault(grade: Grade | null): boolean {
  return grade !== null && grade !== 'best' && grade !== 'good';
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

/** Whether the result is all but sure, and the same after either move. */
export function isDecided({ best, played }: Partial<Both<number | undefined>> = {}): boolean {
  return best !== undefined && played !== undefined && (best < DECIDED || played > 1 - DECIDED);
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
  const chances = { best: best.win, played: played.win };
  // Two proofs of one result decide the game as surely as any chance does.
  const isProven = played.exactSpread && best.exactSpread;
  if (lost === 0 && (isProven || best.method === 'endgame') && best.win !== undefined)
    return gradeBy(LIMITS.decided, isProven ? points : points - BEAM_MARGIN);
  if (best.win === undefined || isDecided(chances))
    return gradeOfPoints(isProven ? points : points - BEAM_MARGIN, chances);
  return isTooClose(pair) ? 'good' : gradeOfChance(lost);
}
