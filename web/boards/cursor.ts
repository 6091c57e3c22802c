import type { Grid, Square } from 'gridwise';
import { useState } from 'preact/hooks';
import { marked, type SquareLook } from './Board.js';
import { isSame, stepOn } from './squares.js';

/** Where typing goes on a board, and which way it runs. */
interface Cursor {
  readonly square: Square;
  readonly isDown: boolean;
  /** Typing has run off the board, so further letters have no square. */
  readonly isPastEdge: boolean;
  readonly moveTo: (square: Square) => void;
  /** Moves on from a square that was just filled, the way that it runs or a new one. */
  readonly movePast: (square: Square, isDown?: boolean) => void;
  readonly turn: () => void;
  /** Draws the cursor on the look of its square. */
  readonly draw: (look: SquareLook, square: Square) => SquareLook;
}

/**
 * What has been typed since the cursor was last moved by other means. A run is laid afresh at each
 * change, since a later letter can change an earlier tile: in Spanish, H turns C into CH.
 */
interface Run<State> {
  readonly text: string;
  /** What it is laid on. */
  readonly base: State;
  /** Absent past the edge of the board. */
  readonly from: Square | undefined;
}

export interface Typing<State> extends Cursor {
  readonly run: Run<State>;
  /** The run is now this text, which made this state and reached this square, if any, going that way. */
  readonly goOn: (text: string, state: State, last: Square | undefined, isDown?: boolean) => void;
}

export function useCursor<State>(
  cells: Grid<unknown>,
  first: Square | undefined,
  state: State,
  startsDown = false,
): Typing<State> {
  const [place, setPlace] = useState<{
    wanted: Square | undefined;
    isPastEdge?: boolean;
    typed?: { run: Run<State>; state: State };
  }>({ wanted: first });
  const [isDown, setIsDown] = useState(startsDown);
  const { wanted, isPastEdge = false, typed } = place;
  // The board may have shrunk.
  const square = (wanted && stepOn(cells, wanted, false, 0)) ?? { row: 0, column: 0 };
  const run =
    typed?.state === state
      ? typed.run
      : { text: '', base: state, from: isPastEdge ? undefined : square };
  const past = (filled: Square, goesDown: boolean): typeof place => {
    const next = stepOn(cells, filled, goesDown);
    return { wanted: next ?? filled, isPastEdge: !next };
  };
  return {
    square,
    isDown,
    isPastEdge,
    run,
    moveTo: (to) => setPlace({ wanted: to }),
    movePast(filled, goesDown = isDown) {
      setIsDown(goesDown);
      setPlace(past(filled, goesDown));
    },
    goOn(text, made, last, goesDown = isDown) {
      setIsDown(goesDown);
      const stays = run.from ? { wanted: run.from } : place;
      setPlace({
        ...(last ? past(last, goesDown) : stays),
        typed: { run: { ...run, text }, state: made },
      });
    },
    turn() {
      setIsDown(!isDown);
      setPlace({ wanted: square });
    },
    draw: (look, at) =>
      isSame(square, at) ? marked(look, `cursor ${isDown ? 'down' : 'across'}`) : look,
  };
}
