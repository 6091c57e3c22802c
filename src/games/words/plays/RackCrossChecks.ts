import { LARGEST_RACK } from '../rules/ruleset.js';
import type { Lanes } from './Lanes.js';

/**
 * The cross-checks narrowed to one rack: for each place, a bit for each tile that may go there, in
 * order of code.
 */
export class RackCrossChecks {
  /**
   * By empty place: the tiles that pass its cross-check, and that some word has just before the
   * tiles on its right.
   */
  readonly anywhere: Int32Array;
  /**
   * By anchor: those of `anywhere` that can also follow the tiles on its left, as a play's first
   * new tile.
   */
  readonly atAnchor: Int32Array;
  readonly #lanes: Lanes;
  readonly #codes = new Int32Array(LARGEST_RACK);
  #size = 0;

  constructor(lanes: Lanes) {
    this.#lanes = lanes;
    this.anywhere = new Int32Array(lanes.letters.length);
    this.atAnchor = new Int32Array(lanes.letters.length);
  }

  load(codes: Int32Array, size: number, anchors: Int32Array, anchorCount: number): void {
    const lanes = this.#lanes;
    const { allowed, letters, prefixArcs, suffixArcs } = lanes;
    const { anywhere, atAnchor } = this;
    this.#codes.set(codes);
    this.#size = size;
    const all = (1 << size) - 1;
    for (let place = 0; place < anywhere.length; place++)
      anywhere[place] = (allowed[2 * place] >> 31) & all;
    for (let index = 0; index < anchorCount; index++) {
      const place = anchors[index];
      let low = allowed[2 * place] & lanes.lettersAfter(suffixArcs[place], 0);
      let high = allowed[2 * place + 1] & lanes.lettersAfter(suffixArcs[place], 1);
      anywhere[place] = atAnchor[place] = this.#tilesFor(low, high);
      if (letters[place - 1] === 0) continue;
      low &= lanes.lettersAfter(prefixArcs[place], 0);
      high &= lanes.lettersAfter(prefixArcs[place], 1);
      atAnchor[place] = this.#tilesFor(low, high);
    }
  }

  #tilesFor(low: number, high: number): number {
    let tiles = 0;
    for (let bit = 0; bit < this.#size && (low | high) !== 0; bit++) {
      const code = this.#codes[bit];
      tiles |= (code === 0 ? 1 : ((code < 32 ? low : high) >>> code) & 1) << bit;
    }
    return tiles;
  }
}
