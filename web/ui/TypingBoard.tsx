import { squareName, type Grid, type Square } from 'gridwise';
import type { ComponentChildren, VNode } from 'preact';
import { Board, type SquareLook } from './Board.js';
import { useCursor } from './cursor.js';
import { stepOn, withCell } from './squares.js';

interface Props {
  cells: Grid<string>;
  describe: (square: Square) => SquareLook;
  /** The tile for a typed character, if it has one. */
  tileFor: (typed: string) => string | undefined;
  onChange: (cells: Grid<string>) => void;
  /** More controls for the square at the cursor. */
  tools?: (cursor: Square) => ComponentChildren;
}

/** A board to type letters onto. Its text box brings up the keyboard on a phone. */
export function TypingBoard({ cells, describe, tileFor, onChange, tools }: Props): VNode {
  const cursor = useCursor(cells, { row: cells.length >> 1, column: cells[0].length >> 1 });
  const { square: at, isDown } = cursor;

  function type(text: string): boolean {
    const tiles = Array.from(text.normalize('NFC')).flatMap((typed) =>
      typed === '.' ? '' : (tileFor(typed) ?? []),
    );
    let grid = cells;
    for (const [steps, tile] of tiles.entries()) {
      const square = stepOn(cells, at, isDown, steps);
      if (!square || cursor.isPastEdge) break;
      grid = withCell(grid, square, tile);
      cursor.movePast(square);
    }
    if (grid !== cells) onChange(grid);
    return tiles.length > 0;
  }

  function erase(key: string): boolean {
    if (key !== 'Backspace' && key !== 'Delete') return false;
    const isBehind = key === 'Backspace' && !cells[at.row][at.column];
    const square = (isBehind ? stepOn(cells, at, isDown, -1) : undefined) ?? at;
    cursor.moveTo(square);
    onChange(withCell(cells, square, ''));
    return true;
  }

  return (
    <>
      <Board
        cells={cells}
        class="words"
        label="Board. Type letters; Space turns between across and down."
        cursor={at}
        onCursor={cursor.moveTo}
        describe={(square) => cursor.draw(describe(square), square)}
        onActivate={(_, hadFocus) => hadFocus && cursor.turn()}
        onKey={(_, key) => (key.length === 1 ? type(key) : erase(key))}
      />
      <div class="actions typing">
        <input
          aria-label={`Type at ${squareName(at)}`}
          placeholder={`Type at ${squareName(at).toUpperCase()}`}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onKeyDown={(event) => erase(event.key)}
          onInput={({ currentTarget }) => {
            type(currentTarget.value);
            currentTarget.value = '';
          }}
        />
        <button onClick={cursor.turn}>{isDown ? 'Down ↓' : 'Across →'}</button>
        <button onClick={() => erase('Backspace')}>Erase</button>
        {tools?.(at)}
      </div>
    </>
  );
}
