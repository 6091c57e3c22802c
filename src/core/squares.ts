/** A square, counted from 0 at the top left. */
export interface Square {
  readonly row: number;
  readonly column: number;
}

/** Rows from the top, each from the left. */
export type Grid<Cell> = readonly (readonly Cell[])[];

const LETTERS = 26;
const FIRST_LETTER = 'a'.charCodeAt(0);

/** `a` to `z`, then `aa`, `ab` and so on. */
export function columnName(column: number): string {
  const last = String.fromCharCode(FIRST_LETTER + (column % LETTERS));
  return column < LETTERS ? last : columnName(Math.floor(column / LETTERS) - 1) + last;
}

/** The square in notation: `a1` is row 0, column 0. */
export function squareName({ row, column }: Square): string {
  return `${columnName(column)}${row + 1}`;
}

/** The square at one column letter, in either case, and a row number. */
export function squareAt(letter: string, number: string): Square {
  return { row: Number(number) - 1, column: letter.toLowerCase().charCodeAt(0) - FIRST_LETTER };
}

/** Reads a square such as `h8`, in either case. */
export function parseSquare(text: string): Square | undefined {
  const match = /^([a-z])(\d{1,2})$/i.exec(text);
  return match ? squareAt(match[1], match[2]) : undefined;
}

export function isIntegerIn(value: unknown, least: number, most: number): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;
}

export function isOnGrid(grid: Grid<unknown>, { row, column }: Square): boolean {
  return isIntegerIn(row, 0, grid.length - 1) && isIntegerIn(column, 0, grid[0].length - 1);
}

export function makeGrid<Cell>(
  rows: number,
  columns: number,
  cellAt: (square: Square) => Cell,
): Cell[][] {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => cellAt({ row, column })),
  );
}

/** A copy with one cell changed. The other rows are shared. */
export function withCell<Cell>(grid: Grid<Cell>, { row, column }: Square, cell: Cell): Grid<Cell> {
  const changed = [...grid[row]];
  changed[column] = cell;
  const copy = [...grid];
  copy[row] = changed;
  return copy;
}

/** A line per row, squares separated by one space, `-` for an empty one. */
export function gridToString(grid: Grid<string>): string {
  return grid.map((row) => row.map((cell) => cell || '-').join(' ')).join('\n');
}
