import { squareName, type Grid, type Square } from 'gridwise';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isSame, stepOn } from './squares.js';

export interface SquareLook {
  /** What a screen reader says after the square's name. */
  readonly label: string;
  readonly class?: string;
  readonly content?: ComponentChildren;
}

export interface BoardProps {
  cells: Grid<unknown>;
  class: string;
  /** How to use it, for screen readers. */
  label: string;
  describe: (square: Square) => SquareLook;
  /** The square that has the keyboard. The board keeps its own unless one is given. */
  cursor?: Square;
  onCursor?: (square: Square) => void;
  /** A click, a tap, Space or Enter. */
  onActivate?: (square: Square) => void;
  onPress?: (square: Square, event: PointerEvent) => void;
  /** Gets each key first, and says whether it used it. */
  onKey?: (square: Square, key: string) => boolean;
}

const ARROWS = new Map<string, [isDown: boolean, steps: number]>([
  ['ArrowLeft', [false, -1]],
  ['ArrowRight', [false, 1]],
  ['ArrowUp', [true, -1]],
  ['ArrowDown', [true, 1]],
]);

/** A grid of labelled squares with one tab stop. It knows no game. */
export function Board(props: BoardProps): VNode {
  const { cells, describe, onActivate, onPress, onKey } = props;
  const [ownCursor, setOwnCursor] = useState({ row: 0, column: 0 });
  const wanted = props.cursor ?? ownCursor;
  const cursor = stepOn(cells, wanted, false, 0) ?? { row: 0, column: 0 };
  const moveCursor = props.onCursor ?? setOwnCursor;
  const grid = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (grid.current?.contains(document.activeElement))
      grid.current.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }, [cursor.row, cursor.column]);

  function handleKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey) return;
    const arrow = ARROWS.get(event.key);
    if (arrow) moveCursor(stepOn(cells, cursor, ...arrow) ?? cursor);
    else if (!onKey?.(cursor, event.key)) {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      onActivate?.(cursor);
    }
    event.preventDefault();
  }

  return (
    <div
      class={`board ${props.class}`}
      style={{ '--rows': cells.length, '--columns': cells[0].length }}
    >
      <div class="files" aria-hidden="true">
        {cells[0].map((_, column) => (
          <span key={column}>{squareName({ row: 0, column }).slice(0, -1)}</span>
        ))}
      </div>
      <div class="ranks" aria-hidden="true">
        {cells.map((_, row) => (
          <span key={row}>{row + 1}</span>
        ))}
      </div>
      <div class="squares" role="grid" aria-label={props.label} ref={grid} onKeyDown={handleKey}>
        {cells.map((line, row) => (
          <div role="row" key={row}>
            {line.map((_, column) => {
              const square = { row, column };
              const look = describe(square);
              const name = squareName(square);
              return (
                <div
                  key={column}
                  role="gridcell"
                  class={`square ${look.class ?? ''}`}
                  data-square={name}
                  aria-label={`${name}, ${look.label}`}
                  tabIndex={isSame(cursor, square) ? 0 : -1}
                  onPointerDown={(event) => onPress?.(square, event)}
                  onClick={() => {
                    moveCursor(square);
                    onActivate?.(square);
                  }}
                >
                  {look.content}
                </div>
              );
            })}
          </div>
        ))}
      </div>
    </div>
  );
}
