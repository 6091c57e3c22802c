import { gameOver } from '../../core/violations.js';
import type { Violation } from '../../input/errors.js';
import { INSPECT, inspected } from '../../core/inspect.js';
import { gridToString } from '../../core/squares.js';
import { formatBoard } from '../small/board-notation.js';
import {
  checkSideToMove,
  isSide,
  SIDES,
  wonBy,
  type GameState,
  type Side,
} from '../small/sides.js';
import {
  applyStep,
  checkStep,
  legalSteps,
  openingBoard,
  winnerOf,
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

  get_current_state(): GameState {
    return this.#state;
  }

  /** Makes the move if it is legal, and says whether it was. Never throws. */
  make_move(fromRow: number, fromColumn: number, toRow: number, toColumn: number): boolean {
    if (this.check_move(fromRow, fromColumn, toRow, toColumn)) return false;
    this.#board = applyStep(this.#board, stepOf(fromRow, fromColumn, toRow, toColumn));
    const winner = winnerOf(this.#board);
    if (winner) this.#state = wonBy(winner);
    else if (SIDES.every((side) => legalSteps(this.#board, side).length === 0)) {
      this.#state = 'DRAW';
    }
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
