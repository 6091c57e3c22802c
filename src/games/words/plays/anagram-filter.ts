import { highestBit, mix } from '../../../core/bits.js';
import { forEachWord } from '../lexicon/graph.js';
import type { Lexicon } from '../lexicon/Lexicon.js';
import { BLANKED } from '../rules/Alphabet.js';

/** By letter code. A set of letters has the sum of theirs as its signature, in whatever order. */
export const SIGNATURES = Int32Array.from({ length: BLANKED }, (_, code) =>
  mix(mix(mix(code, 1), 2), 3),
);

const BITS_PER_WORD = 32;

/** Tells whether some letters spell a word in any order. It may say yes wrongly, but never no. */
export class AnagramFilter {
  readonly #bits: Int32Array;
  readonly #shift: number;

  constructor(lexicon: Lexicon) {
    const sizeLog = Math.max(10, highestBit(lexicon.size * BITS_PER_WORD));
    this.#bits = new Int32Array(2 ** (sizeLog - 5));
    this.#shift = 32 - (sizeLog - 5);
    forEachWord(lexicon.data.graph, (codes) => {
      const signature = codes.reduce((sum, code) => (sum + SIGNATURES[code]) | 0, 0);
      this.#bits[signature >>> this.#shift] |= (1 << signature) | (1 << (signature >> 5));
    });
  }

  maySpell(signature: number): boolean {
    const word = this.#bits[signature >>> this.#shift];
    return ((word >>> signature) & (word >>> (signature >> 5)) & 1) === 1;
  }
}
