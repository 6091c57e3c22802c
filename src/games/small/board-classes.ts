// What FourLetterBoard and PawnBoard share.
import { readBoardJson, writeBoardJson, type BoardJson } from '../../core/board-json.js';
import { isOnGrid, makeGrid, type Grid, type Square } from '../../core/squares.js';
import { GridwiseError } from '../../input/errors.js';
import { quote } from '../../input/text.js';
import type { GameState, Side } from './sides.js';
import type { SmallPosition } from './small-game.js';

/** A `FourLetterBoard` or a `PawnBoard` as it is stored. */
export interface SmallBoardJson extends BoardJson {
  /** In notation. A board has no turns, so x is to move unless x has won. */
  readonly position: string;
  readonly state: GameState;
}

interface SmallBoard {
  get_current_state(): GameState;
  to_position(side: Side): string;
}

/** Reads just what `to_position` writes. The games' own reader would take the boards past their 5 kB. */
export function readFourByFour<Cell extends string>(
  text: unknown,
  pieces: string,
): SmallPosition<Cell> {
  const written = String(text);
  const line = `([.${pieces}]{4})`;
  const match = new RegExp(`^\\s*${line}/${line}/${line}/${line} ([xo])\\s*$`).exec(written);
  if (!match)
    throw new GridwiseError(
      'bad-position',
      `${quote(written)} is not a position: write 4 rows of 4 of .${pieces} with / between, then x or o`,
    );
  const board = makeGrid(
    4,
    4,
    ({ row, column }) => match[row + 1][column].replace('.', '') as Cell,
  );
  return { board, side: match[5] as Side };
}

export function cellAt<Cell>(board: Grid<Cell>, square: Square): Cell {
  if (isOnGrid(board, square)) return board[square.row][square.column];
  throw new GridwiseError('off-board', 'that square is off the board, which runs from 0 to 3');
}

export function saveBoard(board: SmallBoard, name: string): SmallBoardJson {
  const state = board.get_current_state();
  const position = board.to_position(state === 'X_WON' ? 'o' : 'x');
  return writeBoardJson(name, { position, state });
}

export function restoreBoard<Board extends SmallBoard>(
  value: unknown,
  name: string,
  maker: { from_position(text: string): Board },
): Board {
  return readBoardJson(value, name, ({ position, state }: SmallBoardJson) => {
    const board = maker.from_position(position);
    if (board.get_current_state() === state) return board;
    throw new Error(`state must be ${board.get_current_state()}`);
  });
}
