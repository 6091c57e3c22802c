import { lowestBit } from '../../../core/bits.js';
import { LARGEST_RACK, tablesOf, type Ruleset } from '../rules/ruleset.js';
import { SIGNATURES, type Anagrams } from './Anagrams.js';
import { UNITS_PER_POINT } from './PlayList.js';
import { LEAVES, type Rack } from './Rack.js';

const COUNTS = LARGEST_RACK + 1;

/** Facts about each subset of a rack that could be played, worked out once and used for every span. */
export class Subracks {
  // These four arrays are indexed by leave (see Rack.ts).
  /** A mask of the tiles played, in order of code: ABC keeping A gives 0b110. */
  readonly tiles = new Int32Array(LEAVES);
  /** The sum of the played tiles' values. */
  readonly valueSums = new Int32Array(LEAVES);
  /** How many blanks are played, and the signature of the other tiles. */
  readonly blanks = new Int32Array(LEAVES);
  readonly signatures = new Int32Array(LEAVES);
  /** Indexed by a mask like those of `tiles`: the highest value among its tiles. */
  readonly topValues = new Int32Array(LEAVES);
  /** For each bit of such a mask, its tile's code. */
  readonly codes = new Int32Array(LARGEST_RACK);
  /**
   * Lists of leaves, each with room for `LEAVES`. List `2 * n` has those that play n tiles. List
   * `2 * n + 1` has only those whose n tiles may be a word alone, for a span that plays through no
   * tile.
   */
  readonly lists = new Int32Array(2 * COUNTS * LEAVES);
  // These three arrays are indexed by list.
  readonly lengths = new Int32Array(2 * COUNTS);
  readonly topValueSums = new Int32Array(2 * COUNTS);
  /** The highest of a leave's worth plus its played tiles' values, in `UNITS_PER_POINT`. */
  readonly topWorths = new Float64Array(2 * COUNTS);

  readonly #counts = new Int32Array(LEAVES);
  readonly #values: Int32Array;
  readonly #anagrams: Anagrams;

  constructor(ruleset: Ruleset, anagrams: Anagrams) {
    this.#values = tablesOf(ruleset).values;
    this.#anagrams = anagrams;
  }

  load({ kinds, kindCount, counts, strides, whole }: Rack, leaveWorths: Float64Array): void {
    const { valueSums, topValues, codes } = this;
    let size = 0;
    for (let kind = 0; kind < kindCount; kind++)
      for (let copies = counts[kinds[kind]]; copies > 0; copies--) codes[size++] = kinds[kind];
    for (let tiles = 1; tiles < 1 << size; tiles++) {
      topValues[tiles] = Math.max(
        topValues[tiles & (tiles - 1)],
        this.#values[codes[lowestBit(tiles)]],
      );
    }
    this.#counts[whole] = this.blanks[whole] = this.signatures[whole] = 0;
    this.tiles[whole] = valueSums[whole] = 0;
    this.lengths.fill(0);
    this.topValueSums.fill(0);
    this.topWorths.fill(-Infinity);
    // Each leave's sums come from those of a leave with one more tile, which is already done. With
    // the rack ABC, keeping A plays BC: that is keeping AC, which plays B, and then playing the C.
    for (let kind = 0, firstBit = 0, leave = whole - 1; leave >= 0; leave--) {
      if (kind + 1 < kindCount && whole - leave >= strides[kinds[kind + 1]])
        firstBit += counts[kinds[kind++]];
      const code = kinds[kind];
      const larger = leave + strides[code];
      const count = (this.#counts[leave] = this.#counts[larger] + 1);
      this.blanks[leave] = this.blanks[larger] + (code === 0 ? 1 : 0);
      this.signatures[leave] = this.signatures[larger] + SIGNATURES[code];
      this.tiles[leave] = this.tiles[larger] | (this.tiles[larger] + (1 << firstBit));
      valueSums[leave] = valueSums[larger] + this.#values[code];
      this.#append(2 * count, leave, leaveWorths[leave]);
      if (this.maySpell(leave, 0)) this.#append(2 * count + 1, leave, leaveWorths[leave]);
    }
  }

  /** Whether the played tiles may spell a word together with tiles of this signature. */
  maySpell(leave: number, others: number): boolean {
    const signature = (others + this.signatures[leave]) | 0;
    const blanks = this.blanks[leave];
    if (blanks === 0) return this.#anagrams.maySpell(signature);
    return blanks > 1 || this.#anagrams.mayComplete(signature) !== 0;
  }

  #append(list: number, leave: number, worth: number): void {
    const valueSum = this.valueSums[leave];
    this.lists[list * LEAVES + this.lengths[list]++] = leave;
    this.topValueSums[list] = Math.max(this.topValueSums[list], valueSum);
    this.topWorths[list] = Math.max(this.topWorths[list], UNITS_PER_POINT * valueSum + worth);
  }
}
