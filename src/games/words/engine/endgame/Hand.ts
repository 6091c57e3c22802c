import { highestBit } from '../../../../core/bits.js';
import { BLANKED } from '../../rules/sizes.js';
import { LEAVES } from '../../plays/layout.js';
import type { KnownWords } from './KnownWords.js';

/**
 * One side's rack in an endgame. As in `Rack`, each subrack, or part, is a number: on AAB an A adds 1
 * and a B adds 3, so AB is 4, and playing tiles is subtraction. The tables here are by that number.
 */
export class Hand {
  /** By code, what one copy adds to a part's number. */
  readonly strides = new Int32Array(BLANKED);
  /** The sum of the tiles' values. */
  readonly worths = new Int32Array(LEAVES);
  readonly sizes = new Int32Array(LEAVES);
  /**
   * Each kind's count in a bit field, with a spare bit above it. Subtracting two of these clears a
   * spare bit exactly where the first has too few, so one subtraction tests for a subset.
   */
  readonly fields = new Int32Array(LEAVES);
  /** By code, the bits that count its copies in `fields`. */
  readonly fieldMasks = new Int32Array(BLANKED);
  /** Two mask words a part: its letters, without the blank. */
  readonly letters = new Int32Array(2 * LEAVES);
  spareBits = 0;
  whole = 0;
  /** Set if its player does not know every word. */
  known: KnownWords | undefined;
  readonly #parts: (number[] | undefined)[] = Array<undefined>(LEAVES).fill(undefined);

  /** `counts` and `values` are by code. */
  load(counts: Int32Array, values: Int32Array): void {
    const { worths, sizes, fields, letters } = this;
    let stride = 1;
    let shift = 0;
    this.spareBits = 0;
    this.fieldMasks.fill(0);
    this.#parts.fill(undefined, 0, this.whole + 1);
    for (let code = 0; code < counts.length; code++) {
      if (counts[code] === 0) continue;
      const width = highestBit(counts[code]) + 1;
      this.strides[code] = stride;
      this.fieldMasks[code] = ((1 << width) - 1) << shift;
      this.spareBits |= 1 << (shift + width);
      for (let part = stride; part < stride * (counts[code] + 1); part++) {
        const less = part - stride;
        worths[part] = worths[less] + values[code];
        sizes[part] = sizes[less] + 1;
        fields[part] = fields[less] + (1 << shift);
        letters[2 * part] = letters[2 * less];
        letters[2 * part + 1] = letters[2 * less + 1];
        if (code > 0) letters[2 * part + (code >> 5)] |= 1 << code;
      }
      stride *= counts[code] + 1;
      shift += width + 1;
    }
    this.whole = stride - 1;
  }

  holds(rack: number, part: number): boolean {
    const { fields, spareBits } = this;
    return (((fields[rack] | spareBits) - fields[part]) & spareBits) === spareBits;
  }

  /** One mask word of the letters that this rack can lay. */
  playable(rack: number, half: number): number {
    return (this.fields[rack] & this.fieldMasks[0]) === 0 ? this.letters[2 * rack + half] : -1;
  }

  /** Every part of a rack but the empty one, ascending. */
  partsOf(rack: number): readonly number[] {
    let parts = this.#parts[rack];
    if (parts) return parts;
    parts = this.#parts[rack] = [];
    for (let part = 1; part <= rack; part++) if (this.holds(rack, part)) parts.push(part);
    return parts;
  }
}
