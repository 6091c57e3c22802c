import { GridwiseError } from '../../input/errors.js';
import { squareAt, squareName } from '../../core/squares.js';
import { quote } from '../../input/text.js';
import { parseBoard } from '../small/board-notation.js';
import { checkSideToMove, wonBy, type Side } from '../small/sides.js';
import type { SmallPosition } from '../small/small-game.js';
import {
  completedSquares,
  findBlocker,
  LETTERS,
  PIECES,
  SIZE,
  squaresHolding,
  type LetterCell,
  type LetterGrid,
  type LetterPlacement,
} from './rules.js';

export function refuseClashes(board: LetterGrid): void {
  for (const letter of LETTERS) {
    for (const square of squaresHolding(board, PIECES.x[letter])) {
      const blocker = findBlocker(board, { ...square, letter }, 'x');
      if (!blocker) continue;
      const squares = [squareName(square), squareName(blocker)];
      throw new GridwiseError(
        'letter-clash',
        `both players have ${letter} in one ${blocker.kind}, at ${squares.join(' and ')}`,
        { squares },
      );
    }
  }
}

/** QFEN leaves the side out: it follows from the piece counts. */
function sideByCounts(board: LetterGrid): Side {
  const count = (side: Side): number =>
    LETTERS.flatMap((letter) => squaresHolding(board, PIECES[side][letter])).length;
  const lead = count('x') - count('o');
  if (lead === 0) return 'x';
  if (lead === 1) return 'o';
  throw new GridwiseError(
    'missing-side',
    `the piece counts (x ${count('x')}, o ${count('o')}) do not tell the side to move; add x or o after the rows`,
  );
}

/** Whoever completed a group has a piece in it. */
export function refuseWinnerToMove({ board, side }: SmallPosition<LetterCell>): void {
  const own = Object.values(PIECES[side]);
  if (completedSquares(board)?.every(({ row, column }) => own.includes(board[row][column])))
    checkSideToMove(side, wonBy(side));
}

export function parsePosition(text: string): SmallPosition<LetterCell> {
  const pieces = [...Object.values(PIECES.x), ...Object.values(PIECES.o)];
  const byCharacter = new Map(pieces.map((piece) => [piece, piece]));
  const { board, side } = parseBoard(text, byCharacter, 'B.../..../..../...d x');
  if (board.length !== SIZE || board[0].length !== SIZE) {
    throw new GridwiseError(
      'bad-shape',
      `the board must be 4x4, not ${board.length}x${board[0].length}`,
    );
  }
  refuseClashes(board);
  const position = { board, side: side ?? sideByCounts(board) };
  refuseWinnerToMove(position);
  return position;
}

export function parsePlacement(text: string): LetterPlacement {
  const match = /^([a-z])\s*(?:@\s*)?([a-z])(\d{1,2})$/i.exec(text.trim());
  const letter = LETTERS.find((candidate) => candidate === match?.[1].toUpperCase());
  if (!match || !letter) {
    throw new GridwiseError(
      'bad-move',
      `${quote(text)} is not a move; write a letter from A to D and a square, as in B@a1`,
    );
  }
  return { ...squareAt(match[2], match[3]), letter };
}

export function formatPlacement(placement: LetterPlacement): string {
  return `${placement.letter}@${squareName(placement)}`;
}
