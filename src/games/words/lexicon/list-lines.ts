import type { Line } from '../../../core/decode.js';

export interface Entry extends Line {
  readonly word: string;
  /** What follows the word on its line, such as a definition. */
  readonly rest: string;
}

const WORD_AND_REST = /^["']?(.*?)["']?[*+$]?(?:(?=[\s,;:|/(#=])(.*))?$/su;
const LIST_WORDS =
  /\b(word ?lists?|words?|lists?|lexicon|dictionary|vocabulary|edition|copyright)\b/i;
const HEADER =
  /^(words?|entry|term)\W+(definitions?|meanings?|gloss|score|frequency|count|notes?)\b/i;

export function isComment(text: string): boolean {
  return /^"?(#|\/\/|;|%|--)|^sep=.$/.test(text);
}

/** Splits a trimmed line into its first word and the rest. */
export function entryOf({ number, text }: Line): Entry {
  const [, word = '', rest = ''] = WORD_AND_REST.exec(text) ?? [];
  return { number, text, word, rest: rest.replace(/^[\s,;|"]*(#.*)?$/s, '') };
}

function isCapitalized(word: string): boolean {
  return /^\p{Lu}.*\p{Ll}/u.test(word);
}

/** Whether a list's first entry is a title or a header, judged by how it differs from the next few. */
export function isTitle(first: Entry, next: readonly Entry[]): boolean {
  if (next.length === 0) return false;
  if (HEADER.test(first.text.replaceAll('"', '')) || /^[=_*-]{3,}$/.test(next[0].text)) return true;
  const standsOut = isCapitalized(first.word) && !next.some(({ word }) => isCapitalized(word));
  if (first.rest === '') return standsOut && /^word(s|list)?$/i.test(first.word);
  if (/^(\t|\s*[,;|=(]|\s*[-:–—]\s+\S)/.test(first.rest) && !LIST_WORDS.test(first.word))
    return false;
  const isSetApart = next[0].number > first.number + 1 || LIST_WORDS.test(first.text);
  return standsOut || (isSetApart && next.every(({ rest }) => rest === ''));
}
