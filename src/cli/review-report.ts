import type { Grade } from '../core/engine.js';
import type { ReviewedTurn } from '../players/review.js';
import { colors } from './output.js';

/** A reviewed file, for programs and for people. */
export interface ReviewReport {
  readonly players: readonly string[];
  /** `null` for a small game that has not ended. */
  readonly scores: readonly number[] | null;
  readonly position: string;
  readonly warnings: readonly { readonly line: number; readonly message: string }[];
  readonly turns: readonly Omit<ReviewedTurn<unknown>, 'ratings'>[];
}

const PAINTS: Record<Grade, (text: string) => string> = {
  best: colors.green,
  good: String,
  inaccuracy: colors.yellow,
  mistake: colors.magenta,
  blunder: colors.red,
};

const LONGEST_GRADE = 'inaccuracy'.length;

/** The grade, and the better move with its reason or why there is no grade. */
export function describeGrade({ grade, best, reason }: ReviewedTurn<unknown>): string {
  if (grade === null) return colors.dim(`no grade: ${reason}`);
  if (grade === 'best') return PAINTS.best(grade);
  return `${PAINTS[grade](grade.padEnd(LONGEST_GRADE))}  better ${best ?? ''}: ${reason}`;
}
