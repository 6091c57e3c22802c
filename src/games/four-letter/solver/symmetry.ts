import { lowestBit } from '../../../core/bits.js';
import { HALF, LOW_HALF } from './masks.js';

// Rows may swap within a band and the two bands may swap: 8 ways. Likewise the columns, and the
// board may be transposed. All 128 map groups to groups, as do the 24 renamings of the letters.
const SYMMETRIES = 128;
const BYTE_VALUES = 256;
const STRIDE = 2 * BYTE_VALUES;

function moveLine(line: number, way: number): number {
  return line ^ ((way >> (line >> 1)) & 1) ^ ((way >> 2) << 1);
}

function moveSquare(square: number, symmetry: number): number {
  const row = moveLine(square >> 2, symmetry & 7);
  const column = moveLine(square & 3, (symmetry >> 3) & 7);
  return symmetry >> 6 ? 4 * column + row : 4 * row + column;
}

/** Reduces positions to one key for all that are the same but for symmetry. */
export class Canonizer {
  /** The last result. Each word holds a letter: the mover's squares high, the opponent's low. */
  readonly key = new Int32Array(4);
  /** By symmetry, then by low or high byte of a square mask: where those squares go. */
  readonly #images = new Uint16Array(SYMMETRIES * STRIDE);
  /** By mask of free squares: the symmetries that make it least. Only those need trying. */
  readonly #worthTrying = new Map<number, number[]>();
  readonly #least = new Int32Array(4);

  constructor() {
    for (let at = 0; at < this.#images.length; at += BYTE_VALUES) {
      const symmetry = Math.floor(at / STRIDE);
      const firstSquare = at % STRIDE === 0 ? 0 : 8;
      for (let byte = 1; byte < BYTE_VALUES; byte++) {
        const image = 1 << moveSquare(firstSquare + lowestBit(byte), symmetry);
        this.#images[at + byte] = this.#images[at + (byte & (byte - 1))] | image;
      }
    }
  }

  /** Sets `key`, ignoring the letters' names. */
  byLetters(a: number, b: number, c: number, d: number): void {
    const lowAB = Math.min(a, b);
    const highAB = Math.max(a, b);
    const lowCD = Math.min(c, d);
    const highCD = Math.max(c, d);
    const second = Math.max(lowAB, lowCD);
    const third = Math.min(highAB, highCD);
    const { key } = this;
    key[0] = Math.min(lowAB, lowCD);
    key[1] = Math.min(second, third);
    key[2] = Math.max(second, third);
    key[3] = Math.max(highAB, highCD);
  }

  /** Sets `key`, ignoring the letters' names and the board's orientation. */
  fully(a: number, b: number, c: number, d: number, free: number): void {
    const { key } = this;
    const least = this.#least;
    const symmetries = this.#worthTrying.get(free) ?? this.#findWorthTrying(free);
    for (let index = 0; index < symmetries.length; index++) {
      const at = symmetries[index];
      this.byLetters(this.#move(a, at), this.#move(b, at), this.#move(c, at), this.#move(d, at));
      let word = 0;
      while (word < 3 && key[word] === least[word]) word++;
      if (index > 0 && key[word] >= least[word]) continue;
      for (word = 0; word < 4; word++) least[word] = key[word];
    }
    for (let word = 0; word < 4; word++) key[word] = least[word];
  }

  #moveMask(mask: number, at: number): number {
    return this.#images[at + (mask & 0xff)] | this.#images[at + BYTE_VALUES + (mask >> 8)];
  }

  #move(word: number, at: number): number {
    return this.#moveMask(word & LOW_HALF, at) | (this.#moveMask(word >>> HALF, at) << HALF);
  }

  #findWorthTrying(free: number): number[] {
    let least = Infinity;
    let found: number[] = [];
    for (let at = 0; at < this.#images.length; at += STRIDE) {
      const image = this.#moveMask(free, at);
      if (image < least) found = [];
      if (image <= least) found.push(at);
      least = Math.min(least, image);
    }
    this.#worthTrying.set(free, found);
    return found;
  }
}

let shared: Canonizer | undefined;

/** Built on first use, so that importing the rules costs nothing. */
export function sharedCanonizer(): Canonizer {
  return (shared ??= new Canonizer());
}
