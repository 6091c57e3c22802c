import { squareName, type Grid, type Square } from 'gridwise';
import { Component, type ComponentChildren, type VNode } from 'preact';
import { useContext, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isUnclaimed, usePageEvent } from '../ui/events.js';
import { focusBoard } from '../ui/focus.js';
import { Root } from '../ui/root.js';
import { classes } from '../ui/text.js';
import { squareNamed, stepOn } from './squares.js';
import { useZoom } from './zoom.js';

export interface SquareLook {
  /** What a screen reader says after the square's name. */
  readonly label: string;
  readonly class?: string;
  /** Redrawn only when the label or the class changes. */
  readonly content?: ComponentChildren;
}

/** The look with one more class, and what a screen reader says of it. */
export function marked(look: SquareLook, name: string, said?: string): SquareLook {
  const label = said ? `${look.label}, ${said}` : look.label;
  return { ...look, label, class: `${look.class ?? ''} ${name}` };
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
  /** Whether it is seen from the other side, with a1 at the lower right. */
  isTurned?: boolean;
  /** Where tiles are being laid, for a small screen to zoom to. */
  zoomTo?: Square;
  /** A click, a tap, Space or Enter. `hadFocus` is false for a click that brings the keyboard here. */
  onActivate?: (square: Square, hadFocus: boolean, how: 'touch' | 'mouse' | 'key') => void;
  onPress?: (square: Square, event: PointerEvent) => void;
  /** Gets each key first, and says whether it used it. With a `cursor`, also letters typed elsewhere. */
  onKey?: (square: Square, key: string) => boolean;
}

const ARROWS = new Map<string, [isDown: boolean, steps: number]>([
  ['ArrowLeft', [false, -1]],
  ['ArrowRight', [false, 1]],
  ['ArrowUp', [true, -1]],
  ['ArrowDown', [true, 1]],
]);

interface RowProps {
  row: number;
  looks: readonly SquareLook[];
  /** The column that has the keyboard, or -1. */
  cursor: number;
}

/** A move changes a few rows, so the rest are not drawn again. */
class Row extends Component<RowProps> {
  override shouldComponentUpdate(next: RowProps): boolean {
    const { looks, cursor } = this.props;
    const differs = (look: SquareLook, column: number): boolean =>
      look.label !== looks[column].label || look.class !== looks[column].class;
    return next.cursor !== cursor || next.looks.length !== looks.length || next.looks.some(differs);
  }

  render({ row, looks, cursor }: RowProps): VNode {
    return (
      <div role="row">
        {looks.map(({ label, class: look = '', content }, column) => {
          const name = squareName({ row, column });
          return (
            <div
              role="gridcell"
              class={`square ${look}`}
              data-square={name}
              aria-label={`${name}, ${label}`}
              tabIndex={column === cursor ? 0 : -1}
            >
              {content}
            </div>
          );
        })}
      </div>
    );
  }
}

function Coordinates({ cells }: Pick<BoardProps, 'cells'>): VNode {
  return (
    <>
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
    </>
  );
}

/** A grid of labelled squares with one tab stop. It knows no game. */
export function Board(props: BoardProps): VNode {
  const { cells, describe, isTurned, onActivate, onPress, onKey } = props;
  const [ownCursor, setOwnCursor] = useState({ row: 0, column: 0 });
  const wanted = props.cursor ?? ownCursor;
  const cursor = stepOn(cells, wanted, false, 0) ?? { row: 0, column: 0 };
  const moveCursor = props.onCursor ?? setOwnCursor;
  const root = useContext(Root);
  const grid = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const press = useRef({ hadFocus: false, isTouch: false });
  useZoom(frame, props.class === 'words', props.zoomTo);
  useLayoutEffect(() => {
    if (grid.current?.contains(root.activeElement))
      grid.current.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }, [cursor.row, cursor.column]);

  // The unit is set before the first paint, so that no tile is ever drawn at a wrong size.
  useLayoutEffect(() => {
    const square = grid.current?.querySelector<HTMLElement>('.square');
    if (!square) return undefined;
    const observer = new ResizeObserver(([{ contentRect }]) =>
      grid.current?.style.setProperty('--unit', `${contentRect.width / 100}px`),
    );
    observer.observe(square);
    return () => observer.disconnect();
  }, []);

  const coordinates = useMemo(() => <Coordinates cells={cells} />, [cells.length, cells[0].length]);

  function atSquare({ target }: Event, act: (square: Square) => void): void {
    const cell = target instanceof Element ? target.closest<HTMLElement>('.square') : null;
    const square = squareNamed(cells, cell?.dataset.square);
    if (square) act(square);
  }

  function handlePress(event: PointerEvent): void {
    atSquare(event, (square) => {
      const hadFocus = root.activeElement?.getAttribute('data-square') === squareName(square);
      press.current = { hadFocus, isTouch: event.pointerType === 'touch' };
      onPress?.(square, event);
    });
  }

  function handleClick(event: MouseEvent): void {
    atSquare(event, (square) => {
      moveCursor(square);
      onActivate?.(square, press.current.hadFocus, press.current.isTouch ? 'touch' : 'mouse');
    });
  }

  usePageEvent('keydown', (event) => {
    const isElsewhere = !grid.current?.contains(event.target as Node);
    // In someone else's page, the keys are theirs.
    if (root !== document) return;
    if (!isElsewhere || !/^\p{L}$/u.test(event.key) || !isUnclaimed(event)) return;
    if (props.cursor && onKey?.(cursor, event.key)) focusBoard();
  });

  function handleKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey) return;
    const arrow = ARROWS.get(event.key);
    if (arrow)
      moveCursor(stepOn(cells, cursor, arrow[0], isTurned ? -arrow[1] : arrow[1]) ?? cursor);
    else if (!onKey?.(cursor, event.key)) {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      onActivate?.(cursor, true, 'key');
    }
    event.preventDefault();
  }

  return (
    <div class="board-box" style={{ '--rows': cells.length, '--columns': cells[0].length }}>
      <div class={classes({ board: true, [props.class]: true, turned: isTurned })} ref={frame}>
        {coordinates}
        <div
          class="squares"
          role="grid"
          aria-label={props.label}
          ref={grid}
          onKeyDown={handleKey}
          onPointerDown={handlePress}
          onClick={handleClick}
        >
          {cells.map((line, row) => (
            <Row
              key={row}
              row={row}
              looks={line.map((_, column) => describe({ row, column }))}
              cursor={row === cursor.row ? cursor.column : -1}
            />
          ))}
        </div>
      </div>
    </div>
  );
}
