// The labels around a grid: numbers or letters before its rows, and a heading for its columns.
import { columnName } from '../../../core/squares.js';
import { listed } from '../../../input/text.js';
import type { Line } from '../../../input/lines.js';
import type { BoardShape } from './BoardShape.js';

/** A row's label and the one delimiter after it. A border before it is captured, to be kept. */
const ROW_LABEL = /^[\s,;]*(?:(\|) *)?"?(\d+|[a-z])"?[.:)]?( *[,;|\t]| )?/i;
const LAST_LABEL = /(?<![\d[])"?(\d{1,4}|[a-z])"?[\s,;|]{0,99}$/i;

/** So many rows that begin with A, B, C and so on are no accident. */
const SURE_RUN = 8;

export interface LabelledGrid {
  /** The rows, without their labels. */
  readonly lines: readonly Line[];
  /** The line that names the columns, and how many it names. */
  readonly heading?: { readonly line: number; readonly columns: number };
  /** Whether the rows had labels, which show where each begins. */
  readonly hasRowLabels: boolean;
  readonly notes: readonly string[];
}

const LETTERS = columnName;
const NUMBERS = (index: number): string => String(index + 1);
const LAST_DIGITS = (index: number): string => String((index + 1) % 10);

/**
 * How a line names columns, as `A B C`, `1,2,3` or `…9 0 1` does, if it is such a heading. Beyond the
 * last column of a known board it may say anything, as programs print the players there.
 */
function headingIn(
  line: Line | undefined,
  board?: BoardShape,
): (NonNullable<LabelledGrid['heading']> & { isNumbers: boolean }) | undefined {
  const words =
    line?.text
      .slice(0, 10_000)
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? [];
  const names = words.length === 1 ? words[0].split('') : words;
  for (const nameOf of [LETTERS, NUMBERS, LAST_DIGITS]) {
    const odd = names.findIndex((name, column) => name.replace(/^0\B/, '') !== nameOf(column));
    const columns = odd < 0 ? names.length : odd;
    if (line && columns > 0 && (odd < 0 || columns === board?.columns))
      return { line: line.number, columns, isNumbers: nameOf !== LETTERS };
  }
  return undefined;
}

function countOf(label = ''): number {
  return /\d/.test(label) ? Number(label) : parseInt(label, 36) - 9;
}

/** The lines at the end that count from 1 or from A. */
function countedRows(lines: readonly Line[]): { rows: Line[]; isLettered: boolean } | undefined {
  const labelOf = (line?: Line): string => ROW_LABEL.exec(line?.text ?? '')?.[2] ?? '';
  const last = labelOf(lines.at(-1));
  const isLettered = !/\d/.test(last);
  const count = countOf(last);
  const rows = count > 0 && count <= lines.length ? lines.slice(-count) : [];
  const isInOrder = rows
    .map(labelOf)
    .every((label, row) => countOf(label) === row + 1 && /\d/.test(label) !== isLettered);
  return rows.length > 0 && isInOrder ? { rows, isLettered } : undefined;
}

function withoutRowLabels(rows: readonly Line[]): Line[] {
  const texts = rows.map(({ text }) => text.replace(ROW_LABEL, '$1'));
  const isRepeated = texts.every((text, row) => {
    const label = LAST_LABEL.exec(text.slice(-120))?.[1].toLowerCase();
    return label === ROW_LABEL.exec(rows[row].text)?.[2].toLowerCase();
  });
  // A short run of letters on the right may well be tiles.
  const isSure = isRepeated && (rows.length >= SURE_RUN || /\d\W*$/.test(texts[0].slice(-120)));
  return rows.map(({ number }, row) => ({
    number,
    text: isSure ? texts[row].replace(LAST_LABEL, '') : texts[row],
  }));
}

function withLabelledRows(lines: readonly Line[], board?: BoardShape): LabelledGrid | undefined {
  // Where rows have labels, a line with nothing on it cannot be one.
  const filled = lines.filter(({ text }) => /[^\s,;|"]/.test(text));
  // The row 12 with no tiles on it is no heading of two columns.
  const isLastRow = (countedRows(filled)?.rows.length ?? 0) > 1;
  const hasFooter = !isLastRow && (headingIn(filled.at(-1), board)?.columns ?? 0) > 1;
  const body = hasFooter ? filled.slice(0, -1) : filled;
  const counted = countedRows(body);
  if (!counted) return undefined;
  const { rows, isLettered } = counted;
  const above = body.slice(0, -rows.length);
  const heading = headingIn(above.at(-1), board);
  const titles = above.length - (heading ? 1 : 0);
  const isSetApart = rows.every(({ text }) => ROW_LABEL.exec(text)?.[3]);
  // No tile is a digit. Letters need more to show that they are labels.
  const isSure = isLettered
    ? (heading && (heading.isNumbers || Math.min(heading.columns, rows.length) > 2)) ||
      (rows.length >= SURE_RUN && (board ?? isSetApart))
    : (heading ?? (rows.length > 1 && isSetApart));
  const isBoard = rows.length === board?.rows;
  // Many lines above may be another grid, and with no heading any may be a row.
  if (!(isSure || isBoard) || titles > (isBoard ? SURE_RUN : heading ? 1 : 0)) return undefined;
  const skipped = [
    ...(titles > 0 ? ['the title'] : []),
    ...(heading ? ['the column headings'] : []),
    isLettered ? 'the row letters' : 'the row numbers',
  ];
  const naming = 'in a move or a square, a number is still the row and a letter the column';
  return {
    lines: withoutRowLabels(rows),
    heading,
    hasRowLabels: true,
    notes: [`skipped ${listed(skipped)}`, ...(isLettered && board ? [naming] : [])],
  };
}

/** A heading alone could be a row of letters, unless it is long, of numbers, or a row too many. */
function withHeadingAlone(lines: readonly Line[], board?: BoardShape): LabelledGrid | undefined {
  const heading = headingIn(lines.at(0), board);
  const isSure = board
    ? heading?.columns === board.columns && lines.length > board.rows
    : heading &&
      lines.length > 1 &&
      (heading.isNumbers
        ? heading.columns > 1
        : heading.columns >= SURE_RUN && /\W/.test(lines[0].text.trim()));
  if (!isSure) return undefined;
  return {
    lines: lines.slice(1),
    heading,
    hasRowLabels: false,
    notes: ['skipped the column headings'],
  };
}

/** A grid's rows without its labels, where these cannot be tiles. */
export function withoutLabels(lines: readonly Line[], board?: BoardShape): LabelledGrid {
  return (
    withLabelledRows(lines, board) ??
    withHeadingAlone(lines, board) ?? { lines, hasRowLabels: false, notes: [] }
  );
}
