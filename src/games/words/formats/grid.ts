import { GridwiseError } from '../../../input/errors.js';
import type { Grid } from '../../../core/squares.js';
import { acceptContent, type FileContent } from '../../../input/content.js';
import { decodeText } from '../../../input/decode.js';
import { LARGEST_GRID_FILE } from '../../../input/limits.js';
import { linesOf, type Line } from '../../../input/lines.js';
import { checkOptions } from '../../../input/options.js';
import { composed, counted, quote } from '../../../input/text.js';
import { LONGEST_SIDE } from '../board/GameBoard.js';
import { isLetters } from '../board/letters.js';
import type { Ruleset } from '../rules/ruleset.js';
import { BoardShape } from './BoardShape.js';
import { findDelimiter, isOneSquare, splitFields, type Delimiter } from './grid-fields.js';
import { withoutLabels, type LabelledGrid } from './grid-headings.js';
import { hasBorder, leftMargin, refuseOddLabels } from './grid-margins.js';
import { withTabsInFrame } from './grid-spacing.js';

/** A grid of letters, as read from a file. */
export interface GridFile {
  /** Each square's letters in the case they were written, or `''` for an empty square. */
  readonly cells: Grid<string>;
  /** What was skipped or assumed, for the user to see. */
  readonly notes: readonly string[];
}

/** Two more than a row, for a border on each side. */
const MOST_FIELDS = LONGEST_SIDE + 2;

const EMPTY_MARKS = new Set(['', '-', '.', '_']);

function tooLarge(line: number, what: string): GridwiseError {
  return new GridwiseError('too-large', `a grid may have at most ${counted(LONGEST_SIDE, what)}`, {
    line,
  });
}

/** Cuts a `#` comment that follows a space and is not inside quotes. */
function withoutComment(text: string): string {
  const start = text.search(/\s#/);
  if (start < 0) return text;
  const before = text.slice(0, start);
  return before.split('"').length % 2 === 1 ? before : text;
}

/** Drops comments, and blank lines above and below. Tabs alone may be a row, so they stay. */
function contentLines(content: string): Line[] {
  const lines: Line[] = [];
  let gap: Line[] = [];
  for (const { number, text } of linesOf(content)) {
    if (/^\s*"?#|^sep=.$/.test(text)) continue;
    if (/^[^\S\t]*$/.test(text)) {
      if (lines.length > 0 && gap.length <= LONGEST_SIDE) gap.push({ number, text: '' });
      continue;
    }
    lines.push(...gap, { number, text: withoutComment(text) });
    gap = [];
    if (lines.length > LONGEST_SIDE + 1) throw tooLarge(number, 'row');
  }
  return lines;
}

function titleIn(line: Line, delimiter: Delimiter): string | undefined {
  if (delimiter === '' || delimiter === ' ') return undefined;
  const filled = splitFields(line, delimiter, MOST_FIELDS)
    .map((field) => field.trim())
    .filter(Boolean);
  return filled.length === 1 && !isOneSquare(filled[0]) ? filled[0] : undefined;
}

function readCell(field: string, column: number, line: number): string {
  const text = field.trim();
  if (EMPTY_MARKS.has(text)) return '';
  const letters = text.startsWith('[') && text.endsWith(']') ? text.slice(1, -1) : text;
  if (isLetters(letters) && isOneSquare(text)) return letters;
  const advice = isLetters(letters)
    ? 'is more than one letter; put a tile of several letters in brackets, and # before a comment'
    : 'is not a letter, a tile in brackets, or an empty square (- . _)';
  throw new GridwiseError('bad-character', `${quote(text)} in column ${column + 1} ${advice}`, {
    line,
  });
}

function readRows(
  lines: readonly Line[],
  rows: readonly string[][],
  board?: BoardShape,
): string[][] {
  const width = rows[0].length;
  return rows.map((fields, index) => {
    const line = lines[index].number;
    if (index === LONGEST_SIDE) throw tooLarge(line, 'row');
    if (fields.length > LONGEST_SIDE) throw tooLarge(line, 'column');
    const cells = fields.map(
      (field, column) =>
        board?.readCell(field.trim(), { row: index, column }) ?? readCell(field, column, line),
    );
    if (cells.length === width) return cells;
    const found = lines[index].text ? `has ${counted(cells.length, 'square')}` : 'is blank';
    throw new GridwiseError(
      'uneven-rows',
      `this row ${found}, but the first row (line ${lines[0].number}) has ${counted(width, 'square')}`,
      { line },
    );
  });
}

/** Some put a blank line between every two rows. A single one, or with one square a row, could be a row. */
function withoutSpacers(lines: readonly Line[]): readonly Line[] {
  const isSpaced = lines.every(({ text }, index) =>
    index % 2 === 1 ? text === '' : !isOneSquare(text.trim()),
  );
  return isSpaced && lines.length > 3 ? lines.filter(({ text }) => text !== '') : lines;
}

/** Where the number of columns is known, empty fields beyond them are dropped, as after a last comma. */
function readGrid(grid: LabelledGrid, board?: BoardShape): GridFile {
  const known = grid.heading?.columns ?? board?.columns;
  const columns = known ?? Infinity;
  let lines = (known && withTabsInFrame(grid.lines, known)) || grid.lines;
  const notes = [...grid.notes];
  const delimiter = findDelimiter(lines.length > 1 ? lines.slice(1) : lines);
  const title = lines.length > 0 && !grid.hasRowLabels ? titleIn(lines[0], delimiter) : undefined;
  if (title) {
    notes.push(`line ${lines[0].number}: skipped the title ${quote(title)}`);
    lines = lines.slice(1);
  }
  const isRow = ({ text }: Line): boolean => (delimiter === '\t' ? text : text.trim()) !== '';
  if (!lines.some(isRow))
    throw new GridwiseError('empty-grid', 'the file is empty: it has no rows');
  lines = withoutSpacers(lines.slice(lines.findIndex(isRow), lines.findLastIndex(isRow) + 1));

  let rows = lines.map((line) => splitFields(line, delimiter, MOST_FIELDS));
  if (delimiter === '|' && hasBorder(rows, known)) {
    notes.push('took the | at each end of a row as a border');
    rows = rows.map((fields) => fields.slice(1, -1));
  }
  const margin = board && !grid.hasRowLabels ? leftMargin(rows, board, delimiter) : 0;
  if (margin > 0) {
    notes.push(`skipped ${counted(margin, 'empty cell')} before each row`);
    rows = rows.map((fields) => fields.slice(margin));
  }
  const hasSpare = (fields: readonly string[]): boolean =>
    fields.length > columns && fields.slice(columns).every((field) => field.trim() === '');
  if (rows.some(hasSpare)) {
    if (!grid.hasRowLabels) refuseOddLabels(rows);
    notes.push(`skipped the empty cells after column ${columns}`);
    rows = rows.map((fields) => (hasSpare(fields) ? fields.slice(0, columns) : fields));
  }
  return { cells: readRows(lines, rows, board), notes };
}

function readText(text: string, board?: BoardShape): GridFile {
  const lines = contentLines(text).filter((line) => !board?.isDecoration(line.text));
  const grid = withoutLabels(lines, board);
  const read = readGrid(grid, board);
  const { heading, lines: rows } = grid;
  const [height, width] = [read.cells.length, read.cells[0].length];
  const columns = heading?.columns ?? width;
  if (width === columns && (!grid.hasRowLabels || height === rows.length)) return read;
  throw new GridwiseError(
    'uneven-rows',
    `the headings name ${rows.length}x${columns} squares, but the rows hold ${height}x${width}`,
    { line: heading?.line ?? rows[0].number },
  );
}

/**
 * Reads a grid of letters as people save it: side by side or delimited, in any common encoding.
 * With a `ruleset` it is taken for that board, whose premium squares may have any mark.
 * Throws a `GridwiseError` with the line at fault.
 */
export function parseGrid(
  content: FileContent,
  options: { readonly ruleset?: Ruleset } = {},
): GridFile {
  const { ruleset } = checkOptions(options, ['ruleset']);
  const text = composed(decodeText(acceptContent(content, LARGEST_GRID_FILE, 'a grid file')));
  const board = ruleset && new BoardShape(ruleset);
  const drawn = board?.readDrawing(text, (plain) => readText(plain, board));
  return drawn ?? readText(text, board);
}
