import { GridwiseError } from '../../../input/errors.js';
import type { Line } from '../../../input/lines.js';

export interface Entry extends Line {
  readonly word: string;
  /** What follows the word on its line, such as a definition. */
  readonly rest: string;
}

const WORD_AND_REST = /^["']?(.*?)["']?[*+$]?(?:(?=[\s,;:|/(#=])(.*))?$/su;
const LIST_WORDS =
  /\b(word ?lists?|words?|lists?|lexicon|dictionary|vocabulary|edition|copyright)\b/i;
const WORD_COLUMN = /^(words?|entry|term)$/i;
const OTHER_COLUMN =
  /^(definitions?|meanings?|gloss|score|frequency|count|notes?|id|rank|index|number|playability)$/i;
const MOST_HEADING_LINES = 5;
/** As in `2501974 QI`, `1. cat` or `"7","emu"`. */
const LEADING_NUMBER =
  /^"?\d[\d.,]{0,20}(?:[eE][-+]?\d{1,3})?["):]?[\s,;|]{1,99}(?=["']?[\p{L}[])/u;

/** Whether most of these lines have a number before their word. A title alone may begin with one. */
export function areNumbered(texts: readonly string[]): boolean {
  return 2 * texts.filter((text) => LEADING_NUMBER.test(text)).length > texts.length;
}

export function withoutNumber(text: string): string {
  return text.replace(LEADING_NUMBER, '');
}

export function isComment(text: string): boolean {
  return /^"?(#|\/\/|;|%|--|```)|^sep=.$/.test(text);
}

/** Splits a trimmed line into its first word and the rest. */
export function entryOf({ number, text }: Line): Entry {
  const [, word = '', rest = ''] = WORD_AND_REST.exec(text) ?? [];
  return { number, text, word, rest: rest.replace(/^[\s,;|"]*(#.*)?$/s, '') };
}

function isCapitalized(word: string): boolean {
  return /^\p{Lu}.*\p{Ll}/u.test(word);
}

/** Whether a list's first entry is a title, judged by how it differs from the next few. */
function isTitle(first: Entry, next: readonly Entry[]): boolean {
  if (next.length === 0) return false;
  if (/^[=_*-]{3,}$/.test(next[0].text)) return true;
  const standsOut = isCapitalized(first.word) && !next.some(({ word }) => isCapitalized(word));
  if (first.rest === '') return standsOut && /^word(s|list)?$/i.test(first.word);
  if (/^(\t|\s*[,;|=(]|\s*[-:–—]\s+\S)/.test(first.rest) && !LIST_WORDS.test(first.word))
    return false;
  const isSetApart = next[0].number > first.number + 1 || LIST_WORDS.test(first.text);
  return standsOut || (isSetApart && next.every(({ rest }) => rest === ''));
}

/** The line on which a list's title or table header ends, or 0 if it has neither. */
export function headingEnd(entries: readonly Entry[], isNumbered: boolean): number {
  for (const { number, text } of entries.slice(0, MOST_HEADING_LINES)) {
    const cells = text.split(/[,;|\t]/).map((cell) => cell.replaceAll('"', '').trim());
    const column = cells.findIndex((cell) => WORD_COLUMN.test(cell));
    if (column < 0 || !cells.some((cell) => OTHER_COLUMN.test(cell))) continue;
    if (column === Number(isNumbered)) return number;
    throw new GridwiseError(
      'bad-columns',
      `the words are in column ${column + 1}; move them to the first`,
      { line: number },
    );
  }
  return entries.length > 0 && isTitle(entries[0], entries.slice(1)) ? entries[0].number : 0;
}

/** Whether the line ends inside a quoted CSV cell, which the next line then continues. */
export function leavesQuoteOpen(text: string, wasOpen: boolean): boolean {
  if (!wasOpen && !/[,;\t]"/.test(text)) return false;
  return wasOpen === (text.split('"').length % 2 === 1);
}
