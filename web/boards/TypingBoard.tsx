import { squareName, type Grid, type Square } from 'gridwise';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { Board, type SquareLook } from './Board.js';
import { useCursor } from './cursor.js';
import { isSame, stepOn, withCell } from './squares.js';

interface Props {
  cells: Grid<string>;
  describe: (square: Square) => SquareLook;
  /** The tiles that a typed text stands for. */
  tilesIn: (text: string) => readonly string[];
  /** It `amends` the last change while one word is being typed. */
  onChange: (cells: Grid<string>, amends?: boolean) => void;
  /** Gets what was pasted into the text box, if that is no word but a whole board. */
  onBoardText: (text: string) => void;
  /** If given, it takes each tap on a square, and nothing can be typed. */
  onTap?: (square: Square) => void;
  /** Goes under the text box. */
  children?: ComponentChildren;
  /** More controls for the square at the cursor. `place` fills it, and moves on. */
  tools?: (cursor: Square, place: (tile: string) => void) => ComponentChildren;
}

/** Rows are parted by line ends, or in CGP by slashes. A text box turns line ends into spaces. */
const BOARD_TEXT = /\S\s*[\n/]\s*\S|.{60}/;

const isLetter = (grid: Grid<string>, { row, column }: Square, tile: string): boolean =>
  grid[row][column].toUpperCase() === tile.toUpperCase();

/** Whether a word goes down. It goes the other way than the cursor's where it fits the tiles better so. */
function likelyWay(
  grid: Grid<string>,
  from: Square,
  tiles: readonly string[],
  isDown: boolean,
): boolean {
  const fit = (goesDown: boolean): number =>
    tiles.reduce((sum, tile, steps) => {
      const square = stepOn(grid, from, goesDown, steps);
      if (!square || !tile || !grid[square.row][square.column]) return sum;
      return isLetter(grid, square, tile) ? sum + 1 : -Infinity;
    }, 0);
  return fit(!isDown) > Math.max(0, fit(isDown)) ? !isDown : isDown;
}

/** A board to type letters onto. Its text box brings up the keyboard on a phone. */
export function TypingBoard(props: Props): VNode {
  const { cells, describe, tilesIn, onChange, onBoardText, tools } = props;
  const stateOf = (grid: Grid<string>): string => JSON.stringify(grid);
  const middle = { row: cells.length >> 1, column: cells[0].length >> 1 };
  const cursor = useCursor(
    cells,
    middle,
    useMemo(() => stateOf(cells), [cells]),
  );
  const { square: at, isDown, run } = cursor;

  const field = useRef<HTMLInputElement>(null);
  const tapped = useRef<Square>(undefined);
  const [chosenAt, setChosenAt] = useState<Square>();

  /** A keyboard that composes words changes the whole text at once, so all of it is laid again. */
  function type(text: string, way?: boolean): void {
    const tiles = text.split(/(\.)/).flatMap((part) => (part === '.' ? '' : tilesIn(part)));
    let grid = JSON.parse(run.base) as Grid<string>;
    const goesDown =
      way ??
      (!run.from || isSame(chosenAt, run.from) ? isDown : likelyWay(grid, run.from, tiles, isDown));
    let last: Square | undefined;
    for (const [steps, tile] of tiles.entries()) {
      const square = run.from && stepOn(cells, run.from, goesDown, steps);
      // A tile that is typed over with its own letter may be a blank, and stays one.
      if (square && !(tile && isLetter(grid, square, tile))) grid = withCell(grid, square, tile);
      last = square ?? last;
    }
    cursor.goOn(text, stateOf(grid), last, goesDown);
    if (stateOf(grid) !== stateOf(cells)) onChange(grid, run.base !== stateOf(cells));
  }

  /** What has just been typed turns with the cursor. */
  function turn(): void {
    setChosenAt(run.from);
    if (run.text) type(run.text, !isDown);
    else cursor.turn();
  }

  /** A finger has no keys, so its tap brings up the keyboard. */
  function activate(square: Square, hadFocus: boolean, how: string): void {
    const isAgain =
      how === 'touch' ? isSame(tapped.current, square) && isSame(at, square) : hadFocus;
    tapped.current = square;
    if (how === 'touch') field.current?.focus();
    if (!isAgain) return;
    setChosenAt(square);
    cursor.turn();
  }

  function erase(key: string): boolean {
    if (key !== 'Backspace' && key !== 'Delete') return false;
    const isBehind = key === 'Backspace' && !cells[at.row][at.column];
    const square = (isBehind ? stepOn(cells, at, isDown, -1) : undefined) ?? at;
    cursor.moveTo(square);
    onChange(withCell(cells, square, ''));
    return true;
  }

  function handleKey(_: Square, key: string): boolean {
    if (!/^[\p{L}.·]$/u.test(key)) return erase(key);
    type(run.text + key);
    return true;
  }

  function place(tile: string): void {
    onChange(withCell(cells, at, tile));
    cursor.movePast(at);
  }

  return (
    <div class="stage">
      <Board
        cells={cells}
        class="words"
        label="Board. Type letters; Space turns between across and down."
        cursor={at}
        onCursor={cursor.moveTo}
        describe={props.onTap ? describe : (square) => cursor.draw(describe(square), square)}
        onActivate={props.onTap ?? activate}
        onKey={props.onTap ? undefined : handleKey}
      />
      <div class="controls">
        <div class="actions typing" hidden={props.onTap !== undefined}>
          <input
            ref={field}
            aria-label={`Type at ${squareName(at)}`}
            placeholder={`Type at ${squareName(at).toUpperCase()}`}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            value={run.text}
            onKeyDown={({ key }) => run.text === '' && erase(key)}
            onPaste={(event) => {
              const text = event.clipboardData?.getData('text') ?? '';
              if (!BOARD_TEXT.test(text)) return;
              event.preventDefault();
              onBoardText(text);
            }}
            onInput={({ currentTarget }) => {
              const { value } = currentTarget;
              if (BOARD_TEXT.test(value)) {
                currentTarget.value = run.text;
                onBoardText(value.startsWith(run.text) ? value.slice(run.text.length) : value);
              } else type(value);
            }}
          />
          <button onClick={turn}>{isDown ? 'Down' : 'Across'}</button>
          <button onClick={() => erase('Backspace')}>Erase</button>
          {tools?.(at, place)}
        </div>
        {props.children}
      </div>
    </div>
  );
}
