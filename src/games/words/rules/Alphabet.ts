import { GridwiseError } from '../../../input/errors.js';
import { composed, quote } from '../../../input/text.js';
import { bracketed } from '../board/letters.js';
import { BLANKED } from './sizes.js';

// A tile is text: 'A' or 'CH', its blank form such as 'a' for a blank that stands for it, and '?'
// for a blank on a rack. Fast code uses its code: the letter's place in the alphabet from 1, plus
// BLANKED for the blank form. '?' is 0.
export const BLANK = '?';
export const LETTER_MASK = BLANKED - 1;
export const MOST_LETTERS = LETTER_MASK;

export interface Letter {
  /** In upper case. It may be several letters long. */
  readonly letter: string;
  /** How a blank that stands for it is written: by default in lower case, or failing that underlined. */
  readonly blank?: string;
  /** For the computer's sense of a balanced rack. By default the Latin, Greek and Cyrillic vowels. */
  readonly vowel?: boolean;
}

const UNDERLINE = '\u0332';
const USUAL_VOWEL = /^[AEIOUÆŒØАЕИОУЫЭЮЯІΑΕΗΙΟΥΩ]\p{M}*$/u;

export function blankFormOf({ letter, blank }: Letter): string {
  const lower = letter.toLowerCase();
  return blank ?? (lower === letter ? letter + UNDERLINE : lower);
}

/** The letters of a tile set, in order, and how they are read and written. All case is dealt with here. */
export class Alphabet {
  readonly letters: readonly string[];
  readonly blankForms: readonly string[];
  /** By the code of a rack tile, 1 for a vowel. */
  readonly vowels: Uint8Array;
  readonly longestLetter: number;
  readonly #codes = new Map<string, number>([[BLANK, 0]]);
  /** The same for the tiles of one ASCII character, which is several times quicker. Otherwise -1. */
  readonly #asciiCodes = new Int8Array(128).fill(-1);
  readonly #tiles: string[] = Array<string>(2 * BLANKED).fill(BLANK);

  constructor(kinds: readonly Letter[]) {
    this.letters = Object.freeze(kinds.map(({ letter }) => letter));
    this.blankForms = Object.freeze(kinds.map(blankFormOf));
    this.vowels = Uint8Array.from([
      0,
      ...kinds.map(({ letter, vowel }) =>
        Number(vowel ?? USUAL_VOWEL.test(letter.normalize('NFD'))),
      ),
    ]);
    this.longestLetter = Math.max(
      ...[...this.letters, ...this.blankForms].map(({ length }) => length),
    );
    const add = (tile: string, code: number): void => {
      this.#codes.set(tile, code);
      this.#tiles[code] = tile;
      if (tile.length === 1) this.#asciiCodes[tile.charCodeAt(0)] = code;
    };
    this.blankForms.forEach((tile, index) => add(tile, BLANKED + index + 1));
    this.letters.forEach((letter, index) => add(letter, index + 1));
  }

  /** Composed and in upper case. Where İ is a letter, as in Turkish, it is the capital of i. */
  upperCase(text: string): string {
    const dotted = this.has('İ') ? text.replace(/i\u0307?/g, 'İ') : text;
    return composed(dotted.toUpperCase());
  }

  has(tile: string): boolean {
    return this.#codes.has(tile);
  }

  code(tile: string): number {
    const isAscii = typeof tile === 'string' && tile.length === 1 && tile.charCodeAt(0) < 128;
    const known = isAscii ? this.#asciiCodes[tile.charCodeAt(0)] : -1;
    const code = known >= 0 ? known : this.#codes.get(tile);
    if (code !== undefined) return code;
    throw new GridwiseError('bad-tile', `${quote(tile)} is not a tile in this tile set`);
  }

  tile(code: number): string {
    return this.#tiles[code];
  }

  /** The letter that a tile shows, in upper case. */
  letterOf(tile: string): string {
    return this.#tiles[this.code(tile) & LETTER_MASK];
  }

  /** The blank that shows the same letter as this tile. */
  blankOf(tile: string): string {
    return this.#tiles[this.code(tile) | BLANKED];
  }

  /** What a tile on the board was on the rack. */
  rackTileOf(tile: string): string {
    return this.code(tile) > BLANKED ? BLANK : tile;
  }

  /** In alphabetical order, blanks last. */
  sorted(rack: readonly string[]): string[] {
    const sorted = [...rack];
    const placeOf = (tile: string): number => this.code(tile) || BLANKED;
    // Insertion sort: for a few tiles that are nearly in order, it takes a fraction of the time of `sort`.
    for (let next = 1; next < sorted.length; next++) {
      const place = placeOf(rack[next]);
      let at = next;
      for (; at > 0 && placeOf(sorted[at - 1]) > place; at--) sorted[at] = sorted[at - 1];
      sorted[at] = rack[next];
    }
    return sorted;
  }

  /**
   * The tile that is written at `start`, and where it ends. Out of brackets, the longest tile
   * wins, unless `oneLetterEach`. A character that starts no tile comes back as it is.
   */
  tileAt(text: string, start: number, oneLetterEach = false): { tile: string; end: number } {
    const close = text[start] === '[' ? text.indexOf(']', start) : -1;
    if (close > 0) return { tile: text.slice(start + 1, close), end: close + 1 };
    for (let length = this.longestLetter; length > 0; length--) {
      const tile = text.slice(start, start + length);
      if (this.has(tile) && !(oneLetterEach && bracketed(tile) !== tile)) {
        return { tile, end: start + tile.length };
      }
    }
    const tile = String.fromCodePoint(text.codePointAt(start) ?? 0);
    return { tile, end: start + tile.length };
  }

  /** Splits text into tiles and whatever stands between them. */
  split(text: string, oneLetterEach = false): string[] {
    const whole = composed(text);
    const tiles: string[] = [];
    for (let start = 0; start < whole.length;) {
      const { tile, end } = this.tileAt(whole, start, oneLetterEach);
      tiles.push(tile);
      start = end;
    }
    return tiles;
  }

  /** Reads a rack, in either case. */
  readRack(text: string, oneLetterEach = false): string[] {
    return this.split(text, oneLetterEach).map((tile) => {
      const upper = this.upperCase(tile);
      return this.letterOf(this.has(tile) && !this.has(upper) ? tile : upper);
    });
  }

  /** Writes tiles so that `split` gives them back: C before H is `[C]H` where CH is a tile. */
  write(tiles: readonly string[]): string {
    if (this.longestLetter === 1) return tiles.join('');
    return tiles.reduceRight((rest, tile) => {
      const text = bracketed(tile) + rest;
      return this.tileAt(text, 0).tile === tile ? text : `[${tile}]${rest}`;
    }, '');
  }
}
