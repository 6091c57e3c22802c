import { lowestBit } from '../../../core/bits.js';
import { HALF, LOW_HALF } from './masks.js';

// The two top rows may swap, so may the two bottom rows, and so may those halves: 8 ways. With the
// same for columns, and transposing, that makes 128 symmetries. Each maps groups to groups, and so
// keeps a position's score, as does each of the 24 renamings of the letters.
const SYMMETRIES = 128;
const BYTE_VALUES = 256;
const STRIDE = 2 * BYTE_VALUES;

function mapLine(line: number, way: number): number {
  return line ^ ((way >> (line >> 1)) & 1) ^ ((way >> 2) << 1);
}

function mapSquare(square: number, symmetry: number): number {
  const row = mapLine(square >> 2, symmetry & 7);
  const column = mapLine(square & 3, (symmetry >> 3) & 7);
  return symmetry >> 6 ? 4 * column + row : 4 * row + column;
}

/** Finds a position's canonical form: one key that all its symmetric images share. */
export class Canonicalizer {
  /** The last result. Each word holds a letter: the mover's squares high, the opponent's low. */
  readonly key = new Int32Array(4);
  /** By symmetry, then by low or high byte of a square mask: where those squares go. */
  readonly #images = new Uint16Array(SYMMETRIES * STRIDE);
  /** By mask of free squares: the symmetries that minimize it. Only those are tried. */
  readonly #minimizers = new Map<number, number[]>();
  readonly #least = new Int32Array(4);

  constructor() {
    for (let at = 0; at < this.#images.length; at += BYTE_VALUES) {
      const symmetry = Math.floor(at / STRIDE);
      const firstSquare = at % STRIDE === 0 ? 0 : 8;
      for (let byte = 1; byte < BYTE_VALUES; byte++) {
        const image = 1 << mapSquare(firstSquare + lowestBit(byte), symmetry);
        this.#images[at + byte] = this.#images[at + (byte & (byte - 1))] | image;
      }
    }
  }

  /** Sets `key`, ignoring the letters' names: a sorting network puts the four words in order. */
  upToLetters(a: number, b: number, c: number, d: number): void {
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
  upToSymmetry(a: number, b: number, c: number, d: number, free: number): void {
    const { key } = this;
    const least = this.#least;
    const symmetries = this.#minimizers.get(free) ?? this.#findMinimizers(free);
    for (let index = 0; index < symmetries.length; index++) {
      const at = symmetries[index];
      this.upToLetters(
        this.#mapLetter(a, at),
        this.#mapLetter(b, at),
        this.#mapLetter(c, at),
        this.#mapLetter(d, at),
      );
      let word = 0;
      while (word < 3 && key[word] === least[word]) word++;
      if (index > 0 && key[word] >= least[word]) continue;
      for (word = 0; word < 4; word++) least[word] = key[word];
    }
    for (let word = 0; word < 4; word++) key[word] = least[word];
  }

  #mapMask(mask: number, at: number): number {
    return this.#images[at + (mask & 0xff)] | this.#images[at + BYTE_VALUES + (mask >> 8)];
  }

  #mapLetter(word: number, at: number): number {
    return this.#mapMask(word & LOW_HALF, at) | (this.#mapMask(word >>> HALF, at) << HALF);
  }

  #findMinimizers(free: number): number[] {
    let least = Infinity;
    let found: number[] = [];
    for (let at = 0; at < this.#images.length; at += STRIDE) {
      const image = this.#mapMask(free, at);
      if (image < least) found = [];
      if (image <= least) found.push(at);
      least = Math.min(least, image);
    }
    this.#minimizers.set(free, found);
    return found;
  }
}

let shared: Canonicalizer | undefined;

/** Built on first use, so that importing the rules costs nothing. */
export function sharedCanonicalizer(): Canonicalizer {
  return (shared ??= new Canonicalizer());
}
