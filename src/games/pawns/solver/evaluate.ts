import { countBits } from '../../../core/bits.js';
import { advanceFar, beside, LAST_RANK_SHIFT, RANK, reverseRanks } from './bitboard.js';
import { passedPawnMoves } from './races.js';

// The weights were tuned for the fewest nodes in proofs of 5x6, 6x5, 6x6 and 7x4 openings.
const PAWN = 100;
const SAFE_STEP = 47;
const CAPTURE = 59;
const FREE_CAPTURE = 74;
const THEIR_PASSED_PAWN = 59;
const LONGEST_RUN = 6;

function count(near: number, far: number): number {
  return countBits(near) + countBits(far);
}

/** The static evaluation, for the mover. It serves move ordering and estimates, and never a proof. */
export function evaluate(
  myNear: number,
  myFar: number,
  theirNear: number,
  theirFar: number,
  theirGoal: number,
): number {
  const aheadNear = myNear << RANK;
  const aheadFar = advanceFar(myNear, myFar);
  const guardedNear = beside((theirNear >>> RANK) | (theirFar << LAST_RANK_SHIFT));
  const guardedFar = beside(theirFar >>> RANK);
  const capturesNear = beside(aheadNear) & theirNear;
  const capturesFar = beside(aheadFar) & theirFar;
  const theirRun = passedPawnMoves(
    reverseRanks(theirFar),
    reverseRanks(theirNear),
    reverseRanks(myFar),
    reverseRanks(myNear),
    theirGoal,
  );
  return (
    PAWN * (count(myNear, myFar) - count(theirNear, theirFar)) +
    SAFE_STEP *
      count(
        aheadNear & ~(myNear | theirNear | guardedNear),
        aheadFar & ~(myFar | theirFar | guardedFar),
      ) +
    ((capturesNear | capturesFar) !== 0 ? CAPTURE : 0) +
    (((capturesNear & ~guardedNear) | (capturesFar & ~guardedFar)) !== 0 ? FREE_CAPTURE : 0) -
    THEIR_PASSED_PAWN * Math.max(0, LONGEST_RUN - theirRun)
  );
}
