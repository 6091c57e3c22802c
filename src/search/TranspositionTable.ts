import { highestBit, mix } from '../core/bits.js';
import { WIN } from './score.js';

// An entry is five words: the whole 128-bit key, so that no collision can change an answer, and
// then its data. Data bits 0-10 hold WIN + lower bound, bits 11-21 WIN + upper bound, and bits
// 22-26 log2 of the nodes that it took to prove. Data 0 marks an empty entry.
const DATA = 4;
const ENTRY = 5;
const BUCKET = 2 * ENTRY;
const BOUND_BITS = 11;
const BOUND_MASK = (1 << BOUND_BITS) - 1;
const WORK_SHIFT = 2 * BOUND_BITS;
const NO_BOUNDS = packBounds(-WIN, WIN);

const FEWEST_BUCKETS = 1024;
const MOST_BUCKETS = 2 ** 26;
const GROWTH = 4;

export function packBounds(lower: number, upper: number): number {
  return ((upper + WIN) << BOUND_BITS) | (lower + WIN);
}

export function lowerBound(bounds: number): number {
  return (bounds & BOUND_MASK) - WIN;
}

export function upperBound(bounds: number): number {
  return ((bounds >> BOUND_BITS) & BOUND_MASK) - WIN;
}

/**
 * The proven bounds on the score of each position searched, in buckets of two entries. It starts
 * small and grows, so that a short search allocates little.
 */
export class TranspositionTable {
  readonly #mostBuckets: number;
  #words: Int32Array;
  #mask: number;
  #filled = 0;

  constructor(bytes: number) {
    // While it grows, the old and the new array both exist.
    const affordable = bytes / (BUCKET * Int32Array.BYTES_PER_ELEMENT * (1 + 1 / GROWTH));
    this.#mostBuckets = 2 ** highestBit(Math.max(1, Math.min(affordable, MOST_BUCKETS)));
    let buckets = this.#mostBuckets;
    while (buckets >= FEWEST_BUCKETS * GROWTH) buckets /= GROWTH;
    this.#words = new Int32Array(buckets * BUCKET);
    this.#mask = (buckets - 1) | 0;
  }

  /** The key's packed bounds, or the widest if it is absent. `lowerBound` and `upperBound` read them. */
  probe(a: number, b: number, c: number, d: number): number {
    const entry = this.#find(this.#bucket(a, b, c, d), a, b, c, d);
    return entry < 0 ? NO_BOUNDS : this.#words[entry + DATA] || NO_BOUNDS;
  }

  store(
    a: number,
    b: number,
    c: number,
    d: number,
    lower: number,
    upper: number,
    work: number,
  ): void {
    if (this.#filled > this.#mask && this.#mask + 1 < this.#mostBuckets) this.#grow();
    const weight = highestBit(work | 1) << WORK_SHIFT;
    this.#put(a, b, c, d, weight | packBounds(lower, upper));
  }

  #bucket(a: number, b: number, c: number, d: number): number {
    return (mix(mix(mix(mix(mix(0, a), b), c), d), 0) & this.#mask) * BUCKET;
  }

  #find(bucket: number, a: number, b: number, c: number, d: number): number {
    const words = this.#words;
    for (let at = bucket; at < bucket + BUCKET; at += ENTRY) {
      if (words[at] === a && words[at + 1] === b && words[at + 2] === c && words[at + 3] === d) {
        return at;
      }
    }
    return -1;
  }

  /** Replacement scheme: a new key evicts the entry of its bucket that took fewer nodes to prove. */
  #put(a: number, b: number, c: number, d: number, data: number): void {
    const words = this.#words;
    const bucket = this.#bucket(a, b, c, d);
    let entry = this.#find(bucket, a, b, c, d);
    if (entry < 0) {
      entry = words[bucket + DATA] <= words[bucket + ENTRY + DATA] ? bucket : bucket + ENTRY;
      if (words[entry + DATA] === 0) this.#filled++;
    }
    words[entry] = a;
    words[entry + 1] = b;
    words[entry + 2] = c;
    words[entry + 3] = d;
    words[entry + DATA] = data;
  }

  #grow(): void {
    const old = this.#words;
    this.#words = new Int32Array(old.length * GROWTH);
    this.#mask = (this.#mask + 1) * GROWTH - 1;
    this.#filled = 0;
    for (let at = 0; at < old.length; at += ENTRY) {
      if (old[at + DATA] !== 0)
        this.#put(old[at], old[at + 1], old[at + 2], old[at + 3], old[at + DATA]);
    }
  }
}
