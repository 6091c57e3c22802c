import { highestBit, lowestBit } from '../../../../core/bits.js';
import type { Lanes } from '../../plays/Lanes.js';
import { LANE_SHIFT, LEAVES } from '../../plays/layout.js';
import type { Hand } from './Hand.js';
import { FILL, LANE_OF, SCORE, SPENT, TILES, type PlayStack } from './PlayStack.js';

/**
 * A side whose opponent is stuck can play out a tile at a time, in millions of ways, and most of that
 * search would go on the last tile. This bounds what the last tile can score without making the play before.
 */
export class LastTile {
  readonly #lanes: Lanes;
  readonly #stack: PlayStack;
  readonly #tileValues: Int32Array;
  /** By part of the hand, its top score as the board stands. */
  readonly #topScores = new Int32Array(LEAVES);
  /** The last tile: its value, and two mask words of the letters that it can show. */
  #value = 0;
  #low = 0;
  #high = 0;

  constructor(lanes: Lanes, stack: PlayStack, tileValues: Int32Array) {
    this.#lanes = lanes;
    this.#stack = stack;
    this.#tileValues = tileValues;
  }

  /** Reads a list of this rack's plays. */
  load(hand: Hand, rack: number, from: number, to: number): void {
    const { records, plays } = this.#stack;
    const topScores = this.#topScores;
    for (const part of hand.partsOf(rack)) topScores[part] = 0;
    for (let index = from; index < to; index++) {
      const spent = records[plays[index] + SPENT];
      topScores[spent] = Math.max(topScores[spent], records[plays[index] + SCORE]);
    }
  }

  /**
   * The most that the one tile `left` can score after this play: where it can go now, or at the end of
   * one of the play's words, whether or not that makes a word.
   */
  mostAfter(play: number, hand: Hand, left: number): number {
    const { records, bytes } = this.#stack;
    const { twins, values } = this.#lanes;
    const base = records[play + LANE_OF] << LANE_SHIFT;
    const fill = records[play + FILL];
    this.#value = hand.worths[left];
    this.#low = hand.playable(left, 0);
    this.#high = hand.playable(left, 1);
    const first = base + lowestBit(fill);
    const last = base + highestBit(fill);
    let most = this.#topScores[left];
    let sum = 0;
    for (let place = first, at = 4 * (play + TILES); place <= last; place++) {
      const isNew = ((fill >> place) & 1) === 1;
      const value = isNew ? this.#tileValues[bytes[at++]] : values[place];
      if (isNew) most = Math.max(most, this.#atEnds(twins[place], twins[place], value));
      sum += value;
    }
    return Math.max(most, this.#atEnds(first, last, sum));
  }

  /** At either end of the word that would run through these places, whose own tiles add up to `inner`. */
  #atEnds(first: number, last: number, inner: number): number {
    const { letters, values } = this.#lanes;
    let sum = inner;
    let left = first - 1;
    let right = last + 1;
    for (; letters[left] !== 0; left--) sum += values[left];
    for (; letters[right] !== 0; right++) sum += values[right];
    return Math.max(this.#scoreAt(left, -1, sum), this.#scoreAt(right, 1, sum));
  }

  #scoreAt(place: number, step: number, beside: number): number {
    const { allowed, letters, values, letterFactors, wordFactors, crossBases, crossFactors } =
      this.#lanes;
    if (((allowed[2 * place] & this.#low) | (allowed[2 * place + 1] & this.#high)) === 0) return 0;
    let sum = beside + this.#value * letterFactors[place];
    for (let at = place + step; letters[at] !== 0; at += step) sum += values[at];
    return sum * wordFactors[place] + crossBases[place] + this.#value * crossFactors[place];
  }
}
