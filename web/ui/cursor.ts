import type { Grid, Square } from 'gridwise';
import { useState } from 'preact/hooks';
import { marked, type SquareLook } from './Board.js';
import { isSame, stepOn } from './squares.js';

/** Where typing goes on a board, and which way it runs. */
export interface Cursor {
  readonly square: Square;
  readonly isDown: boolean;
  /** Typing has run off the board, so further letters have no square. */
  readonly isPastEdge: boolean;
  readonly moveTo: (square: Square) => void;
  /** Moves on from a square that was just typed. */
  readonly movePast: (square: Square) => void;
  readonly turn: () => void;
  /** Draws the cursor on the look of its square. */
  readonly draw: (look: SquareLook, square: Square) => SquareLook;
}

export function useCursor(cells: Grid<unknown>, first: Square | undefined): Cursor {
  const [place, setPlace] = useState({ wanted: first, isPastEdge: false });
  const [isDown, setIsDown] = useState(false);
  // The board may have shrunk.
  const square = (place.wanted && stepOn(cells, place.wanted, false, 0)) ?? { row: 0, column: 0 };
  const moveTo = (wanted: Square): void => setPlace({ wanted, isPastEdge: false });
  return {
    square,
    isDown,
    isPastEdge: place.isPastEdge,
    moveTo,
    movePast(typed) {
      const next = stepOn(cells, typed, isDown);
      setPlace({ wanted: next ?? typed, isPastEdge: !next });
    },
    turn() {
      setIsDown(!isDown);
      if (place.isPastEdge) moveTo(square);
    },
    draw: (look, at) =>
      isSame(square, at) ? marked(look, `cursor ${isDown ? 'down' : 'across'}`) : look,
  };
}
