import type { Grade, Outcome, ReviewedTurn } from '../index.js';
import { printable } from '../input/text.js';
import { colors } from './output.js';
import { wrapText } from './wrap.js';

/** A reviewed file, for programs. */
export interface ReviewReport {
  readonly players: readonly string[];
  /** `null` for a small game that has not ended. */
  readonly scores: readonly number[] | null;
  /** `null` for a game that has not ended. */
  readonly outcome: Pick<Outcome, 'winner' | 'reason'> | null;
  readonly position: string;
  readonly warnings: readonly { readonly line: number; readonly message: string }[];
  readonly turns: readonly Omit<ReviewedTurn<unknown>, 'ratings'>[];
  /** Set if Ctrl-C left turns without a grade. */
  readonly stopped?: boolean;
}

export interface ReviewOutput {
  readonly report: ReviewReport;
  /** The same for people. */
  readonly lines: readonly string[];
}

export function outcomeJson({ outcome }: { readonly outcome?: Outcome }): ReviewReport['outcome'] {
  return outcome ? { winner: outcome.winner, reason: outcome.reason } : null;
}

export function noteLines(note: string | undefined): string[] {
  return note?.split('\n').map((line) => colors.dim(`      # ${printable(line)}`)) ?? [];
}

const PAINTS: Record<Grade, (text: string) => string> = {
  best: colors.green,
  good: String,
  inaccuracy: colors.yellow,
  mistake: colors.magenta,
  blunder: colors.red,
};

/** The grade, and the better move or why there is no grade. */
export function describeGrade({ grade, move, best, reason }: ReviewedTurn<unknown>): string {
  if (grade === null) return colors.dim(`no grade: ${reason}`);
  return PAINTS[grade](grade) + (best === move || best === null ? '' : `, better ${best}`);
}

/** The reason for a fault, to go under its turn. A good move needs no lesson. */
export function reasonLines({ grade, reason }: ReviewedTurn<unknown>): string[] {
  return grade === null || grade === 'good' || reason === '' ? [] : wrapText(reason, 6);
}
