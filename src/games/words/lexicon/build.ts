import { mix } from '../../../core/bits.js';
import { BLANKED, LONGEST_LINE } from '../rules/sizes.js';
import { SEPARATOR, type WordGraph } from './graph.js';
import { StateStore } from './StateStore.js';
import type { WordBuffer } from './WordBuffer.js';

/** Room for two mask words and an arc for every code. */
const LONGEST_STATE = BLANKED + 2;
const MOST_FOR_INSERTION_SORT = 24;

/**
 * Builds both parts of a graph by one radix sort each. The forward part sorts the words. The
 * backward part sorts only the distinct prefixes, read from their last letter: what follows a
 * prefix's separator is the forward state that the prefix leads to, which exists already.
 */
class Builder {
  readonly store: StateStore;
  words = 0;
  /** By the place of a distinct prefix's last letter, its forward arc. */
  readonly #prefixArcs: Int32Array;
  readonly #codes: Uint8Array;
  readonly #maskWords: number;
  /** By depth, the state being put together. */
  readonly #drafts = new Int32Array((LONGEST_LINE + 1) * LONGEST_STATE);
  readonly #bucketEnds = new Int32Array(BLANKED);
  /** Places in `#codes`, each the first letter of an entry to sort. */
  #entries: Int32Array = new Int32Array(0);
  #spare = new Int32Array(0);
  #step = 1;

  constructor({ codes, length }: WordBuffer, maskWords: number) {
    this.store = new StateStore(maskWords);
    this.#codes = codes;
    this.#maskWords = maskWords;
    this.#prefixArcs = new Int32Array(length);
  }

  /** The root arc of these entries, read forward (step 1) or backward (-1). */
  build(entries: Int32Array, step: number): number {
    this.#entries = entries;
    this.#spare = new Int32Array(entries.length);
    this.#step = step;
    return this.#arcFor(0, entries.length, 0);
  }

  prefixEnds(): Int32Array {
    const arcs = this.#prefixArcs;
    const ends = new Int32Array(arcs.length);
    let count = 0;
    for (let place = 0; place < arcs.length; place++) if (arcs[place] !== 0) ends[count++] = place;
    return ends.subarray(0, count);
  }

  /** The arc to the entries from `low` to `high`, which agree in their first `depth` letters. */
  #arcFor(low: number, high: number, depth: number): number {
    const entries = this.#entries;
    const codes = this.#codes;
    const drafts = this.#drafts;
    const isForward = this.#step > 0;
    const offset = depth * this.#step;
    if (high - low > 1) this.#sort(low, high, offset);

    const draft = depth * LONGEST_STATE;
    let length = this.#maskWords;
    let endsHere = 0;
    drafts[draft] = drafts[draft + 1] = 0;
    for (let first = low, last = low; first < high; first = last) {
      const entry = entries[first];
      const code = codes[entry + offset];
      while (last < high && codes[entries[last] + offset] === code) last++;
      let arc = 0;
      if (code !== SEPARATOR) {
        arc = this.#arcFor(first, last, depth + 1);
        if (isForward) this.#prefixArcs[entry + offset] = arc;
      } else if (isForward) {
        endsHere = 1;
        this.words++;
      } else {
        endsHere = this.#prefixArcs[entry] & 1;
        arc = this.#prefixArcs[entry] & ~1;
      }
      if (arc === 0) continue;
      drafts[draft + (code >> 5)] |= 1 << code;
      drafts[draft + length++] = arc;
    }
    return 2 * this.store.intern(drafts, draft, length) + endsHere;
  }

  /** Sorts a range by the letter that far from each entry's start. */
  #sort(low: number, high: number, offset: number): void {
    const entries = this.#entries;
    const codes = this.#codes;
    if (high - low <= MOST_FOR_INSERTION_SORT) {
      for (let index = low + 1; index < high; index++) {
        const entry = entries[index];
        let at = index;
        for (; at > low && codes[entries[at - 1] + offset] > codes[entry + offset]; at--) {
          entries[at] = entries[at - 1];
        }
        entries[at] = entry;
      }
      return;
    }
    const ends = this.#bucketEnds.fill(0);
    const spare = this.#spare;
    for (let index = low; index < high; index++)
      ends[codes[(spare[index] = entries[index]) + offset]]++;
    for (let code = 0, end = low; code < BLANKED; code++) ends[code] = end += ends[code];
    for (let index = high - 1; index >= low; index--)
      entries[--ends[codes[spare[index] + offset]]] = spare[index];
  }
}

/** The same words give the same states, in whatever order they came, and so the same digest. */
function digest(states: Int32Array): string {
  return [1, 2]
    .map((seed) => states.reduce((hash, word) => mix(hash, word) + seed, seed) >>> 0)
    .map((hash) => hash.toString(16).padStart(8, '0'))
    .join('');
}

export interface BuiltGraph {
  readonly graph: WordGraph;
  /** How many different words it holds. */
  readonly size: number;
  readonly fingerprint: string;
}

/** A minimal graph of the words, which may come in any order and more than once. */
export function buildGraph(words: WordBuffer, letters: number): BuiltGraph {
  const maskWords = letters < 32 ? 1 : 2;
  const builder = new Builder(words, maskWords);
  const { store } = builder;
  const forward = builder.build(words.starts(), 1);
  const fingerprint = digest(store.states.subarray(0, store.length));
  const backward = builder.build(builder.prefixEnds(), -1);
  const states = store.states.slice(0, store.length);
  return { graph: { states, maskWords, forward, backward }, size: builder.words, fingerprint };
}
