import { highestBit } from '../../../core/bits.js';
import { advanceFar, NOT_LEFT_EDGE, NOT_RIGHT_EDGE, RANK, reverseRanks } from './bitboard.js';

/** A position takes four words: the mover's near and far pawns, then the opponent's. */
export const POSITION = 4;

/** Eight pawns with three moves each, rounded up to a power of two. */
export const MOST_MOVES = 32;

/** XOR with this flips a square's rank, which gives it as the opponent sees it. */
const FLIP_RANK = 56;

/**
 * Writes the position after each move, as the opponent sees it, from slot `first` on, and counts
 * them. With no move, the one successor is the pass.
 */
export function writeSuccessors(slots: Int32Array, from: number, first: number): number {
  const myNear = slots[from * POSITION];
  const myFar = slots[from * POSITION + 1];
  const theirNear = slots[from * POSITION + 2];
  const theirFar = slots[from * POSITION + 3];
  const nextNear = reverseRanks(theirFar);
  const nextFar = reverseRanks(theirNear);
  const movedNear = reverseRanks(myFar);
  const movedFar = reverseRanks(myNear);
  let at = first * POSITION;
  for (let half = 0; half < 2; half++) {
    const ahead = half === 0 ? myNear << RANK : advanceFar(myNear, myFar);
    const theirs = half === 0 ? theirNear : theirFar;
    for (let sideways = -1; sideways <= 1; sideways++) {
      let landings = ahead & ~(theirs | (half === 0 ? myNear : myFar));
      if (sideways < 0) landings = ((ahead & NOT_LEFT_EDGE) >>> 1) & theirs;
      if (sideways > 0) landings = ((ahead & NOT_RIGHT_EDGE) << 1) & theirs;
      while (landings !== 0) {
        const bit = highestBit(landings);
        landings ^= 1 << bit;
        const to = (32 * half + bit) ^ FLIP_RANK;
        const left = (32 * half + bit - RANK - sideways) ^ FLIP_RANK;
        slots[at] = nextNear;
        slots[at + 1] = nextFar;
        slots[at + 2] = movedNear;
        slots[at + 3] = movedFar;
        // A shift counts modulo 32, which picks the bit within its word.
        slots[at + (to >> 5)] &= ~(1 << to);
        slots[at + 2 + (to >> 5)] |= 1 << to;
        slots[at + 2 + (left >> 5)] ^= 1 << left;
        at += POSITION;
      }
    }
  }
  if (at > first * POSITION) return ((at / POSITION) | 0) - first;
  slots[at] = nextNear;
  slots[at + 1] = nextFar;
  slots[at + 2] = movedNear;
  slots[at + 3] = movedFar;
  return 1;
}
