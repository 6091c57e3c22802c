import { squareName, type Grid, type Square } from 'gridwise';
import { Component, type ComponentChildren, type VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isSame, stepOn } from './squares.js';

export interface SquareLook {
  /** What a screen reader says after the square's name. */
  readonly label: string;
  readonly class?: string;
  /** Redrawn only when the label or the class changes. */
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

interface Handlers {
  press: (square: Square, event: PointerEvent) => void;
  click: (square: Square) => void;
}

interface CellProps extends Square, SquareLook {
  hasCursor: boolean;
  handlers: { readonly current: Handlers };
}

/** A move changes a few squares of hundreds, so the rest are not drawn again. */
class Cell extends Component<CellProps> {
  override shouldComponentUpdate(next: CellProps): boolean {
    return (['label', 'class', 'hasCursor'] as const).some((key) => next[key] !== this.props[key]);
  }

  render({ row, column, label, class: look = '', content, hasCursor, handlers }: CellProps): VNode {
    const square = { row, column };
    return (
      <div
        role="gridcell"
        class={`square ${look}`}
        data-square={squareName(square)}
        aria-label={`${squareName(square)}, ${label}`}
        tabIndex={hasCursor ? 0 : -1}
        onPointerDown={(event) => handlers.current.press(square, event)}
        onClick={() => handlers.current.click(square)}
      >
        {content}
      </div>
    );
  }
}

/** A grid of labelled squares with one tab stop. It knows no game. */
export function Board(props: BoardProps): VNode {
  const { cells, describe, onActivate, onPress, onKey } = props;
  const [ownCursor, setOwnCursor] = useState({ row: 0, column: 0 });
  const wanted = props.cursor ?? ownCursor;
  const cursor = stepOn(cells, wanted, false, 0) ?? { row: 0, column: 0 };
  const moveCursor = props.onCursor ?? setOwnCursor;
  const latest: Handlers = {
    press: (square, event) => onPress?.(square, event),
    click(square) {
      moveCursor(square);
      onActivate?.(square);
    },
  };
  const handlers = useRef(latest);
  handlers.current = latest;
  const grid = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (grid.current?.contains(document.activeElement))
      grid.current.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }, [cursor.row, cursor.column]);

  useLayoutEffect(() => {
    const first = grid.current?.querySelector<HTMLElement>('.square');
    if (!first) return undefined;
    const observer = new ResizeObserver(([{ contentRect }]) =>
      grid.current?.style.setProperty('--unit', `${contentRect.width / 100}px`),
    );
    observer.observe(first);
    return () => observer.disconnect();
  }, []);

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
            {line.map((_, column) => (
              <Cell
                key={column}
                row={row}
                column={column}
                hasCursor={isSame(cursor, { row, column })}
                handlers={handlers}
                {...describe({ row, column })}
              />
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
