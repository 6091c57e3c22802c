import { gameOver, violation } from '../../core/violations.js';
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
  opponent,
  wonBy,
  type GameState,
  type Side,
} from '../small/sides.js';
import { refuseClashes, refuseWinnerToMove } from './notation.js';
import {
  checkPlacement,
  completedSquares,
  emptyBoard,
  legalPlacements,
  place,
  squaresHolding,
  type Letter,
  type LetterCell,
  type LetterGrid,
} from './rules.js';

/**
 * A 4x4 board in four 2x2 regions. Whoever completes a row, column or region that holds A, B, C
 * and D wins. It does not track turns.
 */
export class FourLetterBoard {
  #board: LetterGrid = emptyBoard();
  #state: GameState = 'UNFINISHED';

  /** The reverse of `to_position`. A completed group was won by the side that is not to move. */
  static from_position(text: string): FourLetterBoard {
    const { board, side } = readFourByFour<LetterCell>(text, 'ABCDabcd');
    refuseClashes(board);
    refuseWinnerToMove({ board, side });
    const made = new FourLetterBoard();
    made.#become(board, opponent(side));
    return made;
  }

  /** Restores what `toJSON` gave, or the text of that. */
  static from_json(value: unknown): FourLetterBoard {
    return restoreBoard(value, 'FourLetterBoard', FourLetterBoard);
  }

  #become(board: LetterGrid, lastMover: Side): void {
    this.#board = board;
    if (completedSquares(board)) this.#state = wonBy(lastMover);
    else if (squaresHolding(board, '').length === 0) this.#state = 'DRAW';
  }

  get_current_state(): GameState {
    return this.#state;
  }

  /** x's letter in upper case, o's in lower case, or `''`. Throws for a square off the board. */
  get_square(row: number, column: number): LetterCell {
    return cellAt(this.#board, { row, column });
  }

  /** Makes the move if it is legal, and says whether it was. Never throws. */
  make_move(row: number, column: number, letter: Letter, player: Side): boolean {
    if (this.check_move(row, column, letter, player)) return false;
    this.#become(place(this.#board, { row, column, letter }, player), player);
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

  /** What `JSON.stringify` writes, and `from_json` restores. */
  toJSON(): SmallBoardJson {
    return saveBoard(this, 'FourLetterBoard');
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
