import { countBits, highestBit } from '../../../core/bits.js';
import { follow, type WordGraph } from '../lexicon/graph.js';
import { BLANKED, LARGEST_RACK } from '../rules/sizes.js';
import { tablesOf, type Ruleset } from '../rules/ruleset.js';
import type { Lanes } from './Lanes.js';
import type { PlayList } from './PlayList.js';
import { UNITS_PER_POINT } from './layout.js';
import type { Rack } from './Rack.js';

/**
 * GADDAG move generation (Gordon, 1994): from each anchor it extends left, then turns and extends
 * right. A play is found once, from the leftmost anchor that it covers, so the squares that it
 * fills left of that anchor have no cross-checks.
 */
export class Generator {
  /** By leave, what keeping those tiles is worth. */
  readonly leaveWorths = new Float64Array(1 << LARGEST_RACK);
  /** Every legal play found, kept or not. */
  count = 0;

  readonly #states: Int32Array;
  readonly #maskWords: number;
  readonly #tileValues: Int32Array;
  readonly #fullRack: number;
  readonly #bonus: number;
  readonly #lanes: Lanes;
  readonly #rack: Rack;
  readonly #list: PlayList;

  /** The tiles still on the rack: their counts by code, and their letters in two mask words. */
  readonly #counts = new Int32Array(BLANKED);
  readonly #masks = new Int32Array(2);
  #mostTiles = 0;
  #anchor = 0;
  /** The leftmost place that a play may fill. */
  #leftEnd = 0;
  /** The first empty place right of the anchor. */
  #rightStart = 0;
  /** How many of the tiles in the draft were placed going left. */
  #leftward = 0;
  /** 2 where one tile would form words both ways, and is already found as a play across. Otherwise 1. */
  #fewestTiles = 0;

  constructor(ruleset: Ruleset, graph: WordGraph, lanes: Lanes, rack: Rack, list: PlayList) {
    this.#states = graph.states;
    this.#maskWords = graph.maskWords;
    this.#tileValues = tablesOf(ruleset).values;
    this.#fullRack = ruleset.rackSize;
    this.#bonus = ruleset.bonus;
    this.#lanes = lanes;
    this.#rack = rack;
    this.#list = list;
  }

  /** Lists every play of up to so many tiles, and counts them. */
  search(anchors: Int32Array, anchorCount: number, mostTiles: number): void {
    const { counts, kinds, kindCount } = this.#rack;
    this.count = 0;
    this.#mostTiles = mostTiles;
    this.#counts.set(counts);
    this.#masks.fill(0);
    for (let kind = 0; kind < kindCount; kind++)
      if (kinds[kind] > 0) this.#masks[kinds[kind] >> 5] |= 1 << kinds[kind];
    for (let index = 0; index < anchorCount && mostTiles > 0; index++)
      this.#searchFrom(anchors[index]);
  }

  #searchFrom(anchor: number): void {
    const lanes = this.#lanes;
    const { letters, values } = lanes;
    this.#anchor = anchor;
    const isAlsoAcross = anchor >= lanes.firstDown && lanes.crossFactors[anchor] !== 0;
    this.#fewestTiles = isAlsoAcross ? 2 : 1;
    let sum = 0;
    if (letters[anchor - 1] !== 0) {
      for (let at = anchor - 1; letters[at] !== 0; at--) sum += values[at];
      this.#leftward = 0;
      this.#extend(anchor, 1, lanes.prefixArcs[anchor] >> 1, 0, this.#rack.whole, sum, 1, 0);
      return;
    }
    // Reading the tiles on the right first rules out most letters before any is tried.
    let at = anchor + 1;
    for (; letters[at] !== 0; at++) sum += values[at];
    this.#rightStart = at;
    this.#leftEnd = anchor - lanes.roomLeftOf(anchor, this.#mostTiles - 1);
    this.#extend(anchor, -1, lanes.suffixArcs[anchor] >> 1, 0, this.#rack.whole, sum, 1, 0);
  }

  /**
   * Tries each tile on an empty place, and recurses to the left (`step` -1) or the right (1). The
   * main word so far scores `sum * factor`, and the cross-words `crossing`.
   */
  #extend(
    place: number,
    step: number,
    state: number,
    placed: number,
    leave: number,
    sum: number,
    factor: number,
    crossing: number,
  ): void {
    const states = this.#states;
    const maskWords = this.#maskWords;
    const lanes = this.#lanes;
    const { letters, allowed } = lanes;
    const { strides } = this.#rack;
    const counts = this.#counts;
    const masks = this.#masks;
    const isLast = placed + 1 === this.#mostTiles;
    let next = place + step;
    let through = sum;
    for (; step > 0 && letters[next] !== 0; next++) through += lanes.values[next];
    // Pruning: recurse only if a tile on the rack could follow this letter, on the next place or,
    // once the word's start is reached, right of the anchor. This test reads one 32-bit mask, so
    // for an alphabet that needs two it is skipped.
    const isWide = maskWords > 1;
    const nextAllows =
      isLast || (step < 0 && next < this.#leftEnd)
        ? 0
        : allowed[2 * next] | (isWide ? allowed[2 * next + 1] : 0);
    const turnAllows =
      isLast || step > 0
        ? 0
        : allowed[2 * this.#rightStart] | (isWide ? allowed[2 * this.#rightStart + 1] : 0);

    for (let half = 0, arcs = state + maskWords; ; half++) {
      const mask = states[state + half];
      const onRack = masks[half];
      for (
        let rest = mask & allowed[2 * place + half] & (counts[0] > 0 ? -1 : onRack);
        rest !== 0;
      ) {
        const bit = highestBit(rest);
        rest ^= 1 << bit;
        const code = 32 * half + bit;
        let arc = states[arcs + countBits(mask & ~(-1 << bit))];
        for (let at = place + 1; at < next && arc !== 0; at++)
          arc = follow(states, maskWords, arc, letters[at]);
        if (arc === 0) continue;
        const onward = states[arc >> 1];
        const turned =
          turnAllows !== 0 && (onward & 1) === 1 ? states[(arc >> 1) + maskWords] >> 1 : 0;
        const nextLetters = isWide ? nextAllows : onward & nextAllows;
        const turnLetters = isWide && turned !== 0 ? turnAllows : states[turned] & turnAllows;

        // First the letter's own tile, and then a blank.
        for (let spent = ((onRack >>> bit) & 1) === 1 ? code : 0; counts[spent] > 0; spent = 0) {
          const stillOnRack = spent !== 0 && counts[spent] === 1 ? onRack ^ (1 << bit) : onRack;
          const playable = isWide ? -1 : stillOnRack | (counts[0] > (spent === 0 ? 1 : 0) ? -1 : 0);
          const nextLeave = leave - strides[spent];
          if (((arc & 1) | ((nextLetters | turnLetters) & playable)) !== 0) {
            const value = this.#tileValues[spent];
            const nextSum = through + value * lanes.letterFactors[place];
            const nextFactor = factor * lanes.wordFactors[place];
            const nextCrossing =
              crossing + lanes.crossBases[place] + value * lanes.crossFactors[place];
            this.#list.draft[placed] = spent === 0 ? code + BLANKED : code;
            if (step < 0) this.#leftward = placed + 1;
            if ((arc & 1) === 1)
              this.#record(placed + 1, nextLeave, nextSum * nextFactor + nextCrossing);
            counts[spent]--;
            masks[half] = stillOnRack;
            if ((turnLetters & playable) !== 0)
              this.#extend(
                this.#rightStart,
                1,
                turned,
                placed + 1,
                nextLeave,
                nextSum,
                nextFactor,
                nextCrossing,
              );
            if ((nextLetters & playable) !== 0)
              this.#extend(
                next,
                step,
                arc >> 1,
                placed + 1,
                nextLeave,
                nextSum,
                nextFactor,
                nextCrossing,
              );
            counts[spent]++;
            masks[half] = onRack;
          }
          if (spent === 0) break;
        }
      }
      if (half + 1 === maskWords) return;
      arcs += countBits(mask);
    }
  }

  #record(tiles: number, leave: number, wordScores: number): void {
    if (tiles < this.#fewestTiles) return;
    this.count++;
    const score = tiles === this.#fullRack ? wordScores + this.#bonus : wordScores;
    const worth = score * UNITS_PER_POINT + this.leaveWorths[leave];
    if (worth >= this.#list.floor)
      this.#list.add(this.#anchor, this.#leftward, tiles, leave, score, worth);
  }
}
