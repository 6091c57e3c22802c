// The rows of a text list, and the word that a row or a cell begins with.
import { GridwiseError } from '../../../input/errors.js';
import type { Line } from '../../../input/lines.js';

export interface Entry {
  readonly word: string;
  /** What follows the word, such as a definition. */
  readonly rest: string;
}

/** Study tools put a dot beside a word for an inner hook, and a sign after it for its lexicon. */
const WORD_AND_REST =
  /^["'“‘]?[·•]?(.*?)[·•*+$!^%~@§†‡°¢£¥]{0,4}["'”’]?[*+$]?(?:(?=[\s,;:|/(#=])(.*))?$/su;
/** As in `2501974 QI`, `1. cat`, `"7","emu"` or `- cat`. */
const LEAD =
  /^(?:"?\d[\d.,]{0,20}(?:[eE][-+]?\d{1,3})?["):]?[\s,;|]{1,99}|[-*•]\s{1,9})(?=["'·]?[\p{L}[])/u;
const MOST_LINES_IN_A_CELL = 50;

/** Whether at least this share of the items pass. */
export function mostly<Item>(
  items: readonly Item[],
  share: number,
  passes: (item: Item) => unknown,
): boolean {
  return items.length > 0 && items.filter(passes).length >= share * items.length;
}

/** A word in some language, if not in these tiles. */
export function isWordlike(text: string): boolean {
  return /^[\p{L}[][\p{L}\p{M}'’·[\]-]{1,99}$/u.test(text);
}

export function isUpperCase(text: string): boolean {
  return /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);
}

export function isCapitalized(word: string): boolean {
  return /^\p{Lu}.*\p{Ll}/u.test(word);
}

/** Whether they are in alphabetical order, by code or with accents set aside. */
export function areSorted(texts: readonly string[]): boolean {
  const ascend = (keys: readonly string[]): boolean =>
    keys.every((key, index) => index === 0 || keys[index - 1] <= key);
  const folded = texts.map((text) => text.toUpperCase());
  return (
    ascend(folded) || ascend(folded.map((text) => text.normalize('NFD').replace(/\p{M}/gu, '')))
  );
}

/** Trims a line, and drops the number or bullet before its word. */
export function withoutLead(text: string): string {
  return text.trim().replace(LEAD, '');
}

export function isBlank(text: string): boolean {
  return /^[\s,;|]*$/.test(text) || /^\s*\|[\s|:-]*$/.test(text);
}

export function isComment(text: string): boolean {
  return /^\s*("?(#|\/\/|;|%|--|```)|sep=.\s*$)/.test(text);
}

/** Where semicolons part the cells, one may also begin a row whose first cell is empty. */
export function isCommentAmongSemicolons(text: string): boolean {
  return isComment(text) && !/^\s*;+[^\s;]/.test(text);
}

/** Splits trimmed text into its first word and the rest. */
export function entryOf(text: string): Entry {
  const [, word = '', rest = ''] = WORD_AND_REST.exec(text) ?? [];
  return { word, rest: rest.replace(/^#[#+*$!^%·]*/, '').replace(/^[\s,;|"]*(#.*)?$/s, '') };
}

/** The words of a row, whatever stands between them, without their marks. */
export function tokensOf(text: string): string[] {
  return text
    .split(/[\s,;:|="/]+/)
    .map((token) => entryOf(token).word)
    .filter((token) => /\p{L}/u.test(token));
}

const hasOddQuotes = (text: string): boolean => text.split('"').length % 2 === 0;

/** The line, with as many of the `next` as a quoted CSV cell runs on for. */
export function wholeRow(line: Line, next: Iterator<Line, unknown>): Line {
  if (!/([,;\t]|^)"/.test(line.text) || !hasOddQuotes(line.text)) return line;
  let { text } = line;
  for (let count = 0; count < MOST_LINES_IN_A_CELL; count++) {
    const more = next.next();
    if (more.done) break;
    text += `\n${more.value.text}`;
    if (hasOddQuotes(more.value.text)) return { number: line.number, text };
  }
  throw new GridwiseError('bad-quotes', 'a quoted cell is not closed', { line: line.number });
}
