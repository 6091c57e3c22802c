import { GridwiseError } from '../../../input/errors.js';
import { acceptContent, type Content, type FileContent } from '../../../input/content.js';
import { LARGEST_WORD_LIST } from '../../../input/limits.js';
import { checkOptions } from '../../../input/options.js';
import { presetRuleset } from '../rules/presets.js';
import type { Ruleset } from '../rules/ruleset.js';
import { checkKwgTiles } from './kwg-tiles.js';
import { kwgWords, looksLikeKwg } from './kwg.js';
import { compile, type Lexicon, type LexiconOptions } from './Lexicon.js';
import { decodeList } from './list-encoding.js';
import type { ListNote } from './list-notes.js';
import { describeOtherFile } from './other-files.js';
import { textWords } from './text-list.js';
import type { WordBuffer } from './WordBuffer.js';

export interface WordList {
  readonly lexicon: Lexicon;
  readonly notes: readonly ListNote[];
}

export interface WordListOptions extends LexiconOptions {
  /** Leaves out the entries with capitals, where most have none. */
  readonly skipNames?: boolean;
}

function readKwg(
  bytes: Uint8Array,
  ruleset: Ruleset,
  name: string,
): { words: WordBuffer; notes: ListNote[] } {
  const words = kwgWords(bytes);
  if (words.count === 0 || checkKwgTiles(words, ruleset, name)) return { words, notes: [] };
  const message = `a KWG file does not name its tiles, and this one's are taken to be those of the ${ruleset.name} rules`;
  return { words, notes: [{ code: 'tiles', count: words.count, examples: [], message }] };
}

function readText(
  content: Content,
  ruleset: Ruleset,
  options: WordListOptions,
): { words: WordBuffer; notes: ListNote[] } {
  const { text, note } = decodeList(content, ruleset);
  const { words, notes } = textWords(text, ruleset, options);
  return { words, notes: note ? [note, ...notes] : notes };
}

/**
 * Compiles a word list: text with a word on each line, a table, a study tool's export, JSON or a KWG file.
 * Throws a `GridwiseError` if it is none of those, no word is usable, or it could be read in two ways.
 */
export function readWordList(file: FileContent, options: WordListOptions = {}): WordList {
  const content = acceptContent(file, LARGEST_WORD_LIST, 'a word list');
  const { ruleset = presetRuleset(), name = '' } = checkOptions(options, [
    'ruleset',
    'name',
    'skipNames',
  ]);
  const other = describeOtherFile(content, name);
  if (other) throw new GridwiseError('not-a-list', `this is ${other}; give a list as text or KWG`);
  const isKwg = typeof content !== 'string' && (/\.k(wg|ad)$/i.test(name) || looksLikeKwg(content));
  const { words, notes } = isKwg
    ? readKwg(content, ruleset, name)
    : readText(content, ruleset, options);
  if (words.count === 0) {
    const causes = notes.map(({ message }) => `; ${message}`).join('');
    throw new GridwiseError('no-words', `the list has no usable word${causes}`);
  }
  return { lexicon: compile(words, options), notes };
}
