import { highestBit, mix } from '../../../core/bits.js';
import { finish, type Work } from '../../../core/work.js';
import { visitWords } from '../lexicon/graph.js';
import type { Lexicon } from '../lexicon/Lexicon.js';
import { BLANKED } from '../rules/Alphabet.js';

const LENGTH_BITS = 5;
const LENGTHS = 1 << LENGTH_BITS;

/**
 * A hash for each letter code, and 0 for a blank. The signature of some letters is the sum of their
 * hashes, so anagrams share one. Each hash ends in 00001, so a signature's low five bits are its
 * length.
 */
export const SIGNATURES = Int32Array.from({ length: BLANKED }, (_, code) =>
  code === 0 ? 0 : (mix(mix(mix(code, 1), 2), 3) << LENGTH_BITS) + 1,
);

/** The three bits that a signature sets in its slot's Bloom filter. */
function bloomBits(signature: number): number {
  const hash = Math.imul(signature, 0x9e3779b1);
  return (1 << (hash >>> 27)) | (1 << (hash >>> 22)) | (1 << (hash >>> 17));
}

/** Log2 of the slots for each word in `#missing`, where a word has an entry for each of its letters. */
const BLANK_SLOTS_LOG = 3;
/** Log2 of the most slots for a length in `#missing`. Past it, false positives grow, not memory. */
const MOST_BLANK_SLOTS_LOG = 19;

/**
 * A hash table from letters to their anagrams. A signature picks a slot, and the slot lists every
 * word with that signature, among a few others. Each length has its own slots, so those of the
 * short words stay in the processor's cache.
 */
export class Anagrams {
  /** The words' codes, slot after slot. */
  readonly words: Uint8Array;
  /** By slot, where its words begin. They end where the next slot's do. */
  readonly starts: Int32Array;
  /** By slot, a Bloom filter of its signatures. */
  readonly #filter: Int32Array;
  /** By the signature of a word less one letter: a bit for each letter that may be the missing one. */
  readonly #missing: Int32Array;
  /** By length: where its slots begin, and the shift that turns a signature into one of them. */
  readonly #firstSlots = new Int32Array(LENGTHS);
  readonly #shifts = new Int32Array(LENGTHS);
  readonly #firstBlankSlots = new Int32Array(LENGTHS);
  readonly #blankShifts = new Int32Array(LENGTHS);

  /** It pauses often, since a large list takes seconds. */
  static *build(lexicon: Lexicon): Work<Anagrams> {
    const { graph } = lexicon.data;
    const signatures = new Int32Array(lexicon.size);
    const counts = new Int32Array(LENGTHS + 1);
    let index = 0;
    let letters = 0;
    yield* visitWords(graph, (codes) => {
      for (const code of codes) signatures[index] += SIGNATURES[code];
      index++;
      counts[codes.length]++;
      letters += codes.length;
    });
    const table = new Anagrams(signatures, counts, letters);
    index = 0;
    yield* visitWords(graph, (codes) => table.#add(codes, signatures[index++]));
    return table;
  }

  /** Makes room for words of these signatures: so many of each length, with so many letters in all. */
  private constructor(signatures: Int32Array, counts: Int32Array, letters: number) {
    let slots = 0;
    let blankSlots = 0;
    for (let length = 0; length < LENGTHS; length++) {
      const sizeLog = highestBit(counts[length] | 1) + 1;
      const blankLog = highestBit(counts[length + 1] | 1) + 1 + BLANK_SLOTS_LOG;
      this.#firstSlots[length] = slots;
      this.#shifts[length] = 32 - sizeLog;
      this.#firstBlankSlots[length] = blankSlots;
      this.#blankShifts[length] = 32 - Math.min(blankLog, MOST_BLANK_SLOTS_LOG);
      slots += 1 << sizeLog;
      blankSlots += 1 << (32 - this.#blankShifts[length]);
    }
    this.#filter = new Int32Array(slots);
    this.#missing = new Int32Array(blankSlots);
    this.words = new Uint8Array(letters);
    // A counting sort: each start begins at the end of its slot, and moves down as words are put
    // in.
    const starts = (this.starts = new Int32Array(slots + 1));
    for (const signature of signatures) starts[this.slotOf(signature)] += signature & (LENGTHS - 1);
    for (let slot = 1; slot <= slots; slot++) starts[slot] += starts[slot - 1];
  }

  #add(codes: readonly number[], signature: number): void {
    const slot = this.slotOf(signature);
    this.#filter[slot] |= bloomBits(signature);
    let at = (this.starts[slot] -= codes.length);
    for (const code of codes) {
      this.words[at++] = code;
      this.#missing[this.#blankSlotOf((signature - SIGNATURES[code]) | 0)] |= 1 << code;
    }
  }

  /** Whether these letters spell a word in some order, with some false positives. */
  maySpell(signature: number): boolean {
    return (bloomBits(signature) & ~this.#filter[this.slotOf(signature)]) === 0;
  }

  /** Bit `code % 32` for each letter that makes a word with these, with some false positives. */
  mayComplete(signature: number): number {
    return this.#missing[this.#blankSlotOf(signature)];
  }

  slotOf(signature: number): number {
    const length = signature & (LENGTHS - 1);
    return (this.#firstSlots[length] + (signature >>> this.#shifts[length])) | 0;
  }

  #blankSlotOf(signature: number): number {
    const length = signature & (LENGTHS - 1);
    return (this.#firstBlankSlots[length] + (signature >>> this.#blankShifts[length])) | 0;
  }
}

const built = new WeakMap<Lexicon, Anagrams>();

const building = new WeakMap<Lexicon, Work<Anagrams>>();

/** Builds the list's table unless it has one. If this is left half way, the next call goes on from there. */
export function* prepareAnagrams(lexicon: Lexicon): Work<Anagrams> {
  const steps = building.get(lexicon) ?? Anagrams.build(lexicon);
  building.set(lexicon, steps);
  for (let table; ; yield) {
    if ((table = built.get(lexicon))) return table;
    const step = steps.next();
    if (step.done) built.set(lexicon, step.value);
  }
}

export function anagramsOf(lexicon: Lexicon): Anagrams {
  return finish(prepareAnagrams(lexicon));
}

export function hasAnagrams(lexicon: Lexicon): boolean {
  return built.has(lexicon);
}
