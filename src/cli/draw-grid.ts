import { columnName, type Grid, type Square } from '../core/squares.js';
import { colors } from './output.js';

/** A grid with its coordinates. `paint` colours a cell after it has been padded. */
export function drawGrid(
  cells: Grid<string>,
  paint: (padded: string, square: Square) => string = (padded) => padded,
): string[] {
  const heads = cells[0].map((_, column) => columnName(column));
  const widths = heads.map((head, column) =>
    cells.reduce((most, row) => Math.max(most, row[column].length), head.length),
  );
  const margin = String(cells.length).length + 1;
  const line = (label: string, texts: readonly string[]): string =>
    `${colors.dim(label.padStart(margin))}  ${texts.join(' ')}`.trimEnd();
  return [
    line(
      '',
      heads.map((head, column) => colors.dim(head.padEnd(widths[column]))),
    ),
    ...cells.map((texts, row) =>
      line(
        String(row + 1),
        texts.map((text, column) => paint(text.padEnd(widths[column]), { row, column })),
      ),
    ),
  ];
}
