// Which column of a table holds the words, where no header says.
import { GridwiseError } from '../../../input/errors.js';
import type { Line } from '../../../input/lines.js';
import { listed, quote } from '../../../input/text.js';
import type { Table } from './list-cells.js';
import { areSorted, entryOf, isUpperCase, isWordlike, mostly, withoutLead } from './list-lines.js';
import { isAlphagram } from './list-study.js';
import type { Speller } from './Speller.js';

interface Column {
  readonly index: number;
  /** The first word of each cell that has a letter. */
  readonly words: readonly string[];
  readonly distinct: number;
  /** Whether its cells go on after that word, as a definition does. */
  readonly isProse: boolean;
  readonly isUpper: boolean;
  /** Whether its cells have their letters in order, as those of hooks do. */
  readonly areHooks: boolean;
  /** Whether its cells are or begin with words, and not labels or hooks. */
  readonly hasWords: boolean;
}

const PART_OF_SPEECH =
  /^(noun|verb|adj(ective)?|adv(erb)?|pron(oun)?|prep(osition)?|conj(unction)?|interj(ection)?|true|false|yes|no)$/i;
const ARTICLE = /^(an?|the|to)$/;
const MOST_COLUMNS = 40;
/** A column with more than this share of another's distinct words may be the list as well as that. */
const ALIKE = 0.75;
/** So many words are not in alphabetical order by chance. */
const TELLING_ORDER = 6;
/** Nor do most of so many have their letters in order. */
const TELLING_HOOKS = 10;

function columnOf(rows: readonly string[][], index: number, speller: Speller): Column {
  const entries = rows
    .map((row) => withoutLead(row[index] ?? ''))
    .filter((cell) => /\p{L}/u.test(cell))
    .map(entryOf);
  const words = entries.map(({ word }) => word);
  const telling = words.filter(({ length }) => length !== 2);
  const hasShortCells = words.length < rows.length || telling.some(({ length }) => length === 1);
  const areInOrder = (share: number): boolean =>
    mostly(telling, share, (word) => isAlphagram(word, speller));
  const areHooks = hasShortCells
    ? areInOrder(0.6)
    : telling.length >= TELLING_HOOKS && areInOrder(0.8);
  return {
    index,
    words,
    distinct: new Set(words).size,
    isProse: mostly(entries, 0.4, ({ rest }) => /^\s.*\p{L}/su.test(rest)),
    isUpper: mostly(words, 0.9, isUpperCase),
    areHooks,
    hasWords:
      2 * words.length >= rows.length &&
      mostly(words, 0.7, isWordlike) &&
      !areHooks &&
      !mostly(words, 0.9, (word) => PART_OF_SPEECH.test(word)),
  };
}

function inDoubt({ number, text }: Line, cause: string): GridwiseError {
  return new GridwiseError(
    'bad-columns',
    `${cause}, as in ${quote(text.trim())}. Put one word on each line, or add a header row that calls their column "word"`,
    { line: number },
  );
}

/** Whether the rows hold nothing but words, several to a row. Throws if they may as well be definitions. */
export function isRunOfWords(rows: readonly Line[], table: Table): boolean {
  const texts = rows.map(({ text }) => withoutLead(text));
  const grid = texts.map((text) =>
    text.split(/[\s,;|"]+/).flatMap((token) => entryOf(token).word || []),
  );
  const words = grid.flat();
  if (!mostly(grid, 0.5, (row) => row.length > 1) || !mostly(words, 0.98, isWordlike)) return false;
  if (new Set(words.map(isUpperCase)).size > 1 || new Set(words).size < 0.9 * words.length)
    return false;
  const widest = grid.reduce((most, row) => Math.max(most, row.length), 0);
  const downward = Array.from({ length: Math.min(widest, MOST_COLUMNS) }, (_, column) =>
    grid.flatMap((row) => row.at(column) ?? []),
  ).flat();
  if (words.length >= TELLING_ORDER && (areSorted(words) || areSorted(downward))) return true;
  if (table.delimiter !== ' ')
    return (
      rows.length === 1 && table.cellsOf(texts[0]).filter(Boolean).length === widest && widest > 2
    );
  if (grid.some((row) => ARTICLE.test(row[1] ?? '') || PART_OF_SPEECH.test(row[1] ?? '')))
    return false;
  // A list in the order of its first words has definitions after them, unless those are their inflections.
  const isDefined =
    grid.length > 2 &&
    areSorted(grid.map((row) => row[0] ?? '')) &&
    !mostly(grid, 0.5, (row) => row[1]?.startsWith(row[0].slice(0, 2)));
  if (isDefined) return false;
  throw inDoubt(
    rows[grid.findIndex((row) => row.length > 1)],
    'each word of a line may be one for the list, or only the first',
  );
}

/** The later columns that may hold the words, though the first has words too. */
function rivalsOfFirst([first, ...others]: readonly Column[], { delimiter }: Table): Column[] {
  return others.filter(({ hasWords, isProse, distinct, isUpper, words }, at) => {
    if (!hasWords || isProse || distinct <= ALIKE * first.distinct) return false;
    if (isUpper !== first.isUpper) return isUpper;
    // After a colon or a dash comes a definition, however short. Spaces part a definition's words too.
    if (delimiter === ' ')
      return (
        at === 0 &&
        others.length < 3 &&
        others.every((other) => other.words.length === words.length) &&
        !words.some((word) => ARTICLE.test(word))
      );
    return !/^(:| [=-]) $/.test(delimiter);
  });
}

/** The later columns that may hold the words, where the first does not. */
function laterCandidates(columns: readonly Column[]): Column[] {
  const candidates = columns.filter(({ hasWords, isProse }) => hasWords && !isProse);
  const most = Math.max(...candidates.map(({ distinct }) => distinct));
  const varied = candidates.filter(({ distinct }) => distinct > ALIKE * most);
  const upper = varied.filter(({ isUpper }) => isUpper);
  return upper.length === 1 ? upper : varied;
}

/**
 * The column with the words, from 0. The first is taken unless there is evidence against it, and a
 * later one only if no other can be meant. Throws where that leaves a doubt.
 */
export function wordColumn(rows: readonly Line[], table: Table, speller: Speller): number {
  const cells = rows.map(({ text }) => table.cellsOf(text));
  const width = Math.min(MOST_COLUMNS, Math.max(...cells.map(({ length }) => length)));
  const columns = Array.from({ length: width }, (_, index) =>
    columnOf(cells, index, speller),
  ).filter(({ words }) => words.length > 0);
  if (columns.length < 2) return columns.at(0)?.index ?? 0;
  const [first, ...others] = columns;
  const example = rows[cells.findIndex((row) => row[others[0].index])];
  const among = (doubted: readonly Column[]): GridwiseError =>
    inDoubt(
      example,
      `the words may be in column ${listed(
        doubted.slice(0, 5).map(({ index }) => index + 1),
        'or',
      )}`,
    );
  const later = laterCandidates(others);
  const isLabel = later.some(
    ({ distinct }) => distinct > 1 && (first.distinct === 1 || 3 * first.distinct <= distinct),
  );
  if (first.hasWords && !isLabel) {
    const listsWords = (row: readonly string[]): boolean =>
      /^[^\s,]+(, ?[^\s,]+)+$/.test(row[1] ?? '');
    if (table.delimiter === ': ' && mostly(cells, 0.6, listsWords))
      throw inDoubt(example, 'the words may be before the colon, or after it');
    const rivals = rivalsOfFirst(columns, table);
    if (rivals.length === 0) return first.index;
    throw among([first, ...rivals]);
  }
  // A file that is no list at all is told so once its lines have been counted.
  if (table.delimiter === ' ' && !mostly(first.words, 0.5, (word) => /^\p{L}/u.test(word)))
    return first.index;
  if (later.length === 0) {
    if (2 * first.words.length >= rows.length && !first.areHooks) return first.index;
    throw inDoubt(example, 'no column is clearly one of words');
  }
  const [{ index }] = later;
  const followsLabel = first.distinct === 1 && index === 1 && !ARTICLE.test(first.words[0]);
  if (later.length > 1) throw among(later);
  if (table.mayShift && !followsLabel && cells.some(({ length }) => length !== width))
    throw among([first, ...later]);
  return index;
}
