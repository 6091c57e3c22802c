// A word list as text: a word at the start of each line, or JSON.
import { GridwiseError } from '../../../input/errors.js';
import { parseJson } from '../../../input/json.js';
import { linesOf } from '../../../input/lines.js';
import { counted } from '../../../input/text.js';
import type { Ruleset } from '../rules/ruleset.js';
import { spellerFor } from './Lexicon.js';
import {
  areNumbered,
  entryOf,
  headingEnd,
  isComment,
  leavesQuoteOpen,
  withoutNumber,
} from './list-lines.js';
import { NoteTally, type ListNote } from './list-notes.js';
import { WordBuffer } from './WordBuffer.js';

const LINES_TO_JUDGE_BY = 20;
/** A word in some language, if not in these tiles. */
const WORDLIKE = /^[\p{L}\d][\p{L}\p{M}\d'’·.&-]{0,99}$/u;
/** With fewer lines that are no words, a file is too short to tell what it is. */
const TELLING_JUNK = 5;

function notAList(cause: string): GridwiseError {
  return new GridwiseError('not-a-list', `this is no word list: ${cause}`);
}

/** The words of JSON, one a line: an array of them or of objects with a `word`, or an object's keys. */
function linesOfJson(text: string): string {
  const data = parseJson(text, 'not-a-list') as object;
  const values: unknown[] = Object.values(data);
  const wordOf = (item: unknown): unknown => (Object(item) as { word?: unknown }).word ?? item;
  const [only] = values;
  const items = Array.isArray(data) ? values : values.length === 1 && Array.isArray(only) && only;
  const isTable = !('version' in data) && new Set(values.map((value) => typeof value)).size === 1;
  const words = items ? items.map(wordOf) : isTable && Object.keys(data);
  if (words && words.every((word) => typeof word === 'string'))
    return words.map((word) => word.replace(/\s+/g, '-')).join('\n');
  throw notAList('it is JSON, but neither an array of words nor an object with words for keys');
}

function isBlank(trimmed: string): boolean {
  return /^[,;|]*$/.test(trimmed);
}

/** What the first lines tell of the rest. */
function layoutOf(
  text: string,
  name: string,
): { heading: number; isNumbered: boolean; isHunspell: boolean } {
  const lines = [];
  for (const line of linesOf(text)) {
    const trimmed = line.text.trim();
    if (isBlank(trimmed) || (isComment(trimmed) && !/^-{3,}$/.test(trimmed))) continue;
    if (lines.push({ ...line, text: trimmed }) > LINES_TO_JUDGE_BY) break;
  }
  const isHunspell =
    /^\d+$/.test(lines.at(0)?.text ?? '') &&
    (/\.dic$/i.test(name) || /\p{L}\/\w/u.test(text.slice(0, 20_000)));
  if (isHunspell) return { heading: 0, isNumbered: false, isHunspell };
  const isNumbered = areNumbered(lines.map((line) => line.text));
  const entries = lines.map((line) =>
    entryOf(isNumbered ? { ...line, text: withoutNumber(line.text) } : line),
  );
  return { heading: headingEnd(entries, isNumbered), isNumbered, isHunspell };
}

/** Where most entries are in lower case, a capital marks a name. German nouns all begin with one. */
function namePattern(text: string, { language }: Ruleset): RegExp | undefined {
  const count = (start: RegExp): number => {
    let found = 0;
    while (start.test(text)) found++;
    return found;
  };
  const capitals = count(/^\p{Lu}/gmu);
  if (capitals === 0 || count(/^\p{Ll}/gmu) <= capitals) return undefined;
  return language === 'de' ? /.\p{Lu}/u : /\p{Lu}/u;
}

export function textWords(
  content: string,
  ruleset: Ruleset,
  { name = '', skipNames = false }: { readonly name?: string; readonly skipNames?: boolean },
): { words: WordBuffer; notes: ListNote[] } {
  // oxlint-disable-next-line no-control-regex -- they are what it looks for
  if (/[\0-\x08\x0e-\x19\x1c-\x1f]/.test(content.slice(0, 1000)))
    throw notAList('it is neither text nor a KWG file');
  const text = /^\s*(\[\s*["{\]]|\{)/.test(content) ? linesOfJson(content) : content;
  const { heading, isNumbered, isHunspell } = layoutOf(text, name);
  const names = namePattern(text, ruleset);
  const speller = spellerFor(ruleset);
  const words = new WordBuffer();
  const tally = new NoteTally();
  let inQuotes = false;
  let junk = 0;
  for (const line of linesOf(text)) {
    const isPlain = line.number > heading && !inQuotes && !names?.test(line.text);
    const plain = isPlain ? speller.readPlain(line.text) : 0;
    if (plain > 0) {
      words.add(speller.codes, plain);
      continue;
    }
    const trimmed = line.text.trim();
    if (isBlank(trimmed) || isComment(trimmed)) continue;
    // Its first line is a count, and one that is indented is a comment.
    if (isHunspell && /^(\s|\d+\s*$)/.test(line.text)) {
      tally.add('affixes', line);
      continue;
    }
    const entry = entryOf({ ...line, text: isNumbered ? withoutNumber(trimmed) : trimmed });
    let length: number | Parameters<NoteTally['add']>[0] = inQuotes
      ? 'continued'
      : speller.read(entry.word);
    if (line.number <= heading) length = 'title';
    inQuotes = leavesQuoteOpen(trimmed, inQuotes);
    if ((length === 'not-tiles' || length === 'too-short') && !WORDLIKE.test(entry.word)) junk++;
    if (typeof length === 'number' && names?.test(entry.word)) {
      if (skipNames) length = 'names-skipped';
      else tally.add('names', entry);
    }
    if (typeof length !== 'number') tally.add(length, entry);
    else {
      words.add(speller.codes, length);
      if (entry.rest && !isHunspell) tally.add('extra-text', entry);
    }
  }
  if (junk >= TELLING_JUNK && junk > words.count && words.count > 0)
    throw notAList(
      `${counted(junk, 'line')} of it begin with no word, and only ${words.count} with one`,
    );
  return { words, notes: tally.notes() };
}
