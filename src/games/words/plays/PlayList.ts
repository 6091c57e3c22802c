import type { WordPlay } from '../rules/position.js';
import type { Lanes } from './Lanes.js';
import { LANE_SHIFT } from './layout.js';

/** A play as the search found it. */
export interface FoundPlay {
  readonly move: WordPlay;
  readonly score: number;
  /** What the list is ranked by. */
  readonly worth: number;
  readonly leave: number;
}

// A play is five words. The first three hold its tile codes, a byte each, in the order in which
// the search placed them: leftward from the anchor, and then rightward.
const TILE_WORDS = 3;
const SHAPE = 3;
const LEAVE = 4;
const PLAY = 5;

/** A shape is `anchor << 8 | leftward tiles << 4 | all tiles`. */
const ANCHOR_SHIFT = 8;
const LEFTWARD_SHIFT = 4;
const COUNT_MASK = 15;

/** For a `top` above this, keeping every play is cheaper than keeping the best worths sorted. */
const MOST_TRACKED = 500;

/** The plays of one search, in typed arrays. No object is made until a play is asked for. */
export class PlayList {
  /** The tiles of the play that the search is building. */
  readonly draft = new Uint8Array(4 * TILE_WORDS);
  /** The cutoff: a play worth less cannot be among the best. It rises as better plays are added. */
  floor = -Infinity;
  length = 0;
  readonly #draftWords = new Int32Array(this.draft.buffer);
  #plays = new Int32Array(1024 * PLAY);
  /** Two a play: its score and its worth. */
  #numbers = new Float64Array(1024 * 2);
  /** The highest worths so far, descending. */
  readonly #best = new Float64Array(MOST_TRACKED);
  #tracked = 0;

  /** Starts anew, to keep the `top` best and all that tie with the last of them. */
  reset(top: number, floor: number): void {
    this.length = 0;
    this.floor = floor;
    this.#tracked = top <= MOST_TRACKED ? top : 0;
    this.#best.fill(floor, 0, this.#tracked);
  }

  /** Keeps the draft. Its worth must not be below the floor. */
  add(
    anchor: number,
    leftward: number,
    count: number,
    leave: number,
    score: number,
    worth: number,
  ): void {
    if (this.length * PLAY === this.#plays.length) this.#grow();
    const plays = this.#plays;
    const at = this.length * PLAY;
    plays[at] = this.#draftWords[0];
    plays[at + 1] = this.#draftWords[1];
    plays[at + 2] = this.#draftWords[2];
    plays[at + SHAPE] = (anchor << ANCHOR_SHIFT) | (leftward << LEFTWARD_SHIFT) | count;
    plays[at + LEAVE] = leave;
    this.#numbers[2 * this.length] = score;
    this.#numbers[2 * this.length++ + 1] = worth;
    if (this.#tracked === 0) return;
    const best = this.#best;
    let rank = this.#tracked - 1;
    for (; rank > 0 && best[rank - 1] < worth; rank--) best[rank] = best[rank - 1];
    best[rank] = worth;
    this.floor = best[this.#tracked - 1];
  }

  /** The numbers of the plays that are still among the best, best first. */
  ranking(): number[] {
    const worthOf = (index: number): number => this.#numbers[2 * index + 1];
    const kept: number[] = [];
    for (let index = 0; index < this.length; index++)
      if (worthOf(index) >= this.floor) kept.push(index);
    return kept.sort((a, b) => worthOf(b) - worthOf(a));
  }

  /** The first play of those that are worth the most, or -1 if there is none. */
  best(): number {
    const numbers = this.#numbers;
    let best = -1;
    for (let index = 0; index < this.length; index++)
      if (best < 0 || numbers[2 * index + 1] > numbers[2 * best + 1]) best = index;
    return best;
  }

  scoreOf(index: number): number {
    return this.#numbers[2 * index];
  }

  leaveOf(index: number): number {
    return this.#plays[index * PLAY + LEAVE];
  }

  laneOf(index: number): number {
    return this.#plays[index * PLAY + SHAPE] >> (ANCHOR_SHIFT + LANE_SHIFT);
  }

  /** Writes a play's tile codes from the left, and returns the mask of the places that it fills. */
  unpack(index: number, { letters }: Lanes, codes: Uint8Array): number {
    const at = index * PLAY;
    const shape = this.#plays[at + SHAPE];
    const leftward = (shape >> LEFTWARD_SHIFT) & COUNT_MASK;
    let fill = 0;
    let place = (shape >> ANCHOR_SHIFT) - Math.max(0, leftward - 1);
    for (let nth = 0; nth < (shape & COUNT_MASK); nth++, place++) {
      while (letters[place] !== 0) place++;
      const byte = nth < leftward ? leftward - 1 - nth : nth;
      codes[nth] = this.#plays[at + (byte >> 2)] >>> (8 * (byte & 3));
      fill |= 1 << place;
    }
    return fill;
  }

  read(index: number, lanes: Lanes): FoundPlay {
    const fill = this.unpack(index, lanes, this.draft);
    return {
      move: lanes.playOf(this.laneOf(index), fill, this.draft, 0),
      score: this.scoreOf(index),
      worth: this.#numbers[2 * index + 1],
      leave: this.leaveOf(index),
    };
  }

  #grow(): void {
    const plays = new Int32Array(2 * this.#plays.length);
    const numbers = new Float64Array(2 * this.#numbers.length);
    plays.set(this.#plays);
    numbers.set(this.#numbers);
    this.#plays = plays;
    this.#numbers = numbers;
  }
}
