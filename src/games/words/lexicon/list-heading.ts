// What stands above the words of a list: a title, or a table's header.
import type { Line } from '../../../input/lines.js';
import type { Table } from './list-cells.js';
import {
  areSorted,
  entryOf,
  isCapitalized,
  isUpperCase,
  mostly,
  withoutLead,
  type Entry,
} from './list-lines.js';

export interface Heading {
  /** How many rows it has. */
  readonly rows: number;
  /** The column that a header gives to the words, from 0. */
  readonly column?: number;
  /** Whether the rows have other counts of cells than that header, so that it cannot be followed. */
  readonly isShifted?: boolean;
}

const LIST_WORDS =
  /\b(word ?lists?|words?|lists?|lexicon|dictionary|vocabulary|edition|copyright)\b/i;
const WORD_COLUMN =
  /^((head)?words?|word ?list|entry|term|mots?|wort|wörter|palabras?|paraula|woord|słowo)$/i;
const OTHER_COLUMN =
  /^((front|back|inner)?[ _-]?(hooks?)?|def(inition)?s?|meanings?|gloss|score|points|freq(uency)?|count|notes?|id|rank|index|number|length|(playability|probability)([ _]order)?|alphagrams?|anagrams?|question|answers?|pos|part of speech|category)$/i;
const MOST_ROWS = 5;
const ROWS_TO_JUDGE_BY = 20;

type TitleLine = Line & Entry;

/** Whether a line that is one word alone heads the list. It may as well be a name, or the first word. */
function isOneWordTitle({ word }: Entry, next: readonly Entry[], isSetApart: boolean): boolean {
  const words = next.map((entry) => entry.word);
  const standsOut = isCapitalized(word) && !words.some(isCapitalized);
  if (standsOut && (WORD_COLUMN.test(word) || words.every(isUpperCase))) return true;
  const isOutOfOrder = words.length > 2 && areSorted(words) && !areSorted([word, words[0]]);
  return (standsOut || WORD_COLUMN.test(word)) && (isSetApart || isOutOfOrder);
}

/** Judges a line by how it differs from the `next` few. */
function isTitle(line: TitleLine, next: readonly TitleLine[], isSetApart: boolean): boolean {
  if (line.rest === '')
    return isOneWordTitle(line, next, isSetApart) || /^[=_*-]{3,}$/.test(line.word);
  if (/^(\t|\s*[,;|=(]|\s*[-:–—]\s+\S)/.test(line.rest) && !LIST_WORDS.test(line.word))
    return false;
  if (isCapitalized(line.word) && !next.some(({ word }) => isCapitalized(word))) return true;
  return (isSetApart || LIST_WORDS.test(line.text)) && next.every(({ rest }) => rest === '');
}

function titleRows(rows: readonly Line[]): number {
  const lines = rows.map((row) => ({ ...row, ...entryOf(withoutLead(row.text)) }));
  const underline = lines
    .slice(0, MOST_ROWS)
    .findIndex(({ text }) => /^\s*[=_*-]{3,}\s*$/.test(text));
  if (underline === 1) return 2;
  for (let count = Math.min(MOST_ROWS, lines.length >> 1); count > 0; count--) {
    const next = lines.slice(count);
    const hasGap = (at: number): boolean => lines[at]?.number > lines[at - 1].number + 1;
    const isSetApart = hasGap(count) && !hasGap(count + 1);
    if (lines.slice(0, count).every((line) => isTitle(line, next, isSetApart))) return count;
  }
  return 0;
}

function isHeader(cells: readonly string[], below: readonly string[][], isTop: boolean): boolean {
  const filled = cells.filter(Boolean);
  if (filled.length < 2 || below.length === 0) return false;
  // What stands on every row is a label.
  if (below.every((row) => row[0] === cells[0] && row[0] !== '') && below.length > 1) return false;
  const known = filled.filter((cell) => WORD_COLUMN.test(cell) || OTHER_COLUMN.test(cell));
  if (known.length >= 2 && 2 * known.length > filled.length) return true;
  if (!isTop || filled.some((cell) => !/^\p{L}[\p{L}_.-]+( [\p{L}.]+)?$/u.test(cell))) return false;
  const headsNumbers = (cell: string, column: number): boolean =>
    cell !== '' && mostly(below, 1, (row) => /^\d/.test(row[column] ?? ''));
  return (
    filled.some((cell) => /^words?$/i.test(cell)) ||
    cells.some(headsNumbers) ||
    (filled.every(isCapitalized) &&
      cells.some((_, column) => below.every((row) => !isCapitalized(row[column] ?? 'Aa'))))
  );
}

export function headingOf(sample: readonly Line[], table: Table): Heading {
  const rows = sample.slice(0, ROWS_TO_JUDGE_BY);
  const cells = rows.map(({ text }) => table.cellsOf(text));
  const isTable = mostly(cells, 0.5, (row) => row.length > 1);
  const top = cells.findIndex((row) => row.filter(Boolean).length > 1);
  const isTop = (at: number): boolean =>
    at === top ||
    (top >= 0 &&
      at > top &&
      rows[at].number > rows[at - 1].number + 1 &&
      cells[at].length !== cells[top].length);
  const header = cells
    .slice(0, MOST_ROWS)
    .findLastIndex((row, at) => isTable && isHeader(row, cells.slice(at + 1), isTop(at)));
  if (header < 0) return { rows: titleRows(rows) };
  const column = cells[header].findIndex((cell) => WORD_COLUMN.test(cell));
  // With spaces between its cells, it may be a title such as "Club word list".
  const mayBeTitle =
    table.delimiter === ' ' && !cells[header].some((cell) => OTHER_COLUMN.test(cell));
  if (column < 0 || (column > 0 && mayBeTitle)) return { rows: header + 1 };
  const isAligned = (row: readonly string[]): boolean =>
    row.length === cells[header].length || !/\p{L}/u.test(row.slice(0, column).join(''));
  const isShifted =
    table.mayShift && !sample.slice(header).every(({ text }) => isAligned(table.cellsOf(text)));
  return { rows: header + 1, column, isShifted };
}
