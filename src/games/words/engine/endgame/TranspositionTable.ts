// An entry is eight words, and two entries share a cache line:
const KEY = 0;
const CHECK = 1;
export const LOWER = 2;
export const UPPER = 3;
/** The beam width of the search that found each bound: 0, for all moves, if it is proven. */
export const LOWER_WIDTH = 4;
export const UPPER_WIDTH = 5;
/** The hash move: the signature of the play that reached the lower bound. */
export const BEST = 6;
/** How much work it took, or 0 in an empty entry. */
const EFFORT = 7;
const ENTRY = 8;
const BUCKET_SHIFT = 4;
const BUCKET = 1 << BUCKET_SHIFT;

const FIRST_BUCKETS = 256;
const GROWTH = 4;

export const UNBOUNDED = 1 << 29;

/** Bounds on the values of endgame positions, by a 64-bit Zobrist hash. It grows as it fills. */
export class TranspositionTable {
  entries = new Int32Array(FIRST_BUCKETS * BUCKET);
  readonly #first = this.entries;
  #mostBytes = 0;
  #stored = 0;

  clear(mostBytes: number): void {
    this.entries = this.#first;
    if (this.#stored !== 0) this.entries.fill(0);
    this.#mostBytes = mostBytes;
    this.#stored = 0;
  }

  /** The offset of the position's entry, or -1. */
  find(key: number, check: number): number {
    const { entries } = this;
    const at = (key << BUCKET_SHIFT) & (entries.length - 1);
    if (entries[at + KEY] === key && entries[at + CHECK] === check) return at;
    const other = at + ENTRY;
    return entries[other + KEY] === key && entries[other + CHECK] === check ? other : -1;
  }

  /** The position's entry. A new one takes the place of the one in its bucket that cost less. */
  claim(key: number, check: number, effort: number): number {
    let at = this.find(key, check);
    if (at >= 0) {
      this.entries[at + EFFORT] = Math.min(UNBOUNDED, this.entries[at + EFFORT] + effort);
      return at;
    }
    if (++this.#stored * BUCKET > this.entries.length) this.#grow();
    const { entries } = this;
    at = this.#weakerIn(key);
    entries[at + KEY] = key;
    entries[at + CHECK] = check;
    entries[at + LOWER] = -UNBOUNDED;
    entries[at + UPPER] = UNBOUNDED;
    entries[at + BEST] = -1;
    entries[at + EFFORT] = Math.min(UNBOUNDED, effort);
    return at;
  }

  #weakerIn(key: number): number {
    const { entries } = this;
    const at = (key << BUCKET_SHIFT) & (entries.length - 1);
    return entries[at + EFFORT] <= entries[at + ENTRY + EFFORT] ? at : at + ENTRY;
  }

  #grow(): void {
    const old = this.entries;
    // While it grows, both tables are in memory.
    const growth = [GROWTH, 2].find((times) => (times + 1) * old.byteLength <= this.#mostBytes);
    if (growth === undefined) {
      this.#stored = -Infinity;
      return;
    }
    const entries = (this.entries = new Int32Array(growth * old.length));
    for (let from = 0; from < old.length; from += ENTRY) {
      if (old[from + EFFORT] === 0) continue;
      const to = this.#weakerIn(old[from + KEY]);
      for (let word = 0; word < ENTRY; word++) entries[to + word] = old[from + word];
    }
  }
}
