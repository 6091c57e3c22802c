import { lowestBit } from '../../../../core/bits.js';
import type { Lanes } from '../../plays/Lanes.js';
import { LANE_SHIFT } from '../../plays/layout.js';
import { LETTER_MASK, type Alphabet } from '../../rules/Alphabet.js';
import { BLANKED } from '../../rules/sizes.js';
import type { WordFilter } from '../WordPolicy.js';

/** A word of up to so many letters is its own key, as a number in base `BLANKED`. */
const LONGEST_KEYED = 8;

/** Whether a play that a search has found forms only words that its player knows. */
export class KnownWords {
  readonly #lanes: Lanes;
  readonly #alphabet: Alphabet;
  readonly #knows: WordFilter;
  readonly #answers = new Map<number, boolean>();

  constructor(lanes: Lanes, alphabet: Alphabet, knows: WordFilter) {
    this.#lanes = lanes;
    this.#alphabet = alphabet;
    this.#knows = knows;
  }

  /** `codes` has the play's tiles by their bits in `fill`. */
  admits(lane: number, fill: number, codes: Uint8Array): boolean {
    const { letters, twins } = this.#lanes;
    const base = lane << LANE_SHIFT;
    const lay = (mask: number): void => {
      for (let rest = fill; rest !== 0; rest &= rest - 1) {
        const place = base + lowestBit(rest);
        letters[place] = letters[twins[place]] = codes[lowestBit(rest)] & mask;
      }
    };
    lay(LETTER_MASK);
    let isKnown = this.#isKnownThrough(base + lowestBit(fill));
    for (let rest = fill; rest !== 0 && isKnown; rest &= rest - 1)
      isKnown = this.#isKnownThrough(twins[base + lowestBit(rest)]);
    lay(0);
    return isKnown;
  }

  #isKnownThrough(place: number): boolean {
    const { letters } = this.#lanes;
    let start = place;
    while (letters[start - 1] !== 0) start--;
    let end = start;
    let key = 0;
    while (letters[end] !== 0) key = key * BLANKED + letters[end++];
    if (end - start < 2) return true;
    const answer =
      this.#answers.get(key) ??
      this.#knows(Array.from(letters.subarray(start, end), (code) => this.#alphabet.tile(code)));
    if (end - start <= LONGEST_KEYED) this.#answers.set(key, answer);
    return answer;
  }
}
