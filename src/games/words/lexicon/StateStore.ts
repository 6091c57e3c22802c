import { countBits, mix } from '../../../core/bits.js';

function hashOf(words: Int32Array, start: number, length: number): number {
  let hash = 0;
  for (let index = 0; index < length; index++) hash = mix(hash, words[start + index]);
  return mix(hash, 0);
}

/** Collects a graph's states, and keeps one copy of those that are equal. That minimises it. */
export class StateStore {
  states = new Int32Array(1 << 12);
  length: number;
  readonly #maskWords: number;
  /** An open-addressed set of offsets. */
  #slots = new Int32Array(1 << 10);
  #count = 0;

  constructor(maskWords: number) {
    this.#maskWords = maskWords;
    this.length = maskWords;
  }

  /** The offset of the state that is written in `words` at `start`. */
  intern(words: Int32Array, start: number, length: number): number {
    if (length === this.#maskWords) return 0;
    const { states } = this;
    const slots = this.#slots;
    let slot = hashOf(words, start, length) & (slots.length - 1);
    for (; slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
      let same = 0;
      while (same < length && states[slots[slot] + same] === words[start + same]) same++;
      if (same === length) return slots[slot];
    }
    const offset = this.length;
    for (let index = 0; index < length; index++) states[offset + index] = words[start + index];
    slots[slot] = offset;
    this.length += length;
    this.#count++;
    this.#makeRoom();
    return offset;
  }

  #makeRoom(): void {
    if (this.length + 128 > this.states.length) {
      const larger = new Int32Array(2 * this.states.length);
      larger.set(this.states);
      this.states = larger;
    }
    if (2 * this.#count < this.#slots.length) return;
    const slots = (this.#slots = new Int32Array(4 * this.#slots.length));
    for (let offset = this.#maskWords; offset < this.length;) {
      let length = this.#maskWords;
      for (let half = 0; half < this.#maskWords; half++)
        length += countBits(this.states[offset + half]);
      let slot = hashOf(this.states, offset, length) & (slots.length - 1);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = offset;
      offset += length;
    }
  }
}
