import { composed } from '../../../input/text.js';
import { LETTER_MASK, type Alphabet } from '../rules/Alphabet.js';
import { LONGEST_LINE } from '../rules/sizes.js';

export type SpellingFault = 'not-tiles' | 'too-short' | 'too-long';

const ASCII = 128;

/** What Unicode does not spell out by itself, and stand-ins for the dot of Catalan L·L. */
const LIGATURES: Partial<Record<string, string>> = { ẞ: 'SS', '•': '·', '∙': '·', '‧': '·' };

function withoutAccents(letter: string): string {
  return letter.normalize('NFD').replace(/\p{M}/gu, '').replace(/œ/i, 'OE').replace(/æ/i, 'AE');
}

/** Turns words as people write them into letter codes. */
export class Speller {
  /** The codes of the last word. */
  readonly codes = new Uint8Array(LONGEST_LINE);
  readonly #alphabet: Alphabet;
  readonly #ignoreAccents: boolean;
  /** The characters that tiles are made of. */
  readonly #symbols: Set<string>;
  /** Filled only where every tile is one letter, so that a word can be read letter by letter. */
  readonly #asciiCodes = new Uint8Array(ASCII);
  /** By a tile's code, whether a longer tile begins with it. */
  readonly #beginsAnother: boolean[];

  constructor(alphabet: Alphabet, ignoreAccents: boolean) {
    this.#alphabet = alphabet;
    this.#ignoreAccents = ignoreAccents;
    this.#symbols = new Set(alphabet.letters.join(''));
    this.#beginsAnother = ['', ...alphabet.letters].map((tile) =>
      alphabet.letters.some((other) => other !== tile && other.startsWith(tile)),
    );
    const isLetterByLetter = alphabet.letters.every(({ length }) => length === 1);
    for (let unit = 0; unit < ASCII && isLetterByLetter; unit++) {
      const tile = alphabet.upperCase(String.fromCharCode(unit));
      if (alphabet.has(tile)) this.#asciiCodes[unit] = alphabet.code(tile) & LETTER_MASK;
    }
  }

  /** In upper case, with what is in no tile spelled out (ĳ is IJ), and ignored accents dropped. */
  normalize(text: string): string {
    const alphabet = this.#alphabet;
    const isInTiles = (symbol: string): boolean => this.#symbols.has(alphabet.upperCase(symbol));
    const simplify = (symbol: string): string =>
      isInTiles(symbol)
        ? symbol
        : (LIGATURES[symbol] ?? symbol.normalize('NFKC')).replace(/[^ -~]/gu, (part) =>
            this.#ignoreAccents && !isInTiles(part) ? withoutAccents(part) : part,
          );
    return alphabet.upperCase(composed(text).replace(/[^ -~]/gu, simplify));
  }

  /** Reads a word of plain letters from a to z into `codes`. Gives its length, or 0 if it is not one. */
  readPlain(text: string): number {
    if (text.length < 2 || text.length > LONGEST_LINE) return 0;
    for (let index = 0; index < text.length; index++) {
      const unit = text.charCodeAt(index);
      if (unit >= ASCII || this.#asciiCodes[unit] === 0) return 0;
      this.codes[index] = this.#asciiCodes[unit];
    }
    return text.length;
  }

  /** Reads any word into `codes`. Gives its length in tiles, or why it cannot be played. */
  read(text: string): number | SpellingFault {
    const plain = this.readPlain(text);
    if (plain > 0) return plain;
    const alphabet = this.#alphabet;
    if (text.length > 2 * LONGEST_LINE * (alphabet.longestLetter + 2)) return 'too-long';
    const codes = alphabet
      .split(this.normalize(text))
      .map((tile) => (alphabet.has(tile) ? alphabet.code(tile) & LETTER_MASK : 0));
    if (codes.includes(0)) return 'not-tiles';
    if (codes.length < 2) return 'too-short';
    if (codes.length > LONGEST_LINE) return 'too-long';
    this.codes.set(codes);
    return codes.length;
  }

  /** The text that `read` turns into these codes. It has brackets only where it needs them. */
  write(codes: readonly number[]): string {
    return codes.reduceRight((rest, code) => {
      const tile = this.#alphabet.tile(code);
      const runsOn =
        this.#beginsAnother[code] && this.#alphabet.tileAt(tile + rest, 0).tile !== tile;
      return (runsOn ? `[${tile}]` : tile) + rest;
    }, '');
  }
}

export const SPELLING_FAULTS: Record<SpellingFault, string> = {
  'not-tiles': 'has a character that is not a tile',
  'too-short': 'is shorter than two tiles',
  'too-long': `is longer than ${LONGEST_LINE} tiles`,
};
