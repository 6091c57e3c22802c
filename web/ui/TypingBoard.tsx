import { squareName, type Grid, type Square } from 'gridwise';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Board, marked, type SquareLook } from './Board.js';
import { isSame, stepOn, withCell } from './squares.js';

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
  const [wanted, setCursor] = useState({ row: cells.length >> 1, column: cells[0].length >> 1 });
  const [isDown, setIsDown] = useState(false);
  const cursor = stepOn(cells, wanted, false, 0) ?? { row: 0, column: 0 };

  function type(text: string): boolean {
    let grid = cells;
    let at: Square | undefined = cursor;
    for (const character of text.normalize('NFC')) {
      const tile = character === '.' ? '' : tileFor(character);
      if (tile === undefined || !at) continue;
      grid = withCell(grid, at, tile);
      at = stepOn(cells, at, isDown);
      if (at) setCursor(at);
    }
    if (grid !== cells) onChange(grid);
    return grid !== cells;
  }

  function erase(key: string): boolean {
    if (key !== 'Backspace' && key !== 'Delete') return false;
    const isBehind = key === 'Backspace' && !cells[cursor.row][cursor.column];
    const square = (isBehind ? stepOn(cells, cursor, isDown, -1) : undefined) ?? cursor;
    setCursor(square);
    onChange(withCell(cells, square, ''));
    return true;
  }

  return (
    <>
      <Board
        cells={cells}
        class="words"
        label="Board. Type letters; Space turns between across and down."
        cursor={cursor}
        onCursor={setCursor}
        describe={(square) => {
          const look = describe(square);
          return isSame(cursor, square)
            ? marked(look, `cursor ${isDown ? 'down' : 'across'}`)
            : look;
        }}
        onActivate={(square) => setIsDown(isSame(cursor, square) ? !isDown : isDown)}
        onKey={(_, key) => (key.length === 1 ? type(key) : erase(key))}
      />
      <div class="actions typing">
        <input
          aria-label={`Type at ${squareName(cursor)}`}
          placeholder={`Type at ${squareName(cursor).toUpperCase()}`}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onKeyDown={(event) => erase(event.key)}
          onInput={({ currentTarget }) => {
            type(currentTarget.value);
            currentTarget.value = '';
          }}
        />
        <button onClick={() => setIsDown(!isDown)}>{isDown ? 'Down ↓' : 'Across →'}</button>
        <button onClick={() => erase('Backspace')}>Erase</button>
        {tools?.(cursor)}
      </div>
    </>
  );
}
