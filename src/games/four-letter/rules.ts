import { violation } from '../../core/violations.js';
import type { Violation } from '../../input/errors.js';
import {
  isOnGrid,
  makeGrid,
  squareName,
  withCell,
  type Grid,
  type Square,
} from '../../core/squares.js';
import { refusal } from '../small/refusals.js';
import { opponent, type Side } from '../small/sides.js';

export type Letter = 'A' | 'B' | 'C' | 'D';

/** x's letters are upper case and o's lower case. */
export type LetterCell = Letter | Lowercase<Letter> | '';

export interface LetterPlacement extends Square {
  readonly letter: Letter;
}

export type LetterGrid = Grid<LetterCell>;

interface Group {
  readonly kind: 'row' | 'column' | 'region';
  readonly squares: readonly Square[];
}

export const SIZE = 4;
export const LETTERS: readonly Letter[] = ['A', 'B', 'C', 'D'];

export const PIECES: Record<Side, Record<Letter, LetterCell>> = {
  x: { A: 'A', B: 'B', C: 'C', D: 'D' },
  o: { A: 'a', B: 'b', C: 'c', D: 'd' },
};

/** In reading order. */
export const SQUARES: readonly Square[] = makeGrid(SIZE, SIZE, (square) => square).flat();

function groupsBy(kind: Group['kind'], numberOf: (square: Square) => number): Group[] {
  return [0, 1, 2, 3].map((number) => ({
    kind,
    squares: SQUARES.filter((square) => numberOf(square) === number),
  }));
}

/** The four rows, the four columns and the four regions. */
export const GROUPS: readonly Group[] = [
  ...groupsBy('row', ({ row }) => row),
  ...groupsBy('column', ({ column }) => column),
  ...groupsBy('region', ({ row, column }) => 2 * (row >> 1) + (column >> 1)),
];

/** For each square, the squares that share a group with it. */
const PEERS = SQUARES.map((square) =>
  GROUPS.filter(({ squares }) => squares.includes(square)).flatMap(({ kind, squares }) =>
    squares.filter((peer) => peer !== square).map((peer) => ({ ...peer, kind })),
  ),
);

export function emptyBoard(): LetterGrid {
  return makeGrid<LetterCell>(SIZE, SIZE, () => '');
}

/** Where the opponent holds this letter in a group of this square, if anywhere. */
export function findBlocker(
  board: LetterGrid,
  { row, column, letter }: LetterPlacement,
  side: Side,
): (Square & Pick<Group, 'kind'>) | undefined {
  const rival = PIECES[opponent(side)][letter];
  return PEERS[row * SIZE + column].find((peer) => board[peer.row][peer.column] === rival);
}

export function checkPlacement(
  board: LetterGrid,
  placement: LetterPlacement,
  side: Side,
): Violation | undefined {
  if (!isOnGrid(board, placement)) {
    return violation('off-board', 'that square is off the board, which runs from a1 to d4');
  }
  if (!LETTERS.includes(placement.letter)) {
    return violation('bad-letter', 'the letter must be A, B, C or D');
  }
  if (board[placement.row][placement.column]) {
    return violation('square-taken', `square ${squareName(placement)} is taken`, placement);
  }
  const blocker = findBlocker(board, placement, side);
  if (!blocker) return undefined;
  const facts = { letter: placement.letter, group: blocker.kind };
  return refusal('letter-blocked', opponent(side), [blocker], facts);
}

/** By square in reading order, then by letter. */
export function legalPlacements(
  board: LetterGrid,
  side: Side,
  letters: readonly Letter[] = LETTERS,
): LetterPlacement[] {
  const placements: LetterPlacement[] = [];
  for (const { row, column } of SQUARES) {
    if (board[row][column]) continue;
    for (const letter of letters) {
      const placement = { row, column, letter };
      if (!findBlocker(board, placement, side)) placements.push(placement);
    }
  }
  return placements;
}

export function place(board: LetterGrid, placement: LetterPlacement, side: Side): LetterGrid {
  return withCell(board, placement, PIECES[side][placement.letter]);
}

/** One bit for each letter, whichever side placed it. */
const LETTER_BITS = new Map(
  LETTERS.flatMap((letter, index) => [
    [PIECES.x[letter], 1 << index],
    [PIECES.o[letter], 1 << index],
  ]),
);

function holdsEveryLetter(board: LetterGrid, squares: readonly Square[]): boolean {
  let seen = 0;
  for (const { row, column } of squares) {
    const bit = LETTER_BITS.get(board[row][column]);
    if (!bit || seen & bit) return false;
    seen |= bit;
  }
  return true;
}

/** The squares of every group that holds all four letters. */
export function completedSquares(board: LetterGrid): Square[] | undefined {
  const complete = GROUPS.filter(({ squares }) => holdsEveryLetter(board, squares));
  return complete.length > 0 ? [...new Set(complete.flatMap(({ squares }) => squares))] : undefined;
}

export function squaresHolding(board: LetterGrid, piece: LetterCell): Square[] {
  return SQUARES.filter(({ row, column }) => board[row][column] === piece);
}
