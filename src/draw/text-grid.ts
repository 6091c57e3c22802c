import { columnName, type Grid, type Square } from '../core/squares.js';
import type { TextStyle } from './text-style.js';

interface GridStyle {
  /** Colours a cell after it has been padded. */
  readonly paint?: (padded: string, square: Square) => string;
  readonly head?: (columnName: string) => string;
  readonly gap?: string;
}

/** A grid with its coordinates. */
export function drawGrid(
  cells: Grid<string>,
  style: TextStyle,
  { paint = String, head = String, gap = ' ' }: GridStyle = {},
): string[] {
  // A large grid has few different texts, so each is measured once.
  const measured = new Map<string, number>();
  const measure = (text: string): number => {
    let width = measured.get(text);
    if (width === undefined) measured.set(text, (width = style.widthOf(text)));
    return width;
  };
  const heads = cells[0].map((_, column) => head(columnName(column)));
  const widths = heads.map((text, column) =>
    cells.reduce((most, row) => Math.max(most, measure(row[column])), measure(text)),
  );
  const pad = (text: string, column: number): string =>
    text + ' '.repeat(widths[column] - measure(text));
  const margin = String(cells.length).length + 1;
  const line = (label: string, texts: readonly string[]): string =>
    `${style.paint('dim', label.padStart(margin))} ${gap}${texts.join(gap)}`.trimEnd();
  return [
    line(
      '',
      heads.map((text, column) => style.paint('dim', pad(text, column))),
    ),
    ...cells.map((texts, row) =>
      line(
        String(row + 1),
        texts.map((text, column) => paint(pad(text, column), { row, column })),
      ),
    ),
  ];
}
