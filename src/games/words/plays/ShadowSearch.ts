import { lowestBit } from '../../../core/bits.js';
import { LARGEST_RACK, type Ruleset } from '../rules/ruleset.js';
import { SIGNATURES, type Anagrams } from './Anagrams.js';
import { RackCrossChecks } from './RackCrossChecks.js';
import { UNITS_PER_POINT, type PlayList } from './PlayList.js';
import type { Lanes } from './Lanes.js';
import { LEAVES, type Rack } from './Rack.js';
import { SpanFiller } from './SpanFiller.js';
import { SpanQueue } from './SpanQueue.js';
import { Subracks } from './Subracks.js';

// A span is the stretch of a lane that one play would cover. Its record has these fields.
/** The place of its leftmost anchor. */
const ANCHOR = 0;
/** How many of its empty places lie left of that anchor. */
const LEFT_LENGTH = 1;
/** The index of the list in `Subracks` whose tiles could fill it. */
const LIST = 2;
/** The signature (see Anagrams.ts) of the tiles that it plays through. */
const SIGNATURE = 3;
/** A bit for each special place: it has a letter premium or a cross-word, or bars some tile. */
const SPECIAL = 4;
/** Its word multiplier. */
const FACTOR = 5;
/** The points that any play there gets: for tiles already on the board, and the bingo bonus. */
const FIXED = 6;
const SPAN = 7;

const SPANS_PER_ANCHOR = (LARGEST_RACK * (LARGEST_RACK + 1)) / 2;

/** Short spans usually have a play, so trying them early raises the floor, which prunes more. */
const DELAY_PER_TILE = 5 * UNITS_PER_POINT;

/**
 * Finds the best plays by branch and bound, with what MAGPIE calls shadow playing. A span's shadow
 * is an upper bound on its plays: each special place gets the most valuable tile that fits it, even
 * the same tile twice. Spans are then filled, the most promising first, until no bound reaches the
 * list's floor.
 */
export class ShadowSearch {
  readonly #ruleset: Ruleset;
  readonly #lanes: Lanes;
  readonly #rack: Rack;
  readonly #leaveWorths: Float64Array;
  readonly #subracks: Subracks;
  readonly #crossChecks: RackCrossChecks;
  readonly #filler: SpanFiller;
  readonly #list: PlayList;
  readonly #spans: Float64Array;
  readonly #queue: SpanQueue;
  /** For each special place of the span being filled: the tiles that fit, and what it multiplies by. */
  readonly #specialFitting = new Int32Array(LARGEST_RACK);
  readonly #specialWeights = new Float64Array(LARGEST_RACK);

  constructor(
    ruleset: Ruleset,
    anagrams: Anagrams,
    lanes: Lanes,
    rack: Rack,
    leaveWorths: Float64Array,
    list: PlayList,
  ) {
    const places = lanes.letters.length;
    this.#ruleset = ruleset;
    this.#lanes = lanes;
    this.#rack = rack;
    this.#leaveWorths = leaveWorths;
    this.#subracks = new Subracks(ruleset, anagrams);
    this.#list = list;
    this.#filler = new SpanFiller(ruleset, anagrams, lanes, rack, list);
    this.#crossChecks = new RackCrossChecks(lanes);
    this.#spans = new Float64Array(places * SPANS_PER_ANCHOR * SPAN);
    this.#queue = new SpanQueue(places * SPANS_PER_ANCHOR);
  }

  /** Call after the board, the rack and its leaves' worths are loaded. */
  search(anchors: Int32Array, anchorCount: number): void {
    this.#subracks.load(this.#rack, this.#leaveWorths);
    this.#crossChecks.load(this.#subracks.codes, this.#rack.size, anchors, anchorCount);
    this.#queue.clear();
    for (let index = 0; index < anchorCount; index++) this.#shadow(anchors[index]);
    for (let span; (span = this.#queue.pop(this.#list.floor)) >= 0;) this.#fill(span * SPAN);
  }

  #fittingAt(place: number, anchor: number): number {
    return place === anchor ? this.#crossChecks.atAnchor[place] : this.#crossChecks.anywhere[place];
  }

  /** Queues each span whose leftmost anchor this is, with its upper bound. */
  #shadow(anchor: number): void {
    const lanes = this.#lanes;
    const { letters, values, letterFactors, wordFactors, crossBases, crossFactors } = lanes;
    const subracks = this.#subracks;
    const spans = this.#spans;
    const { rackSize, bonus } = this.#ruleset;
    const { size } = this.#rack;
    const wholeRack = (1 << size) - 1;
    if (this.#crossChecks.atAnchor[anchor] === 0) return;
    let prefixSum = 0;
    let prefixSignature = 0;
    for (let at = anchor - 1; letters[at] !== 0; at--) {
      prefixSum += values[at];
      prefixSignature = (prefixSignature + SIGNATURES[letters[at]]) | 0;
    }

    for (let first = anchor - lanes.roomLeftOf(anchor, size - 1); first <= anchor; first++) {
      let through = prefixSum;
      let signature = prefixSignature;
      let isAlone = letters[anchor - 1] === 0 ? 1 : 0;
      let special = 0;
      let factor = 1;
      let crossing = 0;
      let letterExtra = 0;
      let crossExtra = 0;
      for (
        let place = first, count = 1, fitting;
        count <= size && (fitting = this.#fittingAt(place, anchor)) !== 0;
        count++
      ) {
        factor *= wordFactors[place];
        if (letterFactors[place] + crossFactors[place] > 1 || fitting !== wholeRack) {
          const cap = subracks.topValues[fitting];
          special |= 1 << (place - first);
          crossing += crossBases[place];
          letterExtra += cap * (letterFactors[place] - 1);
          crossExtra += cap * crossFactors[place];
        }
        for (place++; letters[place] !== 0; place++) {
          through += values[place];
          signature = (signature + SIGNATURES[letters[place]]) | 0;
          isAlone = 0;
        }
        const list = 2 * count + isAlone;
        if (place <= anchor || subracks.lengths[list] === 0) continue;
        // One tile that forms words both ways is found as a play across, so skip it going down.
        if (count === 1 && anchor >= lanes.firstDown && crossFactors[anchor] !== 0) continue;
        const fixed = through * factor + crossing + (count === rackSize ? bonus : 0);
        const extra = letterExtra * factor + crossExtra;
        const upperBound =
          UNITS_PER_POINT * (fixed + extra + (factor - 1) * subracks.topValueSums[list]) +
          subracks.topWorths[list];
        // Most racks have no bingo, and the bonus would put these spans first, so rule them out
        // now.
        if (count === size && !subracks.maySpell(0, signature)) continue;
        const at =
          SPAN *
          this.#queue.push(upperBound, upperBound - (count === size ? 0 : DELAY_PER_TILE * count));
        spans[at + ANCHOR] = anchor;
        spans[at + LEFT_LENGTH] = anchor - first;
        spans[at + LIST] = list;
        spans[at + SIGNATURE] = signature;
        spans[at + SPECIAL] = special;
        spans[at + FACTOR] = factor;
        spans[at + FIXED] = fixed;
      }
    }
  }

  /** Tries each set of tiles that could reach the floor in this span. */
  #fill(record: number): void {
    const { letterFactors, crossFactors } = this.#lanes;
    const subracks = this.#subracks;
    const { lists, valueSums, topValues } = subracks;
    const spans = this.#spans;
    const leaveWorths = this.#leaveWorths;
    const fitting = this.#specialFitting;
    const weights = this.#specialWeights;
    const anchor = spans[record + ANCHOR] | 0;
    const list = spans[record + LIST] | 0;
    const signature = spans[record + SIGNATURE] | 0;
    const factor = spans[record + FACTOR];
    let specials = 0;
    for (let rest = spans[record + SPECIAL] | 0; rest !== 0; rest &= rest - 1) {
      const place = anchor - (spans[record + LEFT_LENGTH] | 0) + lowestBit(rest);
      fitting[specials] = this.#fittingAt(place, anchor);
      weights[specials++] =
        UNITS_PER_POINT * ((letterFactors[place] - 1) * factor + crossFactors[place]);
    }

    const weight = UNITS_PER_POINT * factor;
    const fixed = spans[record + FIXED];
    const found = this.#list;
    this.#filler.useSpan(anchor - (spans[record + LEFT_LENGTH] | 0), fixed, factor);
    for (let at = list * LEAVES, end = at + subracks.lengths[list]; at < end; at++) {
      const leave = lists[at];
      const played = subracks.tiles[leave];
      let worth = UNITS_PER_POINT * fixed + leaveWorths[leave] + weight * valueSums[leave];
      let index = 0;
      for (; index < specials && (played & fitting[index]) !== 0; index++)
        worth += weights[index] * topValues[played & fitting[index]];
      if (index < specials || worth < found.floor) continue;
      const letters = (signature + subracks.signatures[leave]) | 0;
      this.#filler.fill(leave, leaveWorths[leave], letters, subracks.blanks[leave]);
    }
  }
}
