import { GridwiseError, type Violation } from '../../input/errors.js';
import { squareName } from '../../core/squares.js';
import { refusal } from '../small/refusals.js';
import { SIDES, type Side } from '../small/sides.js';
import type { SmallPosition } from '../small/small-game.js';
import {
  LETTERS,
  PIECES,
  squaresHolding,
  type Letter,
  type LetterCell,
  type LetterGrid,
} from './rules.js';

/** How many of each letter a player owns in Quantik. */
export const SUPPLY = 2;

/** In Quantik, how many of each letter that side has yet to place. */
export function piecesLeft(
  { board }: Pick<SmallPosition<LetterCell>, 'board'>,
  side: Side,
): Record<Letter, number> {
  const left = (letter: Letter): number =>
    SUPPLY - squaresHolding(board, PIECES[side][letter]).length;
  return { A: left('A'), B: left('B'), C: left('C'), D: left('D') };
}

export function lettersInHand(board: LetterGrid, side: Side): Letter[] {
  const left = piecesLeft({ board }, side);
  return LETTERS.filter((letter) => left[letter] > 0);
}

export function checkSupply(board: LetterGrid, letter: Letter, side: Side): Violation | undefined {
  const placed = squaresHolding(board, PIECES[side][letter]);
  return placed.length < SUPPLY ? undefined : refusal('no-piece-left', side, placed, { letter });
}

export function refuseSurplus(board: LetterGrid): void {
  for (const side of SIDES) {
    for (const letter of LETTERS) {
      const squares = squaresHolding(board, PIECES[side][letter]).map(squareName);
      if (squares.length <= SUPPLY) continue;
      throw new GridwiseError(
        'too-many-pieces',
        `side ${side} has ${letter} at ${squares.join(', ')}, but owns only two of each letter`,
        { squares },
      );
    }
  }
}
