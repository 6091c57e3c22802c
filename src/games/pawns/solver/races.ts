import { highestBit } from '../../../core/bits.js';
import { WIN } from '../../../search/score.js';
import { packBounds } from '../../../search/TranspositionTable.js';
import { advanceFar, beside, LAST_RANK_SHIFT, RANK, reverseRanks, targets } from './bitboard.js';

/** More moves than any pawn needs. */
export const NEVER = 99;

/** The moves that the foremost of these pawns needs to reach the goal, if nothing is in its way. */
function movesToGoal(near: number, far: number, goal: number): number {
  if (far !== 0) return goal - 4 - (highestBit(far) >> 3);
  return near === 0 ? NEVER : goal - (highestBit(near) >> 3);
}

function touchesGoal(far: number, goal: number): boolean {
  return far >>> (RANK * (goal - 4)) !== 0;
}

/** These squares and all that lie behind them, within one word. */
function rearFill(word: number): number {
  const two = word | (word >>> RANK);
  return two | (two >>> (2 * RANK));
}

/**
 * The moves that the foremost passed pawn needs to reach the goal. Here a pawn is passed if no pawn
 * of either side is ahead of it on its own or a neighbouring column. Nothing can stop it, whoever
 * is to move: an opposing pawn could enter those columns only by a capture there.
 */
export function passedPawnMoves(
  near: number,
  far: number,
  otherNear: number,
  otherFar: number,
  goal: number,
): number {
  const allNear = near | otherNear;
  const allFar = far | otherFar;
  const stoppableFar = rearFill(allFar | beside(allFar));
  const stoppableNear = rearFill(
    ((allNear | beside(allNear)) >>> RANK) | (stoppableFar << LAST_RANK_SHIFT),
  );
  return movesToGoal(near & ~stoppableNear, far & ~(stoppableFar >>> RANK), goal);
}

/**
 * Whether any of these pawns could reach the goal in so many moves. The other side's pawns stand
 * still, since it spends each move on its passed pawn. There may be false positives, but no false
 * negatives.
 */
function mayArrive(
  near: number,
  far: number,
  otherNear: number,
  otherFar: number,
  goal: number,
  moves: number,
): boolean {
  let frontNear = near;
  let frontFar = far;
  for (let move = 0; move < moves; move++) {
    frontFar = targets(advanceFar(frontNear, frontFar), 0, otherFar);
    frontNear = targets(frontNear << RANK, 0, otherNear);
    if (touchesGoal(frontFar, goal)) return true;
  }
  return false;
}

function canMove(near: number, far: number, otherNear: number, otherFar: number): boolean {
  return (
    (targets(near << RANK, near, otherNear) | targets(advanceFar(near, far), far, otherFar)) !== 0
  );
}

/** Packed bounds on the score, from the pawn race alone. No pawn may be on its goal yet. */
export function raceBounds(
  myNear: number,
  myFar: number,
  theirNear: number,
  theirFar: number,
  myGoal: number,
  theirGoal: number,
  stuckLoses: boolean,
): number {
  if (touchesGoal(targets(advanceFar(myNear, myFar), myFar, theirFar), myGoal)) {
    return packBounds(WIN - 1, WIN - 1);
  }
  // The board as the opponent sees it.
  const rivalNear = reverseRanks(theirFar);
  const rivalFar = reverseRanks(theirNear);
  const blockNear = reverseRanks(myFar);
  const blockFar = reverseRanks(myNear);
  if (!canMove(myNear, myFar, theirNear, theirFar)) {
    if (stuckLoses) return packBounds(-WIN, -WIN);
    if (!canMove(rivalNear, rivalFar, blockNear, blockFar)) return packBounds(0, 0);
  }

  // Nobody wins sooner than a pawn can arrive, unless by leaving the other side stuck. A side
  // with a passed pawn is never stuck.
  const myRun = passedPawnMoves(myNear, myFar, theirNear, theirFar, myGoal);
  const theirRun = passedPawnMoves(rivalNear, rivalFar, blockNear, blockFar, theirGoal);
  let lower =
    stuckLoses && myRun === NEVER ? 2 - WIN : 2 * movesToGoal(rivalNear, rivalFar, theirGoal) - WIN;
  let upper =
    stuckLoses && theirRun === NEVER
      ? WIN - 1
      : WIN + 1 - 2 * Math.max(2, movesToGoal(myNear, myFar, myGoal));
  if (
    myRun !== NEVER &&
    !mayArrive(rivalNear, rivalFar, blockNear, blockFar, theirGoal, myRun - 1)
  ) {
    lower = WIN + 1 - 2 * myRun;
  } else if (
    theirRun !== NEVER &&
    !mayArrive(myNear, myFar, theirNear, theirFar, myGoal, theirRun)
  ) {
    upper = 2 * theirRun - WIN;
  }
  return packBounds(lower, upper);
}
