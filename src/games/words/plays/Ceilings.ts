import type { Lexicon } from '../lexicon/Lexicon.js';
import { LARGEST_RACK, tablesOf, type Ruleset } from '../rules/ruleset.js';
import { AnagramFilter, SIGNATURES } from './anagram-filter.js';
import { UNITS_PER_POINT } from './Generator.js';
import type { Lanes } from './Lanes.js';
import type { Rack } from './Rack.js';

const LEAVES = 1 << LARGEST_RACK;
const COUNTS = LARGEST_RACK + 1;

/**
 * Upper bounds on the worth of the plays from each anchor, by how many tiles they use. A span of
 * squares is taken to get the rack's highest values on its highest multipliers, and the best leave
 * whose played tiles could spell a word with the tiles in the span. No real play can beat that.
 */
export class Ceilings {
  /** `COUNTS` an anchor: by number of tiles, the bound. */
  readonly #bounds: Float64Array;
  readonly #ruleset: Ruleset;
  readonly #lanes: Lanes;
  readonly #rack: Rack;
  readonly #leaveWorths: Float64Array;
  readonly #filter: AnagramFilter;

  /** The rack's values, descending. */
  readonly #values = new Int32Array(COUNTS);
  /** `LEAVES` for each number of tiles played: the leaves that go with it. */
  readonly #leavesByCount = new Int32Array(COUNTS * LEAVES);
  readonly #leaveCounts = new Int32Array(COUNTS);
  /** By leave: how many tiles are played, how many of them blanks, and the others' signature. */
  readonly #played = new Int32Array(LEAVES);
  readonly #playedBlanks = new Int32Array(LEAVES);
  readonly #playedSignatures = new Int32Array(LEAVES);
  /** By number of tiles played: the best leave's worth, and the same with no board tile to help. */
  readonly #bestLeaves = new Float64Array(COUNTS);
  readonly #bestLeavesAlone = new Float64Array(COUNTS);
  /** The span being measured: its empty places, and what each multiplies its tile by. */
  readonly #places = new Int32Array(COUNTS);
  readonly #multipliers = new Float64Array(COUNTS);

  constructor(
    ruleset: Ruleset,
    lexicon: Lexicon,
    lanes: Lanes,
    rack: Rack,
    leaveWorths: Float64Array,
  ) {
    this.#bounds = new Float64Array(lanes.anchors.length * COUNTS);
    this.#ruleset = ruleset;
    this.#lanes = lanes;
    this.#rack = rack;
    this.#leaveWorths = leaveWorths;
    this.#filter = new AnagramFilter(lexicon);
  }

  /** Call after the rack and its leaves' worths are loaded. */
  prepare(): void {
    const { kinds, counts, strides, whole, size } = this.#rack;
    const { values } = tablesOf(this.#ruleset);
    this.#values.set(
      kinds.flatMap((code) => Array<number>(counts[code]).fill(values[code])).sort((a, b) => b - a),
    );
    const played = this.#played;
    played[whole] = this.#playedBlanks[whole] = this.#playedSignatures[whole] = 0;
    this.#leaveCounts.fill(0);
    this.#bestLeaves.fill(-Infinity);
    // Each leave is a larger one less one tile, of the highest kind that it does not keep whole.
    for (let kind = 0, leave = whole - 1; leave >= 0; leave--) {
      if (kind + 1 < kinds.length && whole - leave >= strides[kinds[kind + 1]]) kind++;
      const code = kinds[kind];
      const larger = leave + strides[code];
      const count = (played[leave] = played[larger] + 1);
      this.#playedBlanks[leave] = this.#playedBlanks[larger] + Number(code === 0);
      this.#playedSignatures[leave] =
        this.#playedSignatures[larger] + (code === 0 ? 0 : SIGNATURES[code]);
      this.#leavesByCount[count * LEAVES + this.#leaveCounts[count]++] = leave;
      this.#bestLeaves[count] = Math.max(this.#bestLeaves[count], this.#leaveWorths[leave]);
    }
    for (let count = 1; count <= size; count++)
      this.#bestLeavesAlone[count] = this.#bestSpelling(count, 0, -Infinity);
  }

  /** Works out the anchor's bounds, and gives the highest. Below `floor` they may be too low. */
  measure(index: number, floor: number): number {
    const lanes = this.#lanes;
    const { letters, values, wordFactors, crossBases } = lanes;
    const { size } = this.#rack;
    const anchor = lanes.anchors[index];
    const bounds = this.#bounds;
    for (let count = 1; count <= size; count++) bounds[index * COUNTS + count] = -Infinity;
    if (!this.#fits(anchor)) return -Infinity;

    let highest = -Infinity;
    let prefixSum = 0;
    let prefixSignature = 0;
    for (let at = anchor - 1; letters[at] !== 0; at--) {
      prefixSum += values[at];
      prefixSignature = (prefixSignature + SIGNATURES[letters[at]]) | 0;
    }
    for (let first = anchor - lanes.roomLeftOf(anchor, size - 1); first <= anchor; first++) {
      let sum = prefixSum;
      let signature = prefixSignature;
      let hasThrough = letters[anchor - 1] !== 0;
      let factor = 1;
      let crossing = 0;
      for (let place = first, count = 0; count < size && this.#fits(place);) {
        this.#places[count++] = place;
        factor *= wordFactors[place];
        crossing += crossBases[place];
        for (place++; letters[place] !== 0; place++) {
          sum += values[place];
          signature = (signature + SIGNATURES[letters[place]]) | 0;
          hasThrough = true;
        }
        if (place <= anchor) continue;
        const known = Math.max(floor - 1, bounds[index * COUNTS + count]);
        const bestLeave = hasThrough ? this.#bestLeaves[count] : this.#bestLeavesAlone[count];
        if (bestLeave === -Infinity) continue;
        const score =
          UNITS_PER_POINT * (sum * factor + crossing + this.#mostFromTiles(count, factor));
        if (score + bestLeave <= known) continue;
        const bound =
          score + (hasThrough ? this.#bestSpelling(count, signature, known - score) : bestLeave);
        if (bound <= known) continue;
        bounds[index * COUNTS + count] = bound;
        highest = Math.max(highest, bound);
      }
    }
    return highest;
  }

  /** The most tiles that a play from a measured anchor can use and still reach the floor. */
  mostTiles(index: number, floor: number): number {
    let count = this.#rack.size;
    while (count > 0 && this.#bounds[index * COUNTS + count] < floor) count--;
    return count;
  }

  #fits(place: number): boolean {
    const { allowed } = this.#lanes;
    const { counts, masks } = this.#rack;
    if (counts[0] > 0) return (allowed[2 * place] | allowed[2 * place + 1]) !== 0;
    return ((allowed[2 * place] & masks[0]) | (allowed[2 * place + 1] & masks[1])) !== 0;
  }

  /** The most that new tiles can add on the span's first `count` places, with the bonus. */
  #mostFromTiles(count: number, factor: number): number {
    const { letterFactors, crossFactors } = this.#lanes;
    const multipliers = this.#multipliers;
    for (let index = 0; index < count; index++) {
      const place = this.#places[index];
      const multiplier = letterFactors[place] * factor + crossFactors[place];
      let at = index;
      for (; at > 0 && multipliers[at - 1] < multiplier; at--)
        multipliers[at] = multipliers[at - 1];
      multipliers[at] = multiplier;
    }
    let most = count === this.#ruleset.rackSize ? this.#ruleset.bonus : 0;
    for (let index = 0; index < count; index++) most += multipliers[index] * this.#values[index];
    return most;
  }

  /** The best worth above `least` of a leave whose played tiles may spell a word with these. */
  #bestSpelling(count: number, signature: number, least: number): number {
    let best = least;
    for (let index = 0; index < this.#leaveCounts[count]; index++) {
      const leave = this.#leavesByCount[count * LEAVES + index];
      const worth = this.#leaveWorths[leave];
      if (worth > best && this.#maySpell(leave, (signature + this.#playedSignatures[leave]) | 0))
        best = worth;
    }
    return best;
  }

  #maySpell(leave: number, signature: number): boolean {
    const blanks = this.#playedBlanks[leave];
    if (blanks !== 1) return blanks > 1 || this.#filter.maySpell(signature);
    for (let code = 1; code <= this.#ruleset.tiles.length; code++) {
      if (this.#filter.maySpell((signature + SIGNATURES[code]) | 0)) return true;
    }
    return false;
  }
}
