import { highestBit, lowestBit } from '../../../../core/bits.js';
import type { Lanes } from '../../plays/Lanes.js';
import { LANE_SHIFT } from '../../plays/layout.js';
import type { Hand } from './Hand.js';
import { RackEstimates } from './RackEstimates.js';
import { FILL, LANE_OF, SCORE, SPENT, type PlayStack } from './PlayStack.js';

const MOST_THREATS = 12;
/** Puts every reply that goes out ahead of all that do not. */
const GOING_OUT = 1 << 28;
/** A reply's danger is its score, plus this many 256ths of the estimate for the tiles that it keeps. */
const FOLLOW_UP_SHARE = 38;

/** The other side's best replies as the board stands, and the squares on which a tile spoils each. */
export class Threats {
  /** The most dangerous first. */
  readonly plays = new Int32Array(MOST_THREATS);
  /** By threat, a guess at what it is worth to them. One more stands for all that are not listed. */
  readonly dangers = new Int32Array(MOST_THREATS + 1);
  count = 0;
  readonly #lanes: Lanes;
  readonly #stack: PlayStack;
  readonly #estimates: RackEstimates;
  /** By place, a bit for each threat that a tile there would block or change. */
  readonly #blocks: Int32Array;
  readonly #marked: Int32Array;
  #markedCount = 0;

  constructor(lanes: Lanes, stack: PlayStack) {
    this.#lanes = lanes;
    this.#stack = stack;
    this.#estimates = new RackEstimates(lanes, stack);
    this.#blocks = new Int32Array(lanes.letters.length);
    this.#marked = new Int32Array(lanes.letters.length);
  }

  /** Reads the other side's list of plays. */
  load(hand: Hand, rack: number, from: number, to: number): void {
    const { records, plays: listed } = this.#stack;
    const { plays, dangers } = this;
    const { values } = this.#estimates;
    let hasOut = false;
    for (let index = from; index < to && !hasOut; index++)
      hasOut = records[listed[index] + SPENT] === rack;
    const share = hasOut ? 0 : FOLLOW_UP_SHARE;
    if (!hasOut) this.#estimates.load(hand, rack, from, to);
    let count = 0;
    for (let index = from; index < to; index++) {
      const play = listed[index];
      const left = rack - records[play + SPENT];
      const danger = records[play + SCORE] + (left === 0 ? GOING_OUT : (values[left] * share) >> 8);
      if (count === MOST_THREATS && danger <= dangers[count - 1]) continue;
      // Of plays on the same squares only the best is kept, since what blocks one blocks all.
      let rank = this.#rankOnSquaresOf(play, count);
      if (rank < count && danger <= dangers[rank]) continue;
      if (rank === count) rank = count < MOST_THREATS ? count++ : count - 1;
      for (; rank > 0 && dangers[rank - 1] < danger; rank--) {
        dangers[rank] = dangers[rank - 1];
        plays[rank] = plays[rank - 1];
      }
      dangers[rank] = danger;
      plays[rank] = play;
    }
    this.count = count;
    dangers[count] = count === MOST_THREATS ? dangers[count - 1] : (values[rack] * share) >> 8;
    for (let index = 0; index < this.#markedCount; index++) this.#blocks[this.#marked[index]] = 0;
    this.#markedCount = 0;
    for (let rank = 0; rank < count; rank++) this.#markZone(plays[rank], 1 << rank);
  }

  /** The rank of the worst threat that this play leaves as it is, or `count` if it spoils them all. */
  worstAfter(play: number): number {
    const { records } = this.#stack;
    const base = records[play + LANE_OF] << LANE_SHIFT;
    let blocked = 0;
    for (let rest = records[play + FILL]; rest !== 0; rest &= rest - 1)
      blocked |= this.#blocks[base + lowestBit(rest)];
    return lowestBit(~blocked);
  }

  #rankOnSquaresOf(play: number, count: number): number {
    const { records } = this.#stack;
    for (let rank = 0; rank < count; rank++) {
      const other = this.plays[rank];
      if (
        records[other + FILL] === records[play + FILL] &&
        records[other + LANE_OF] === records[play + LANE_OF]
      )
        return rank;
    }
    return count;
  }

  /** A play stands as long as its own squares and those at the ends of its words stay empty. */
  #markZone(play: number, bit: number): void {
    const { records } = this.#stack;
    const { twins } = this.#lanes;
    const base = records[play + LANE_OF] << LANE_SHIFT;
    const fill = records[play + FILL];
    this.#markEnd(base + lowestBit(fill), -1, bit);
    this.#markEnd(base + highestBit(fill), 1, bit);
    for (let rest = fill; rest !== 0; rest &= rest - 1) {
      const twin = twins[base + lowestBit(rest)];
      this.#mark(twin, bit);
      this.#markEnd(twin, -1, bit);
      this.#markEnd(twin, 1, bit);
    }
  }

  #markEnd(place: number, step: number, bit: number): void {
    const { letters, twins } = this.#lanes;
    let end = place + step;
    while (letters[end] !== 0) end += step;
    if (twins[end] !== 0) this.#mark(end, bit);
  }

  #mark(place: number, bit: number): void {
    const blocks = this.#blocks;
    const twin = this.#lanes.twins[place];
    if (blocks[place] === 0) {
      this.#marked[this.#markedCount++] = place;
      this.#marked[this.#markedCount++] = twin;
    }
    blocks[twin] = blocks[place] |= bit;
  }
}
