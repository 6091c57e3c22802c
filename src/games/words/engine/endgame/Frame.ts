import { lowestBit, mix } from '../../../../core/bits.js';
import type { Lanes } from '../../plays/Lanes.js';
import { LANE_SHIFT } from '../../plays/layout.js';
import { LARGEST_RACK } from '../../rules/sizes.js';
import { FILL, LANE_OF, TILES, type PlayStack } from './PlayStack.js';

/** One position on the line that is being searched. */
export class Frame {
  /** The mover's rack and the other's, as subracks of their `Hand`s. */
  mine = 0;
  theirs = 0;
  /** The count of turns without points, as `ScorelessTurns` keeps it. */
  stall = 0;
  /** Two hashes of the tiles laid in the search, and two of the whole position. */
  boardKey = 0;
  boardCheck = 0;
  key = 0;
  check = 0;
  /** Each side's list in `PlayStack.plays`. */
  myFrom = 0;
  myTo = 0;
  theirFrom = 0;
  theirTo = 0;
  /** What to return to when the move that led here is unmade. */
  mark = 0;
  playCount = 0;
  recordEnd = 0;

  /** The null window: is the value at least this? */
  beta = 0;
  best = 0;
  /** The signature of the move being tried, or of the one that gave `best`. */
  signature = 0;
  moveScore = 0;
  /** Whether `best` holds though the beam may have left moves out. */
  isProven = true;
  /** Whether it goes in the transposition table. */
  isStored = true;
  /** The moves still to try, in the `MoveQueue`. */
  queueFrom = 0;
  next = 0;
  queueTo = 0;
  firstWork = 0;
  /** The killer move: the signature of the last one that caused a cut-off at this ply. */
  killer = -1;

  setKeys(ply: number): void {
    const racks = (this.mine << (LARGEST_RACK + 1)) | (this.theirs << 1) | (ply & 1);
    this.key = this.boardKey ^ mix(mix(mix(0x452821e6, racks), this.stall), 1);
    this.check = this.boardCheck ^ mix(mix(mix(0x38d01377, this.stall), racks), 2);
  }
}

/** What a play's tiles add to a board's two Zobrist hashes, by XOR. */
export class PlayHash {
  key = 0;
  check = 0;

  set({ twins, firstDown }: Lanes, { records, bytes }: PlayStack, play: number): void {
    const base = records[play + LANE_OF] << LANE_SHIFT;
    let key = 0;
    let check = 0;
    for (let rest = records[play + FILL], at = 4 * (play + TILES); rest !== 0; rest &= rest - 1) {
      const place = base + lowestBit(rest);
      const tile = ((place < firstDown ? place : twins[place]) << 7) | bytes[at++];
      key ^= mix(mix(0x243f6a88, tile), 0x13198a2e);
      check ^= mix(mix(mix(0x299f31d0, tile), 0x082efa98), tile);
    }
    this.key = key;
    this.check = check;
  }
}
