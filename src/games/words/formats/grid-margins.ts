// Which of a row's fields are squares, where it has more than the grid has columns.
import { GridwiseError } from '../../../input/errors.js';
import { counted } from '../../../input/text.js';
import type { BoardShape } from './BoardShape.js';
import type { Delimiter } from './grid-fields.js';

type Rows = readonly (readonly string[])[];

const isBlank = (field: string): boolean => field.trim() === '';

/** `|a|b|` has a border. Where empty squares are bare, as in `||`, only the grid's width can tell. */
export function hasBorder(rows: Rows, columns: number | undefined): boolean {
  return rows.every((fields) => {
    const inner = fields.slice(1, -1);
    const isClosed = inner.length > 0 && fields[0] === '' && fields.at(-1) === '';
    return isClosed && (columns === undefined ? !inner.includes('') : inner.length >= columns);
  });
}

/** Rows that are too long and each begin with a letter have labels, which must not pass for tiles. */
export function refuseOddLabels(rows: Rows): void {
  if (rows.length > 2 && rows.every(([first]) => /\p{L}/u.test(first)))
    throw new GridwiseError(
      'uneven-rows',
      'the rows are too long, and each begins with a letter; if those are labels, remove them or let them run A, B, C',
    );
}

/**
 * How many empty fields stand to the left of a board. Any tiles must lie on it and cover its start
 * square. If that leaves a choice, the spare fields are on the right, but tabs may as well indent it.
 */
export function leftMargin(rows: Rows, board: BoardShape, delimiter: Delimiter): number {
  const spare = rows.reduce(
    (least, { length }) => Math.min(least, length - board.columns),
    Infinity,
  );
  const fits = (margin: number): boolean =>
    rows.every((fields) =>
      [...fields.slice(0, margin), ...fields.slice(margin + board.columns)].every(isBlank),
    );
  if (spare <= 0 || spare > board.columns) return 0;
  const margins = Array.from({ length: spare + 1 }, (_, margin) => margin).filter(fits);
  const hasTiles = rows.some((fields) => fields.some((field) => /\p{L}/u.test(field)));
  if (margins.length <= 1 || !hasTiles) return margins.at(0) ?? 0;
  const { row, column } = board.start;
  const likely = margins.filter((margin) => /\p{L}/u.test(rows.at(row)?.[column + margin] ?? ''));
  if (likely.length === 1 || (likely.at(0) === 0 && delimiter !== '\t')) return likely[0];
  throw new GridwiseError(
    'uneven-rows',
    `each row has ${counted(spare, 'empty cell')} too many, on the left or on the right; remove them, or write . for an empty square`,
  );
}
