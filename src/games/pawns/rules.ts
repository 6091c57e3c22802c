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
import { opponent, SIDES, type Side } from '../small/sides.js';

export type PawnCell = Side | '';

export interface PawnStep {
  readonly from: Square;
  readonly to: Square;
}

export type PawnGrid = Grid<PawnCell>;

const FORWARD: Record<Side, number> = { x: 1, o: -1 };

export function openingBoard(rows: number, columns: number): PawnGrid {
  return makeGrid<PawnCell>(rows, columns, ({ row }) => {
    if (row === 0) return 'x';
    return row === rows - 1 ? 'o' : '';
  });
}

/** A step ahead needs an empty square, and a diagonal one an opposing pawn. */
function canLand(board: PawnGrid, { from, to }: PawnStep, side: Side): boolean {
  return board[to.row][to.column] === (to.column === from.column ? '' : opponent(side));
}

/** With `mover` given, only that side's pawns may move. */
export function checkStep(board: PawnGrid, step: PawnStep, mover?: Side): Violation | undefined {
  const { from, to } = step;
  if (!isOnGrid(board, from) || !isOnGrid(board, to)) {
    const last = squareName({ row: board.length - 1, column: board[0].length - 1 });
    return violation('off-board', `that square is off the board, which runs from a1 to ${last}`);
  }
  const side = board[from.row][from.column];
  if (!side) return violation('no-piece', `there is no pawn at ${squareName(from)}`, from);
  if (mover && side !== mover) return refusal('not-your-piece', side, [from]);
  if (to.row !== from.row + FORWARD[side] || Math.abs(to.column - from.column) > 1)
    return refusal('bad-step', side, [from, to]);
  if (canLand(board, step, side)) return undefined;
  if (to.column !== from.column) return refusal('nothing-to-capture', opponent(side), [to]);
  const message = `square ${squareName(to)} is taken, and pawns capture only diagonally`;
  return violation('square-taken', message, to);
}

/** By pawn in reading order, then from left to right. */
export function legalSteps(board: PawnGrid, side: Side): PawnStep[] {
  const steps: PawnStep[] = [];
  board.forEach((cells, row) => {
    cells.forEach((cell, column) => {
      if (cell !== side) return;
      for (let sideways = -1; sideways <= 1; sideways++) {
        const to = { row: row + FORWARD[side], column: column + sideways };
        const step = { from: { row, column }, to };
        if (isOnGrid(board, to) && canLand(board, step, side)) steps.push(step);
      }
    });
  });
  return steps;
}

export function applyStep(board: PawnGrid, { from, to }: PawnStep): PawnGrid {
  return withCell(withCell(board, to, board[from.row][from.column]), from, '');
}

/** That side's pawn on its far row, if it has one. */
export function arrival(board: PawnGrid, side: Side): Square | undefined {
  const row = side === 'x' ? board.length - 1 : 0;
  const column = board[row].indexOf(side);
  return column < 0 ? undefined : { row, column };
}

export function winnerOf(board: PawnGrid): Side | undefined {
  return SIDES.find((side) => arrival(board, side));
}
