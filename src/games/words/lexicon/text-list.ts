// A word list as text. Its layout says where each row has its words, and this spells them in tiles.
import { GridwiseError } from '../../../input/errors.js';
import { linesOf, type Line } from '../../../input/lines.js';
import { counted, quote } from '../../../input/text.js';
import type { Ruleset } from '../rules/ruleset.js';
import { spellerFor } from './Lexicon.js';
import { isJson, linesOfJson } from './list-json.js';
import { layoutOf } from './list-layout.js';
import { isBlank, isWordlike, wholeRow, type Entry } from './list-lines.js';
import { NoteTally, type ListNote } from './list-notes.js';
import { hasSections, linesOfSections, withoutSpanishDigits } from './list-stand-ins.js';
import { WordBuffer } from './WordBuffer.js';

/** What may begin a line of a list, if it is no word in these tiles. */
const NO_JUNK = /^[\p{L}\d][\p{L}\p{M}\d'’·.&-]{0,99}$/u;
/** With fewer lines that are no words, a file is too short to tell what it is. */
const TELLING_JUNK = 5;
/** So many words with letters that the tiles lack, and such a share of all, are another language. */
const FOREIGN = { count: 20, share: 0.1 };
/** No list of real words has so many of four tiles or more, with every word's tiles in order. */
const TELLING_ALPHAGRAMS = 8;

function notAList(cause: string): GridwiseError {
  return new GridwiseError('not-a-list', `this is no word list: ${cause}`);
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

function plainText(content: string, ruleset: Ruleset): string {
  if (hasSections(content)) return linesOfSections(content);
  // oxlint-disable-next-line no-control-regex -- they are what it looks for
  if (/[\0-\x08\x0e-\x19\x1c-\x1f]/.test(content.slice(0, 1000)))
    throw notAList('it is neither text nor a KWG file');
  return withoutSpanishDigits(isJson(content) ? linesOfJson(content) : content, ruleset);
}

function areAlphagrams({ codes, length }: WordBuffer): boolean {
  let long = 0;
  for (let at = 1, tiles = 0; at < length; at++) {
    if (codes[at] !== 0 && codes[at] < codes[at - 1]) return false;
    tiles = codes[at] === 0 ? 0 : tiles + 1;
    if (tiles === 4) long++;
  }
  return long >= TELLING_ALPHAGRAMS;
}

/** Throws if the words that were read, and those that the tiles cannot spell, show it to be a wrong file. */
function checkYield(words: WordBuffer, skipped: Skipped, { name }: Ruleset): void {
  const { junk, foreign, firstForeign } = skipped;
  if (junk >= TELLING_JUNK && junk > words.count && words.count > 0)
    throw notAList(
      `${counted(junk, 'line')} of it begin with no word, and only ${words.count} with one`,
    );
  if (firstForeign && foreign >= FOREIGN.count && foreign > FOREIGN.share * (foreign + words.count))
    throw new GridwiseError(
      'wrong-lexicon',
      `${counted(foreign, 'word')} of the list, such as ${quote(firstForeign.text)}, have letters that the ${name} tiles lack; choose the rules of its language (--rules)`,
      { line: firstForeign.number },
    );
  if (areAlphagrams(words))
    throw notAList(
      "it has alphagrams, each word's letters in alphabetical order, and not the words",
    );
}

interface Skipped {
  junk: number;
  foreign: number;
  firstForeign?: Line;
}

export function textWords(
  content: string,
  ruleset: Ruleset,
  { name = '', skipNames = false }: { readonly name?: string; readonly skipNames?: boolean },
): { words: WordBuffer; notes: ListNote[] } {
  const text = plainText(content, ruleset);
  const speller = spellerFor(ruleset);
  const layout = layoutOf(text, name, speller);
  const { heading, takesLoneWords } = layout;
  const names = takesLoneWords ? namePattern(text, ruleset) : undefined;
  const words = new WordBuffer();
  const tally = new NoteTally();
  const skipped: Skipped = { junk: 0, foreign: 0 };

  function take({ word, rest }: Entry, row: Line): void {
    const length = speller.read(word);
    if (typeof length !== 'number') {
      tally.add(length, row);
      if (length === 'too-long') return;
      if (!NO_JUNK.test(word)) skipped.junk++;
      else if (length === 'not-tiles' && /^[\p{L}\p{M}]+$/u.test(word) && /[^a-z]/i.test(word)) {
        skipped.foreign++;
        skipped.firstForeign ??= { number: row.number, text: word };
      }
      return;
    }
    const isName = names?.test(word);
    if (isName) tally.add(skipNames ? 'names-skipped' : 'names', row);
    if (isName && skipNames) return;
    words.add(speller.codes, length);
    if (rest) tally.add('extra-text', row);
  }

  function takeRow(row: Line): void {
    const entries = row.number <= heading ? 'title' : layout.entriesOf(row.text);
    if (typeof entries !== 'string') for (const entry of entries) take(entry, row);
    else if (entries === 'no-word' && isWordlike(row.text.trim()))
      throw new GridwiseError(
        'bad-columns',
        `${quote(row.text.trim())} stands alone among the rows of a table, and may be a word or a heading; make it like the others, or remove it`,
        { line: row.number },
      );
    else tally.add(entries, row);
  }

  const lines = linesOf(text);
  for (const line of lines) {
    const isPlain = takesLoneWords && line.number > heading && !names?.test(line.text);
    const plain = isPlain ? speller.readPlain(line.text) : 0;
    if (plain > 0) words.add(speller.codes, plain);
    else if (isPlain && /^\p{L}+$/u.test(line.text)) take({ word: line.text, rest: '' }, line);
    else if (isBlank(line.text) || layout.isComment(line.text)) continue;
    // Its first line is a count, and one that is indented is a comment.
    else if (layout.isHunspell && /^(\s|\d+\s*$)/.test(line.text)) tally.add('affixes', line);
    else {
      const row = wholeRow(line, lines);
      if (row !== line) tally.add('continued', line);
      takeRow(row);
    }
  }
  checkYield(words, skipped, ruleset);
  return { words, notes: tally.notes() };
}
