import { columnName, type Grid, type Square } from '../core/squares.js';
import { colors } from './output.js';

interface GridStyle {
  /** Colours a cell after it has been padded. */
  readonly paint?: (padded: string, square: Square) => string;
  readonly head?: (columnName: string) => string;
  readonly gap?: string;
}

/** A grid with its coordinates. */
export function drawGrid(
  cells: Grid<string>,
  { paint = String, head = String, gap = ' ' }: GridStyle = {},
): string[] {
  const heads = cells[0].map((_, column) => head(columnName(column)));
  const widths = heads.map((text, column) =>
    cells.reduce((most, row) => Math.max(most, row[column].length), text.length),
  );
  const margin = String(cells.length).length + 1;
  const line = (label: string, texts: readonly string[]): string =>
    `${colors.dim(label.padStart(margin))} ${gap}${texts.join(gap)}`.trimEnd();
  return [
    line(
      '',
      heads.map((text, column) => colors.dim(text.padEnd(widths[column]))),
    ),
    ...cells.map((texts, row) =>
      line(
        String(row + 1),
        texts.map((text, column) => paint(text.padEnd(widths[column]), { row, column })),
      ),
    ),
  ];
}
