import type { Lanes } from '../../plays/Lanes.js';
import { LANE_SHIFT, LEAVES } from '../../plays/layout.js';
import type { Hand } from './Hand.js';
import { FILL, LANE_OF, PASS, SCORE, SPENT, type PlayStack } from './PlayStack.js';

// These weights were tuned for the fewest nodes in a proof. Shares are in 256ths.
/** Beyond their face value, the cost of tiles that have no play. */
const STUCK_COST = 14;
/** A subrack that needs two turns to go out gets this share of their scores, less this cost. */
const TWO_TURN_SHARE = 170;
const EXTRA_TURN_COST = 8;
const KEPT_TILE_COST = 4;
/** A reply hurts more if the mover cannot go out after it. */
const SLOW_DANGER_SHARE = 294;
/** For keeping tiles that can go out in one place, which may be blocked, or in two. */
const ONE_OUT = 10;
const TWO_OUTS = 35;

/**
 * For move ordering: what each subrack might still score, from the plays that it has on the board
 * now. Above all it favours keeping tiles that can go out next turn in two separate places, since the
 * opponent can block only one.
 */
export class RackEstimates {
  /** By part of the hand. */
  readonly values = new Int32Array(LEAVES);
  /** By part, its three best plays that keep out of each other's way. */
  readonly #firsts = new Int32Array(LEAVES);
  readonly #seconds = new Int32Array(LEAVES);
  readonly #thirds = new Int32Array(LEAVES);
  readonly #playable = new Int32Array(LEAVES);
  readonly #lanes: Lanes;
  readonly #stack: PlayStack;

  constructor(lanes: Lanes, stack: PlayStack) {
    this.#lanes = lanes;
    this.#stack = stack;
  }

  /** Reads a list of this rack's plays. A side that is `isAlone` on the board loses nothing by taking more turns. */
  load(hand: Hand, rack: number, from: number, to: number, isAlone = false): void {
    const { records } = this.#stack;
    const { values } = this;
    const firsts = this.#firsts;
    const playable = this.#playable;
    const parts = hand.partsOf(rack);
    this.#findBestPlays(parts, from, to);
    let playableCount = 0;
    values[0] = 0;
    for (const part of parts) {
      let estimate = -hand.worths[part] - STUCK_COST;
      for (let each = 0; each < playableCount; each++) {
        const first = playable[each];
        if (!hand.holds(part, first)) continue;
        const both = records[firsts[first] + SCORE] + values[part - first];
        estimate = Math.max(
          estimate,
          isAlone ? both : ((both * TWO_TURN_SHARE) >> 8) - EXTRA_TURN_COST,
        );
      }
      if (firsts[part] !== PASS) {
        playable[playableCount++] = part;
        estimate = Math.max(estimate, records[firsts[part] + SCORE]);
      }
      values[part] = estimate;
    }
    this.#stack.work += to - from + ((parts.length * playableCount) >> 1);
  }

  /** A guess at the value of a play that keeps `left`, where the best reply is worth `danger`. */
  guess(play: number, hand: Hand, left: number, danger: number): number {
    const { records } = this.#stack;
    const third = this.#thirds[left];
    let first = this.#firsts[left];
    let second = this.#seconds[left];
    for (let next = third; first !== PASS && this.#areNear(play, first); next = PASS) {
      first = second;
      second = next;
    }
    if (second !== PASS && this.#areNear(play, second)) second = second === third ? PASS : third;
    const now = records[play + SCORE] - KEPT_TILE_COST * hand.sizes[left];
    if (first === PASS) return now + this.values[left] - ((danger * SLOW_DANGER_SHARE) >> 8);
    const top = records[first + SCORE];
    const out = second === PASS ? top + ONE_OUT : ((top + records[second + SCORE]) >> 1) + TWO_OUTS;
    return now + out - danger;
  }

  #findBestPlays(parts: readonly number[], from: number, to: number): void {
    const { records, plays } = this.#stack;
    const firsts = this.#firsts;
    const seconds = this.#seconds;
    const thirds = this.#thirds;
    for (const part of parts) firsts[part] = seconds[part] = thirds[part] = PASS;
    for (let index = from; index < to; index++) {
      const play = plays[index];
      const spent = records[play + SPENT];
      if (records[play + SCORE] >= records[firsts[spent] + SCORE]) firsts[spent] = play;
    }
    for (let index = from; index < to; index++) {
      const play = plays[index];
      const spent = records[play + SPENT];
      const score = records[play + SCORE];
      if (score < records[thirds[spent] + SCORE] || this.#areNear(play, firsts[spent])) continue;
      const second = seconds[spent];
      const isApart = second !== PASS && !this.#areNear(play, second);
      const isSecond = score >= records[second + SCORE];
      if (isSecond) seconds[spent] = play;
      if (isApart) thirds[spent] = isSecond ? second : play;
    }
  }

  /** Roughly, whether either play could get in the other's way. */
  #areNear(one: number, other: number): boolean {
    const { records } = this.#stack;
    const rows = this.#lanes.firstDown >> LANE_SHIFT;
    const lane = records[one + LANE_OF];
    const otherLane = records[other + LANE_OF];
    const fill = records[one + FILL];
    const otherFill = records[other + FILL];
    if (lane === otherLane) return ((fill | (fill << 1) | (fill >> 1)) & otherFill) !== 0;
    if (lane < rows === otherLane < rows)
      return Math.abs(lane - otherLane) === 1 && (fill & otherFill) !== 0;
    const at = 7 << (otherLane < rows ? otherLane : otherLane - rows);
    const otherAt = 7 << (lane < rows ? lane : lane - rows);
    return (fill & at) !== 0 && (otherFill & otherAt) !== 0;
  }
}
