import { countBits, highestBit, lowestBit } from '../../../../core/bits.js';
import { follow, type WordGraph } from '../../lexicon/graph.js';
import type { Lanes } from '../../plays/Lanes.js';
import { LANE_SHIFT } from '../../plays/layout.js';
import { BLANKED } from '../../rules/sizes.js';
import { tablesOf, type Ruleset } from '../../rules/ruleset.js';
import { UNBOUNDED } from './TranspositionTable.js';
import type { Hand } from './Hand.js';

// A play is the offset of its record, which holds:
/** its lane, */
export const LANE_OF = 0;
/** the places that it fills there, as a mask, */
export const FILL = 1;
export const SCORE = 2;
/** the subrack that it spends, as `Hand` numbers them, */
export const SPENT = 3;
/** that subrack's entry in `Hand.fields`, */
const NEEDS = 4;
/** and its tile codes from the left, a byte each. */
export const TILES = 5;
const RECORD = 8;

/** The record at offset 0 is all zeros: it fills nothing, and scores nothing. */
export const PASS = 0;

const SATISFIED = -UNBOUNDED;
/** Trying the tiles on one place takes as long as reading so many listed plays. */
const WORK_A_PLACE = 16;

export function grown(array: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(2 * array.length);
  larger.set(array);
  return larger;
}

/**
 * The lists of plays along a line of search. A move changes only a few squares, so each list is an
 * earlier one, less the plays that cover those squares, plus the plays found anew from them.
 */
export class PlayStack {
  records = new Int32Array(1024 * RECORD);
  /** The same memory as `records`. */
  bytes = new Uint8Array(this.records.buffer);
  /** The lists, end to end. */
  plays = new Int32Array(4096);
  playCount = 0;
  recordEnd = RECORD;
  /** A measure of the time taken that is the same on every run: a unit for each play read. */
  work = 0;

  readonly #lanes: Lanes;
  readonly #states: Int32Array;
  readonly #maskWords: number;
  readonly #tileValues: Int32Array;
  readonly #fullRack: number;
  readonly #bonus: number;
  /** By a place's bit, the tile that the play being built has there. */
  readonly #draft = new Uint8Array(32);
  #hand!: Hand;
  #rack = 0;
  /** A play that goes out for this many points is a cut-off. `SATISFIED` once one is found. */
  #enough = 0;
  #anchor = 0;
  /** The lane's other anchors, on the left. A play that covers one is found from there. */
  #barred = 0;
  #rightStart = 0;

  constructor(ruleset: Ruleset, graph: WordGraph, lanes: Lanes) {
    this.#lanes = lanes;
    this.#states = graph.states;
    this.#maskWords = graph.maskWords;
    this.#tileValues = tablesOf(ruleset).values;
    this.#fullRack = ruleset.rackSize;
    this.#bonus = ruleset.bonus;
  }

  clear(): void {
    this.playCount = 0;
    this.recordEnd = RECORD;
  }

  /** Records a play that is on no list. */
  append(lane: number, fill: number, codes: Uint8Array, score: number, spent: number): number {
    const play = this.#newRecord(lane, fill, score, spent);
    this.bytes.set(codes, 4 * (play + TILES));
    return play;
  }

  /** A quick hash, to know a play again in another list. Two plays may share one. */
  signatureOf(play: number): number {
    const { records } = this;
    const summary =
      (records[play + SCORE] << 18) ^ (records[play + SPENT] << 6) ^ records[play + LANE_OF];
    return Math.imul(records[play + FILL], 0x2c1b3c6d) ^ summary ^ (records[play + TILES] << 26);
  }

  /** Appends every play of a whole hand in one lane. */
  listLane(hand: Hand, lane: number): void {
    this.#hand = hand;
    this.#rack = hand.whole;
    this.#enough = UNBOUNDED;
    this.#searchLane(lane, this.#lanes.anchorsIn(lane));
  }

  /**
   * Appends the plays of this rack after a `make`, given the list from before it. It may stop short
   * once the list has a play that goes out for `enough` points.
   */
  update(hand: Hand, rack: number, from: number, to: number, enough = UNBOUNDED): void {
    while (this.playCount + to - from > this.plays.length) this.plays = grown(this.plays);
    const { records, plays } = this;
    const { touched } = this.#lanes;
    const { spareBits } = hand;
    const held = hand.fields[rack] | spareBits;
    let count = this.playCount;
    for (let index = from; index < to; index++) {
      const play = plays[index];
      const lacking = ~(held - records[play + NEEDS]) & spareBits;
      plays[count] = play;
      count += (lacking | (touched[records[play + LANE_OF]] & records[play + FILL])) === 0 ? 1 : 0;
    }
    this.work += to - from;
    this.playCount = count;
    this.#hand = hand;
    this.#rack = rack;
    this.#enough = enough;
    for (let lane = 0; lane < touched.length; lane++)
      if (touched[lane] !== 0) this.#searchLane(lane, touched[lane]);
  }

  #searchLane(lane: number, anchors: number): void {
    const { letters, values, allowed, suffixArcs } = this.#lanes;
    const hand = this.#hand;
    const rack = this.#rack;
    const low = hand.playable(rack, 0);
    const high = hand.playable(rack, 1);
    for (let rest = anchors; rest !== 0 && this.#enough !== SATISFIED; rest &= rest - 1) {
      const anchor = (lane << LANE_SHIFT) + lowestBit(rest);
      if (((allowed[2 * anchor] & low) | (allowed[2 * anchor + 1] & high)) === 0) continue;
      let sum = 0;
      let right = anchor + 1;
      for (; letters[right] !== 0; right++) sum += values[right];
      this.#anchor = anchor;
      this.#barred = anchors;
      this.#rightStart = right;
      this.#extend(anchor, -1, suffixArcs[anchor] >> 1, rack, 0, sum, 1, 0);
    }
  }

  /**
   * Tries each tile on an empty place, and goes on by `step`: left from the anchor, and then right.
   * The main word so far scores `sum * factor`, and the crossing words `crossing`.
   */
  #extend(
    place: number,
    step: number,
    state: number,
    rack: number,
    fill: number,
    sum: number,
    factor: number,
    crossing: number,
  ): void {
    this.work += WORK_A_PLACE;
    const states = this.#states;
    const maskWords = this.#maskWords;
    const lanes = this.#lanes;
    const { letters, allowed } = lanes;
    const hand = this.#hand;
    const { strides, fields } = hand;
    const blankField = hand.fieldMasks[0];
    const hasBlank = (fields[rack] & blankField) !== 0;
    let next = place + step;
    let through = sum;
    for (; letters[next] !== 0; next += step) through += lanes.values[next];
    const isWide = maskWords > 1;
    const mayGoOn = step > 0 || ((this.#barred >> next) & 1) === 0;
    const nextAllows = mayGoOn ? allowed[2 * next] | (isWide ? allowed[2 * next + 1] : 0) : 0;
    const turn = this.#rightStart;
    const turnAllows = step > 0 ? 0 : allowed[2 * turn] | (isWide ? allowed[2 * turn + 1] : 0);
    const nextFill = fill | (1 << place);
    const nextFactor = factor * lanes.wordFactors[place];

    for (let half = 0, arcs = state + maskWords; half < maskWords; half++) {
      const mask = states[state + half];
      const onRack = hand.letters[2 * rack + half];
      for (let rest = mask & allowed[2 * place + half] & (hasBlank ? -1 : onRack); rest !== 0;) {
        const bit = highestBit(rest);
        rest ^= 1 << bit;
        const code = 32 * half + bit;
        let arc = states[arcs + countBits(mask & ~(-1 << bit))];
        for (let at = place + step; at !== next && arc !== 0; at += step)
          arc = follow(states, maskWords, arc, letters[at]);
        if (arc === 0) continue;
        const onward = states[arc >> 1];
        const turned =
          turnAllows !== 0 && (onward & 1) === 1 ? states[(arc >> 1) + maskWords] >> 1 : 0;
        // As in `Generator`, only letters that some tile could follow are followed up.
        const nextLetters = isWide ? nextAllows : onward & nextAllows;
        const turnLetters = isWide && turned !== 0 ? turnAllows : states[turned] & turnAllows;

        // First the letter's own tile, and then a blank.
        for (let spent = ((onRack >>> bit) & 1) === 1 ? code : 0; ; spent = 0) {
          const left = rack - strides[spent];
          const isOpen = left !== 0 && (isWide || (fields[left] & blankField) !== 0);
          const playable = isOpen ? -1 : hand.letters[2 * left];
          if (((arc & 1) | ((nextLetters | turnLetters) & playable)) !== 0) {
            const value = this.#tileValues[spent];
            const nextSum = through + value * lanes.letterFactors[place];
            const nextCrossing =
              crossing + lanes.crossBases[place] + value * lanes.crossFactors[place];
            this.#draft[place & 31] = spent === 0 ? code + BLANKED : code;
            if ((arc & 1) === 1) this.#record(nextFill, left, nextSum * nextFactor + nextCrossing);
            if ((turnLetters & playable) !== 0)
              this.#extend(turn, 1, turned, left, nextFill, nextSum, nextFactor, nextCrossing);
            if ((nextLetters & playable) !== 0)
              this.#extend(next, step, arc >> 1, left, nextFill, nextSum, nextFactor, nextCrossing);
          }
          if (spent === 0 || !hasBlank) break;
        }
      }
      if (isWide) arcs += countBits(mask);
    }
  }

  #record(fill: number, left: number, wordScores: number): void {
    const anchor = this.#anchor;
    const lanes = this.#lanes;
    const spent = this.#rack - left;
    const size = this.#hand.sizes[spent];
    // A lone tile that forms words both ways is left to the lane across.
    if (size === 1 && anchor >= lanes.firstDown && lanes.crossFactors[anchor] !== 0) return;
    if (this.#hand.known) {
      this.work += WORK_A_PLACE;
      if (!this.#hand.known.admits(anchor >> LANE_SHIFT, fill, this.#draft)) return;
    }
    if (this.playCount === this.plays.length) this.plays = grown(this.plays);
    const score = size === this.#fullRack ? wordScores + this.#bonus : wordScores;
    if (left === 0 && score >= this.#enough) this.#enough = SATISFIED;
    const play = this.#newRecord(anchor >> LANE_SHIFT, fill, score, spent);
    const { bytes } = this;
    this.records[play + NEEDS] = this.#hand.fields[spent];
    for (let rest = fill, at = 4 * (play + TILES); rest !== 0; rest &= rest - 1)
      bytes[at++] = this.#draft[lowestBit(rest)];
    this.plays[this.playCount++] = play;
  }

  #newRecord(lane: number, fill: number, score: number, spent: number): number {
    const play = this.recordEnd;
    if (play === this.records.length) {
      this.records = grown(this.records);
      this.bytes = new Uint8Array(this.records.buffer);
    }
    const { records } = this;
    records[play + LANE_OF] = lane;
    records[play + FILL] = fill;
    records[play + SCORE] = score;
    records[play + SPENT] = spent;
    this.recordEnd = play + RECORD;
    return play;
  }
}
