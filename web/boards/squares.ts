import { squareName, type Grid, type Square } from 'gridwise';

export function squareNamed(grid: Grid<unknown>, name: string | undefined): Square | undefined {
  const row = Number(name?.slice(1)) - 1;
  return grid
    .at(row)
    ?.map((_, column) => ({ row, column }))
    .find((square) => squareName(square) === name);
}

export function isSame(a: Square | undefined, b: Square): boolean {
  return a?.row === b.row && a.column === b.column;
}

export function withCell<Cell>(grid: Grid<Cell>, { row, column }: Square, cell: Cell): Grid<Cell> {
  return grid.with(row, grid[row].with(column, cell));
}

/** The square that many steps across or down, if it is on the grid. */
export function stepOn(
  grid: Grid<unknown>,
  { row, column }: Square,
  isDown: boolean,
  steps = 1,
): Square | undefined {
  const next = isDown ? { row: row + steps, column } : { row, column: column + steps };
  return next.row >= 0 && next.row < grid.length && next.column >= 0 && next.column < grid[0].length
    ? next
    : undefined;
}
