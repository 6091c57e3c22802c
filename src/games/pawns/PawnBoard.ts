import { gameOver } from '../../core/violations.js';
import type { Violation } from '../../input/errors.js';
import { INSPECT, inspected } from '../../core/inspect.js';
import { gridToString } from '../../core/squares.js';
import {
  cellAt,
  readFourByFour,
  restoreBoard,
  saveBoard,
  type SmallBoardJson,
} from '../small/board-classes.js';
import { formatBoard } from '../small/board-notation.js';
import {
  checkSideToMove,
  isSide,
  SIDES,
  wonBy,
  type GameState,
  type Side,
} from '../small/sides.js';
import { refuseImpossiblePawns } from './notation.js';
import {
  applyStep,
  checkStep,
  legalSteps,
  openingBoard,
  winnerOf,
  type PawnCell,
  type PawnGrid,
  type PawnStep,
} from './rules.js';

function stepOf(fromRow: number, fromColumn: number, toRow: number, toColumn: number): PawnStep {
  return { from: { row: fromRow, column: fromColumn }, to: { row: toRow, column: toColumn } };
}

/**
 * 4x4 Hexapawn: x starts on row 0 and o on row 3, and the first to reach the far row wins. It does
 * not track turns.
 */
export class PawnBoard {
  #board: PawnGrid = openingBoard(4, 4);
  #state: GameState = 'UNFINISHED';

  /** The reverse of `to_position`. */
  static from_position(text: string): PawnBoard {
    const { board, side } = readFourByFour<PawnCell>(text, 'xo');
    refuseImpossiblePawns(board);
    const made = new PawnBoard();
    made.#become(board);
    checkSideToMove(side, made.#state);
    return made;
  }

  /** Restores what `toJSON` gave, or the text of that. */
  static from_json(value: unknown): PawnBoard {
    return restoreBoard(value, 'PawnBoard', PawnBoard);
  }

  #become(board: PawnGrid): void {
    this.#board = board;
    const winner = winnerOf(board);
    if (winner) this.#state = wonBy(winner);
    else if (SIDES.every((side) => legalSteps(board, side).length === 0)) this.#state = 'DRAW';
  }

  get_current_state(): GameState {
    return this.#state;
  }

  /** `'x'`, `'o'` or `''`. Throws for a square off the board. */
  get_square(row: number, column: number): PawnCell {
    return cellAt(this.#board, { row, column });
  }

  /** Makes the move if it is legal, and says whether it was. Never throws. */
  make_move(fromRow: number, fromColumn: number, toRow: number, toColumn: number): boolean {
    if (this.check_move(fromRow, fromColumn, toRow, toColumn)) return false;
    this.#become(applyStep(this.#board, stepOf(fromRow, fromColumn, toRow, toColumn)));
    return true;
  }

  /** Why `make_move` would refuse these arguments, or `undefined` if it would take them. */
  check_move(
    fromRow: number,
    fromColumn: number,
    toRow: number,
    toColumn: number,
  ): Violation | undefined {
    if (this.#state !== 'UNFINISHED') return gameOver();
    return checkStep(this.#board, stepOf(fromRow, fromColumn, toRow, toColumn));
  }

  /** Every argument list that `make_move` would take for this player's pawns. */
  legal_moves(
    player: Side,
  ): [fromRow: number, fromColumn: number, toRow: number, toColumn: number][] {
    if (this.#state !== 'UNFINISHED' || !isSide(player)) return [];
    return legalSteps(this.#board, player).map(({ from, to }) => [
      from.row,
      from.column,
      to.row,
      to.column,
    ]);
  }

  /** The position in notation, with that side to move. Throws if that side has won. */
  to_position(side: Side): string {
    checkSideToMove(side, this.#state);
    return formatBoard(this.#board, side);
  }

  /** What `JSON.stringify` writes, and `from_json` restores. */
  toJSON(): SmallBoardJson {
    return saveBoard(this, 'PawnBoard');
  }

  toString(): string {
    return gridToString(this.#board);
  }

  /** @internal */
  [INSPECT](): string {
    return inspected(`PawnBoard (${this.#state})`, this.toString());
  }

  print_board(): void {
    console.log(this.toString());
  }
}
