import type { Rack } from '../../plays/Rack.js';
import { LEAVES } from '../../plays/layout.js';
import { BLANK } from '../../rules/Alphabet.js';
import { tablesOf, type Ruleset } from '../../rules/ruleset.js';
import { LARGEST_RACK } from '../../rules/sizes.js';

/** What the tiles kept on a rack are worth. Store it as JSON; its tables are private. */
export interface LeaveValues {
  readonly format: 'gridwise-leaves';
  readonly version: number;
  // A leave's value is the sum of its terms in each table, in hundredths of a point. Rows follow
  // `tiles`, except in `balance`.
  /** @internal `?` and then the ruleset's letters. */
  readonly tiles: readonly string[];
  /** @internal For the first, second, third and each further copy of a tile. */
  readonly copies: readonly (readonly number[])[];
  /** @internal For each copy of a tile, by the number of tiles kept, from 1. */
  readonly sizes: readonly (readonly number[])[];
  /** @internal For keeping a tile together with each tile before it. */
  readonly pairs: readonly (readonly number[])[];
  /** @internal By the number of vowels kept, and then of consonants. */
  readonly balance: readonly (readonly number[])[];
}

export const COPIES = 4;
export const TABLES = ['copies', 'sizes', 'pairs', 'balance'] as const;

type Table = (typeof TABLES)[number];

// The working memory of `rateAll`, first by leave.
/** The terms that do not depend on the leave's size. */
const bases = new Float64Array(LEAVES);
/** `tiles << 8 | vowels << 4 | consonants` */
const makeUps = new Int32Array(LEAVES);
const SIZE_SHIFT = 8;
const VOWEL_SHIFT = 4;
const ONE_TILE = 1 << SIZE_SHIFT;
const ONE_VOWEL = 1 << VOWEL_SHIFT;
const COUNT_MASK = 15;
/** The highest tile's place among the rack's kinds, and the leave without that tile. */
const highest = new Int32Array(LEAVES);
const lower = new Int32Array(LEAVES);
/** The rack's own weights: by kind and size, and for the kind in hand with each lesser one. */
const KIND_ROW = 16;
const sizeTerms = new Int32Array(LARGEST_RACK * KIND_ROW);
const pairTerms = new Int32Array(LARGEST_RACK);

/** Lays the tables of `LeaveValues` end to end, as the weights of a linear model. */
export class LeaveModel {
  readonly tiles: readonly string[];
  /** By table, the length of each row. */
  readonly shape: Record<Table, number[]>;
  readonly weightCount: number;
  /** The weights that the last leave given to `findTerms` adds up. */
  readonly terms = new Int32Array(80);
  /** By table, where each row begins. */
  readonly #starts: Record<Table, Int32Array>;
  readonly #vowels: Uint8Array;

  constructor(ruleset: Ruleset) {
    const tiles = [BLANK, ...tablesOf(ruleset).alphabet.letters];
    const mostKept = ruleset.rackSize - 1;
    this.tiles = tiles;
    this.#vowels = tablesOf(ruleset).alphabet.vowels;
    this.shape = {
      copies: tiles.map(() => COPIES),
      sizes: tiles.map(() => mostKept),
      pairs: tiles.map((_, code) => code),
      balance: Array.from({ length: mostKept + 1 }, (_, vowels) => mostKept + 1 - vowels),
    };
    let end = 0;
    const [copies, sizes, pairs, balance] = TABLES.map((table) =>
      Int32Array.from(this.shape[table], (length) => (end += length) - length),
    );
    this.#starts = { copies, sizes, pairs, balance };
    this.weightCount = end;
  }

  /** Fills `terms` for a leave of `size` ascending codes, less than a rack. Returns their number. */
  findTerms(codes: ArrayLike<number>, size: number): number {
    const { terms } = this;
    const { copies, sizes, pairs, balance } = this.#starts;
    let count = 0;
    let vowels = 0;
    let blanks = 0;
    for (let index = 0, copy = 0; index < size; index++) {
      const code = codes[index];
      copy = index > 0 && codes[index - 1] === code ? Math.min(copy + 1, COPIES - 1) : 0;
      vowels += this.#vowels[code];
      if (code === 0) blanks++;
      terms[count++] = copies[code] + copy;
      terms[count++] = sizes[code] + size - 1;
      for (let other = 0; copy === 0 && other < index; other++) {
        if (codes[other] !== codes[other + 1]) terms[count++] = pairs[code] + codes[other];
      }
    }
    if (size > 0) terms[count++] = balance[vowels] + size - vowels - blanks;
    return count;
  }

  /**
   * Writes the sum of the terms for every leave of a rack but the whole, and its size. Each leave
   * builds on the one without its highest tile, so that most terms are added only once.
   */
  rateAll(weights: Int32Array, rack: Rack, worths: Float64Array, leaveSizes: Int32Array): void {
    const { kinds, kindCount, counts, strides, whole } = rack;
    const { copies, sizes, pairs, balance } = this.#starts;
    worths[0] = 0;
    for (let kind = 0; kind < kindCount; kind++) {
      const code = kinds[kind];
      const stride = strides[code];
      const vowel = this.#vowels[code];
      const step = ONE_TILE + (vowel === 1 ? ONE_VOWEL : code === 0 ? 0 : 1);
      for (let size = 1; size < rack.size; size++)
        sizeTerms[kind * KIND_ROW + size] = weights[sizes[code] + size - 1];
      for (let lesser = 0; lesser < kind; lesser++)
        pairTerms[lesser] = weights[pairs[code] + kinds[lesser]];
      for (let copy = 0, leave = stride; copy < counts[code]; copy++) {
        const own = weights[copies[code] + Math.min(copy, COPIES - 1)];
        for (const end = Math.min(whole, leave + stride); leave < end; leave++) {
          const less = leave - stride;
          const makeUp = (makeUps[leave] = makeUps[less] + step);
          const size = (leaveSizes[leave] = makeUp >> SIZE_SHIFT);
          let base = bases[less] + own;
          let bySize = sizeTerms[kind * KIND_ROW + size];
          for (let part = less, last = kind; part !== 0; part = lower[part]) {
            const other = highest[part];
            bySize += sizeTerms[other * KIND_ROW + size];
            if (copy === 0 && other !== last) base += pairTerms[(last = other)];
          }
          bases[leave] = base;
          highest[leave] = kind;
          lower[leave] = less;
          const vowels = (makeUp >> VOWEL_SHIFT) & COUNT_MASK;
          worths[leave] = base + bySize + weights[balance[vowels] + (makeUp & COUNT_MASK)];
        }
      }
    }
    leaveSizes[whole] = rack.size;
  }

  fits(values: LeaveValues): boolean {
    const shapeOf = (table: Table): string => values[table].map((row) => row.length).join();
    return (
      values.tiles.join() === this.tiles.join() &&
      TABLES.every((table) => shapeOf(table) === this.shape[table].join())
    );
  }

  weightsOf(values: LeaveValues): Int32Array {
    return Int32Array.from(TABLES.flatMap((table) => values[table].flat()));
  }

  /** Builds values from a weight for each place in each table. */
  valuesFrom(
    weightAt: (table: Table, row: number, column: number, index: number) => number,
  ): LeaveValues {
    const [copies, sizes, pairs, balance] = TABLES.map((table) =>
      this.shape[table].map((length, row) =>
        Array.from(
          { length },
          (_, column) =>
            Math.round(weightAt(table, row, column, this.#starts[table][row] + column)) + 0,
        ),
      ),
    );
    return {
      format: 'gridwise-leaves',
      version: 1,
      tiles: this.tiles,
      copies,
      sizes,
      pairs,
      balance,
    };
  }
}
