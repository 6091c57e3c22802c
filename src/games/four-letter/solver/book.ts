import { countBits } from '../../../core/bits.js';
import { WIN } from '../../../search/score.js';
import type { SmallPosition } from '../../small/small-game.js';
import { SQUARES, type LetterCell } from '../rules.js';
import { pack } from './pack.js';
import { sharedCanonicalizer } from './symmetry.js';

// An opening book is entries such as "0k3f:-12 ", one for each canonical position. The key has two
// base-32 digits a piece: its letter, and its bit in that letter's word (see pack.ts). The value is
// the plies to a win, or to a loss if negative. 0 is a draw.

/** The book holds every position of a real game with up to this many pieces. */
export const BOOK_PIECES = 3;

export function bookKey(position: SmallPosition<LetterCell>): string | undefined {
  const { letters, free } = pack(position);
  if (SQUARES.length - countBits(free) > BOOK_PIECES) return undefined;
  const canonicalizer = sharedCanonicalizer();
  canonicalizer.upToSymmetry(...letters, free);
  let key = '';
  canonicalizer.key.forEach((word, letter) => {
    for (let bit = 0; bit < 32; bit++)
      if ((word >>> bit) & 1) key += `${letter}${bit.toString(32)}`;
  });
  return key;
}

/** The score of the position, if the book has it. */
export function lookUp(book: string, position: SmallPosition<LetterCell>): number | undefined {
  const key = bookKey(position);
  const at = key === undefined ? -1 : book.indexOf(` ${key}:`);
  if (at < 0) return undefined;
  const plies = parseInt(book.slice(book.indexOf(':', at) + 1), 10);
  return Math.sign(plies) * WIN - plies;
}
