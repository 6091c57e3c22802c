import { gameOver, violation } from '../../core/violations.js';
import type { Violation } from '../../input/errors.js';
import { INSPECT, inspected } from '../../core/inspect.js';
import { gridToString } from '../../core/squares.js';
import { formatBoard } from '../small/board-notation.js';
import { checkSideToMove, isSide, wonBy, type GameState, type Side } from '../small/sides.js';
import {
  checkPlacement,
  completedSquares,
  emptyBoard,
  legalPlacements,
  place,
  squaresHolding,
  type Letter,
  type LetterGrid,
} from './rules.js';

/**
 * A 4x4 board in four 2x2 regions. Whoever completes a row, column or region that holds A, B, C
 * and D wins. It does not track turns.
 */
export class FourLetterBoard {
  #board: LetterGrid = emptyBoard();
  #state: GameState = 'UNFINISHED';

  get_current_state(): GameState {
    return this.#state;
  }

  /** Makes the move if it is legal, and says whether it was. Never throws. */
  make_move(row: number, column: number, letter: Letter, player: Side): boolean {
    if (this.check_move(row, column, letter, player)) return false;
    this.#board = place(this.#board, { row, column, letter }, player);
    if (completedSquares(this.#board)) this.#state = wonBy(player);
    else if (squaresHolding(this.#board, '').length === 0) this.#state = 'DRAW';
    return true;
  }

  /** Why `make_move` would refuse these arguments, or `undefined` if it would take them. */
  check_move(row: number, column: number, letter: Letter, player: Side): Violation | undefined {
    if (this.#state !== 'UNFINISHED') return gameOver();
    if (!isSide(player)) return violation('bad-player', "the player must be 'x' or 'o'");
    return checkPlacement(this.#board, { row, column, letter }, player);
  }

  /** Every argument list that `make_move` would take from this player. */
  legal_moves(player: Side): [row: number, column: number, letter: Letter, player: Side][] {
    if (this.#state !== 'UNFINISHED' || !isSide(player)) return [];
    return legalPlacements(this.#board, player).map(({ row, column, letter }) => [
      row,
      column,
      letter,
      player,
    ]);
  }

  /** The position in notation, with that side to move. Throws if that side has won. */
  to_position(side: Side): string {
    checkSideToMove(side, this.#state);
    return formatBoard(this.#board, side);
  }

  /** x's letters are upper case, and o's lower case. */
  toString(): string {
    return gridToString(this.#board);
  }

  /** @internal */
  [INSPECT](): string {
    return inspected(`FourLetterBoard (${this.#state})`, this.toString());
  }

  print_board(): void {
    console.log(this.toString());
  }
}
