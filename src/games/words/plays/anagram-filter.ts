import { highestBit, mix } from '../../../core/bits.js';
import { forEachWord } from '../lexicon/graph.js';
import type { Lexicon } from '../lexicon/Lexicon.js';
import { BLANKED } from '../rules/Alphabet.js';

const LENGTH_BITS = 5;
const LENGTHS = 1 << LENGTH_BITS;

/**
 * By letter code, and 0 for a blank. A set of letters has the sum of theirs as its signature, in
 * whatever order. The low bits add up to its length.
 */
export const SIGNATURES = Int32Array.from({ length: BLANKED }, (_, code) =>
  code === 0 ? 0 : (mix(mix(mix(code, 1), 2), 3) << LENGTH_BITS) + 1,
);

/** Three bits of a filter word, all set for any signature that was added. */
function marksOf(signature: number): number {
  const hash = Math.imul(signature, 0x9e3779b1);
  return (1 << (hash >>> 27)) | (1 << (hash >>> 22)) | (1 << (hash >>> 17));
}

/**
 * A Bloom filter that tells whether some letters spell a word in any order. It may say yes wrongly,
 * but never no. Each length has its own part, so the short ones stay in the processor's cache.
 */
export class AnagramFilter {
  readonly #words: Int32Array;
  /** By length: where its part starts, and the shift that turns a signature into a place in it. */
  readonly #starts = new Int32Array(LENGTHS);
  readonly #shifts = new Int32Array(LENGTHS);

  constructor(lexicon: Lexicon) {
    const signatures = new Int32Array(lexicon.size);
    const counts = new Int32Array(LENGTHS);
    let index = 0;
    forEachWord(lexicon.data.graph, (codes) => {
      for (const code of codes) signatures[index] += SIGNATURES[code];
      index++;
      counts[codes.length]++;
    });
    let end = 0;
    counts.forEach((count, length) => {
      const sizeLog = highestBit(count | 1) + 1;
      this.#starts[length] = end;
      this.#shifts[length] = 32 - sizeLog;
      end += 1 << sizeLog;
    });
    this.#words = new Int32Array(end);
    for (const signature of signatures) this.#words[this.#placeOf(signature)] |= marksOf(signature);
  }

  maySpell(signature: number): boolean {
    return (marksOf(signature) & ~this.#words[this.#placeOf(signature)]) === 0;
  }

  #placeOf(signature: number): number {
    const length = signature & (LENGTHS - 1);
    return (this.#starts[length] + (signature >>> this.#shifts[length])) | 0;
  }
}

const filters = new WeakMap<Lexicon, AnagramFilter>();

export function anagramFilterOf(lexicon: Lexicon): AnagramFilter {
  const filter = filters.get(lexicon) ?? new AnagramFilter(lexicon);
  filters.set(lexicon, filter);
  return filter;
}
