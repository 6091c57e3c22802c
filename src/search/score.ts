/**
 * A score is for the side to move: `WIN - n` wins in n plies, `n - WIN` loses in n, and 0 draws.
 * So the winner hurries and the loser holds out.
 */
export const WIN = 1000;

/**
 * In plies. A threshold near 0 moves outward by one each ply (see `thresholdAfter`), and scores
 * move inward from `WIN`, so they would meet at `WIN / 2`.
 */
export const LONGEST_GAME = 490;

/** Negamax with distance to the end: if the opponent then loses in 2 plies, the move wins in 3. */
export function scoreBefore(next: number): number {
  if (next === 0) return 0;
  return next > 0 ? 1 - next : -1 - next;
}

/** The child's null window: a move reaches `threshold` exactly when its child scores below this. */
export function thresholdAfter(threshold: number): number {
  if (threshold === 0) return 1;
  return threshold > 0 ? -threshold : 2 - threshold;
}
