/**
 * A score is for the side to move: `WIN - n` wins in n plies, `n - WIN` loses in n, and 0 draws.
 * So the winner hurries and the loser holds out.
 */
export const WIN = 1000;

/** Thresholds drift from 0 by one a ply, and must never meet a real score. */
export const LONGEST_GAME = 490;

/** The score of a move that leaves the opponent to move with this score. */
export function scoreBefore(next: number): number {
  if (next === 0) return 0;
  return next > 0 ? 1 - next : -1 - next;
}

/** A move reaches `threshold` exactly when the opponent then falls short of this. */
export function thresholdAfter(threshold: number): number {
  if (threshold === 0) return 1;
  return threshold > 0 ? -threshold : 2 - threshold;
}
