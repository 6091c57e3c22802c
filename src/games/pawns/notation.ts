import { GridwiseError } from '../../input/errors.js';
import { isIntegerIn, squareAt, squareName } from '../../core/squares.js';
import { counted, quote } from '../../input/text.js';
import { parseBoard } from '../small/board-notation.js';
import { checkSideToMove, SIDES, wonBy } from '../small/sides.js';
import type { SmallPosition } from '../small/small-game.js';
import { arrival, winnerOf, type PawnCell, type PawnGrid, type PawnStep } from './rules.js';

export function checkSize(rows: number, columns: number): void {
  if (!isIntegerIn(rows, 3, 8) || !isIntegerIn(columns, 1, 8)) {
    throw new GridwiseError(
      'bad-shape',
      `a pawn board has 3 to 8 rows and 1 to 8 columns, not ${rows}x${columns}`,
    );
  }
}

export function refuseImpossiblePawns(board: PawnGrid): void {
  const columns = board[0].length;
  for (const side of SIDES) {
    const pawns = board.flat().filter((cell) => cell === side).length;
    if (pawns > columns) {
      throw new GridwiseError(
        'too-many-pieces',
        `side ${side} has ${pawns} pawns, but the board has only ${counted(columns, 'column')}`,
      );
    }
  }
  const squares = SIDES.flatMap((side) => arrival(board, side) ?? []).map(squareName);
  if (squares.length > 1) {
    throw new GridwiseError(
      'two-winners',
      `both sides are on their far rows, at ${squares.join(' and ')}`,
      { squares },
    );
  }
}

export function parsePosition(text: string): SmallPosition<PawnCell> {
  const byCharacter = new Map(
    SIDES.flatMap((side) =>
      [side, side.toUpperCase()].map((character) => [character, side] as const),
    ),
  );
  const { board, side } = parseBoard(text, byCharacter, 'xxx/.../ooo x');
  checkSize(board.length, board[0].length);
  refuseImpossiblePawns(board);
  if (!side) {
    throw new GridwiseError(
      'missing-side',
      'the side to move is missing; add x or o after the rows',
    );
  }
  const winner = winnerOf(board);
  if (winner) checkSideToMove(side, wonBy(winner));
  return { board, side };
}

export function parseStep(text: string): PawnStep {
  const match = /^([a-z])(\d{1,2})\s*(?:[-x]\s*)?([a-z])(\d{1,2})$/i.exec(text.trim());
  if (!match) {
    throw new GridwiseError(
      'bad-move',
      `${quote(text)} is not a move; write two squares, as in a1a2`,
    );
  }
  return { from: squareAt(match[1], match[2]), to: squareAt(match[3], match[4]) };
}

export function formatStep({ from, to }: PawnStep): string {
  return squareName(from) + squareName(to);
}
