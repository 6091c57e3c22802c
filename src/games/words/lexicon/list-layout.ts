// Where a text list has its words, judged by its first rows.
import { GridwiseError } from '../../../input/errors.js';
import { linesOf, type Line } from '../../../input/lines.js';
import { quote } from '../../../input/text.js';
import { tableOf, type Table } from './list-cells.js';
import { isRunOfWords, wordColumn } from './list-columns.js';
import { headingOf, type Heading } from './list-heading.js';
import {
  entryOf,
  isBlank,
  isCapitalized,
  isComment,
  isCommentAmongSemicolons,
  isUpperCase,
  mostly,
  tokensOf,
  wholeRow,
  withoutLead,
  type Entry,
} from './list-lines.js';
import {
  anagramsPicker,
  areLedByAlphagrams,
  hasQuestions,
  hooksPicker,
  type Picker,
} from './list-study.js';
import type { Speller } from './Speller.js';

export interface Layout {
  /** The line on which the last row of its title or header begins, or 0. */
  readonly heading: number;
  /** Whether a line of letters alone is a word, with no need to ask `entriesOf`. */
  readonly takesLoneWords: boolean;
  readonly isHunspell?: boolean;
  /** A row's words, or why it gives none. */
  entriesOf(text: string): readonly Entry[] | 'phrase' | 'title' | 'no-word';
}

const ROWS_TO_JUDGE_BY = 500;
const LENGTH_TO_JUDGE_BY = 500;
const textsOf = (rows: readonly Line[]): string[] => rows.map((row) => row.text);
const isBare = (text: string): boolean => /^[\p{L}'-]+$/u.test(text);

/** A row to judge by. A long one is cut between two words. */
function shortened(row: Line): Line {
  if (row.text.length <= LENGTH_TO_JUDGE_BY) return row;
  return { ...row, text: row.text.slice(0, LENGTH_TO_JUDGE_BY).replace(/[\s,;|][^\s,;|]*$/, '') };
}

function firstRows(text: string, isSkipped: typeof isComment): Line[] {
  const rows = [];
  const lines = linesOf(text);
  for (const line of lines) {
    if (isBlank(line.text) || (isSkipped(line.text) && !/^\s*-{3,}\s*$/.test(line.text))) continue;
    if (rows.push(shortened(wholeRow(line, lines))) === ROWS_TO_JUDGE_BY) break;
  }
  return rows;
}

/** As `ad hoc` is, where `act a deed` and `ACT deed` are words with their definitions. */
function isPhrase({ word, rest }: Entry): boolean {
  return (
    /^( [\p{L}\p{M}'’-]+){1,4}$/u.test(rest) &&
    !/^ (an?|the|to) /.test(rest) &&
    isUpperCase(word) === isUpperCase(rest)
  );
}

/** For a list with a word alone on most lines. */
function loneLayout(texts: readonly string[]): Omit<Layout, 'heading'> {
  const isNumbered = mostly(texts, 0.5, (text) => withoutLead(text) !== text.trim());
  const hasCapitals = mostly(
    texts,
    0.3,
    (text) => isCapitalized(withoutLead(text)) && !text.includes(':'),
  );
  return {
    takesLoneWords: true,
    entriesOf(row) {
      const text = isNumbered ? withoutLead(row) : row.trim();
      const entry = entryOf(text);
      const isLabel = entry.rest.startsWith(':') && isCapitalized(entry.word) && !hasCapitals;
      if (isLabel || entry.rest === ':') return 'title';
      // In a list of long words, the first hooks may come after the rows that it was judged by.
      const hooked = /^\p{Ll}+\s+(\p{Lu}{8,})(?:\s+\p{Ll}+)?$/u.exec(text);
      if (hooked) return [{ word: hooked[1], rest: '' }];
      return isPhrase(entry) ? 'phrase' : [entry];
    },
  };
}

function layoutBy(pick: Picker): Omit<Layout, 'heading'> {
  return {
    takesLoneWords: false,
    entriesOf: (text) => pick(text)?.map((word) => ({ word, rest: '' })) ?? 'no-word',
  };
}

function columnLayout(
  texts: readonly string[],
  table: Table,
  column: number,
): Omit<Layout, 'heading'> {
  const inCell = (row: string): Entry => entryOf(withoutLead(table.cellsOf(row).at(column) ?? ''));
  const atStart = (row: string): Entry => entryOf(withoutLead(row));
  // Then a row that lacks its number, or its other cells, has its word at the start too.
  const isFirst = mostly(texts, 0.9, (row) => inCell(row).word === atStart(row).word);
  const hasLoneCells = mostly(texts, 0.6, (row) => inCell(row).rest === '');
  return {
    takesLoneWords: isFirst,
    entriesOf(row) {
      const [cell, start] = [inCell(row), atStart(row)];
      if (hasLoneCells && isPhrase(cell) && row.includes(table.delimiter)) return 'phrase';
      const isAtStart =
        isFirst && (table.delimiter === ' ' || !cell.word || cell.word === start.word);
      const entry = isAtStart ? start : cell;
      return entry.word ? [entry] : 'no-word';
    },
  };
}

/** Where all rows have the same cells, the column is a surer guide than one row's case. */
function hookedLayout(texts: readonly string[], pick: Picker): Omit<Layout, 'heading'> {
  const table = tableOf(texts);
  const cells = texts.map((row) => table.cellsOf(row));
  const column = cells[0].findIndex((_, at) =>
    mostly(texts, 0.7, (row) => entryOf(table.cellsOf(row).at(at) ?? '').word === pick(row)?.[0]),
  );
  const isEven = !table.mayShift && cells.every(({ length }) => length === cells[0].length);
  return isEven && column >= 0 ? columnLayout(texts, table, column) : layoutBy(pick);
}

function hunspellEntry(row: string): ReturnType<Layout['entriesOf']> {
  const { word, rest } = entryOf(row.trim());
  return /^ (?!\w\w:)\p{L}/u.test(rest) ? 'phrase' : [{ word, rest: '' }];
}

function layoutFrom(sample: readonly Line[], text: string, name: string, speller: Speller): Layout {
  const isHunspell =
    /^\s*\d+\s*$/.test(sample.at(0)?.text ?? '') &&
    (/\.dic$/i.test(name) || /\p{L}\/\w/u.test(text.slice(0, 20_000)));
  if (isHunspell) return { heading: 0, takesLoneWords: true, isHunspell, entriesOf: hunspellEntry };
  const isPlain = textsOf(sample).every(isBare);
  // A title has no say in how the rows split, so that is judged by the later ones.
  const table = tableOf(isPlain ? [] : textsOf(sample.slice(Math.min(5, sample.length >> 1))));
  const above: Heading = hasQuestions(textsOf(sample.slice(0, 2)))
    ? { rows: 0 }
    : headingOf(sample, table);
  const heading = sample[above.rows - 1]?.number ?? 0;
  const rows = sample.slice(above.rows);
  const texts = textsOf(rows);
  if (isPlain && areLedByAlphagrams(texts, speller))
    throw new GridwiseError(
      'bad-columns',
      `each run of anagrams begins with its letters in order, as ${quote(texts[0])} does, which may be a word or only their alphagram; export the words alone`,
      { line: rows[0].number },
    );
  const lone = { heading, ...loneLayout(texts) };
  if (isPlain || rows.length === 0) return lone;

  const { column, isShifted } = above;
  const isNamed = column !== undefined && !isShifted;
  // A column that is called "words" may hold all the anagrams of a row.
  if (isNamed && texts.every((row) => tokensOf(table.cellsOf(row).at(column) ?? '').length <= 1))
    return { heading, ...columnLayout(texts, table, column) };
  const anagrams = anagramsPicker(texts, speller);
  if (anagrams) return { heading, ...layoutBy(anagrams) };
  const hooks = hooksPicker(texts, speller);
  if (hooks) return { heading, ...hookedLayout(texts, hooks) };
  if (hasQuestions(texts))
    throw new GridwiseError(
      'bad-columns',
      `the words may be the questions or the answers, since ${quote(texts[0].trim())} is no alphagram of what follows. Put one word on each line`,
      { line: rows[0].number },
    );
  if (isShifted)
    throw new GridwiseError(
      'bad-columns',
      'the rows have other counts of cells than this header; part the columns by tabs or commas',
      { line: heading },
    );
  if (isNamed) return { heading, ...columnLayout(texts, table, column) };
  const entries = texts.map((row) => entryOf(withoutLead(row)));
  if (mostly(entries, 0.6, ({ word, rest }) => word && !rest)) return lone;
  const body = tableOf(texts);
  if (isRunOfWords(rows, body)) return { heading, ...layoutBy(tokensOf) };
  return { heading, ...columnLayout(texts, body, wordColumn(rows, body, speller)) };
}

export function layoutOf(
  text: string,
  name: string,
  speller: Speller,
): Layout & { readonly isComment: typeof isComment } {
  const rows = firstRows(text, isComment);
  const hasSemicolons =
    mostly(rows, 0.5, (row) => row.text.includes(';')) && tableOf(textsOf(rows)).delimiter === ';';
  const isSkipped = hasSemicolons ? isCommentAmongSemicolons : isComment;
  const sample = hasSemicolons ? firstRows(text, isSkipped) : rows;
  return { ...layoutFrom(sample, text, name, speller), isComment: isSkipped };
}
