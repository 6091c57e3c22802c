import { countBits, highestBit, lowestBit } from '../../../core/bits.js';
import { BOTH_HALVES, GROUP_SQUARES, HALF, LOW_HALF, PEERS_AT, SQUARES_IN } from './masks.js';

// Arguments named `…AB` and `…CD` are pairs (see masks.ts). `mine` and `theirs` are the squares
// where the mover and the opponent may place each letter; `has` is the groups that hold it.

/** The pairs that the last call of `findSafeMoves` found. */
export const safe = new Int32Array(2);

/**
 * As a pair, the squares where each letter of `has` would be a group's fourth. `hasOthers` is the
 * other pair.
 */
function completing(has: number, hasOthers: number): number {
  const bothOthers = hasOthers & (hasOthers >>> HALF);
  const first = has & LOW_HALF;
  const second = has >>> HALF;
  return (
    SQUARES_IN[bothOthers & second & ~first] | (SQUARES_IN[bothOthers & first & ~second] << HALF)
  );
}

export function winsAtOnce(mineAB: number, mineCD: number, hasAB: number, hasCD: number): boolean {
  return ((completing(hasAB, hasCD) & mineAB) | (completing(hasCD, hasAB) & mineCD)) !== 0;
}

/** Finds the moves after which the opponent cannot complete a group, and counts them. */
export function findSafeMoves(
  free: number,
  mineAB: number,
  mineCD: number,
  theirsAB: number,
  theirsCD: number,
  hasAB: number,
  hasCD: number,
): number {
  let safeAB = mineAB;
  let safeCD = mineCD;

  // The opponent threatens to win on a square. The mover must fill it, or play that letter in one
  // of the square's groups, which bars the opponent from playing it there.
  for (let rest = completing(hasAB, hasCD) & theirsAB; rest !== 0; rest &= rest - 1) {
    const bit = lowestBit(rest);
    const filling = BOTH_HALVES << (bit % HALF);
    safeAB &= filling | (PEERS_AT[bit % HALF] << (bit & HALF));
    safeCD &= filling;
  }
  for (let rest = completing(hasCD, hasAB) & theirsCD; rest !== 0; rest &= rest - 1) {
    const bit = lowestBit(rest);
    const filling = BOTH_HALVES << (bit % HALF);
    safeCD &= filling | (PEERS_AT[bit % HALF] << (bit & HALF));
    safeAB &= filling;
  }

  // In a group with two letters and two free squares, a third letter on one square is fatal if
  // the opponent may put the fourth on the other.
  const a = hasAB & LOW_HALF;
  const b = hasAB >>> HALF;
  const c = hasCD & LOW_HALF;
  const d = hasCD >>> HALF;
  const withTwo = ~(a ^ b ^ c ^ d) & (a | b | c | d);
  for (let rest = withTwo; rest !== 0; rest &= rest - 1) {
    const group = lowestBit(rest);
    const squares = GROUP_SQUARES[group] & free;
    if ((squares & (squares - 1)) === 0) continue;
    const one = lowestBit(squares);
    const other = highestBit(squares);
    // Bit 0 of each half is set if the group lacks that half's letter.
    const lacksAB = ~(hasAB >>> group) & BOTH_HALVES;
    const lacksCD = ~(hasCD >>> group) & BOTH_HALVES;
    const openAB =
      (((theirsAB >>> one) & lacksAB) << other) | (((theirsAB >>> other) & lacksAB) << one);
    const openCD =
      (((theirsCD >>> one) & lacksCD) << other) | (((theirsCD >>> other) & lacksCD) << one);
    // `open…` marks, for each lacking letter, the squares whose other square the opponent may give
    // it. Only two letters have bits, so the XOR of all four with one's own mask is the other's
    // mask.
    const either = openAB ^ openCD;
    const total = Math.imul((either ^ (either >>> HALF)) & LOW_HALF, BOTH_HALVES);
    safeAB &= ~((total ^ openAB) & Math.imul(lacksAB, LOW_HALF));
    safeCD &= ~((total ^ openCD) & Math.imul(lacksCD, LOW_HALF));
  }

  safe[0] = safeAB;
  safe[1] = safeCD;
  return countBits(safeAB) + countBits(safeCD);
}
