import { GridwiseError } from '../../../input/errors.js';
import { acceptContent, type FileContent } from '../../../input/content.js';
import { decodeText } from '../../../input/decode.js';
import { LARGEST_WORD_LIST } from '../../../input/limits.js';
import { checkOptions } from '../../../input/options.js';
import { presetRuleset } from '../rules/presets.js';
import type { Ruleset } from '../rules/ruleset.js';
import { checkKwgTiles } from './kwg-tiles.js';
import { kwgWords, looksLikeKwg } from './kwg.js';
import { compile, type Lexicon, type LexiconOptions } from './Lexicon.js';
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

/**
 * Compiles a word list: text with a word at the start of each line, as it comes, JSON or a KWG file.
 * Throws a `GridwiseError` if it is none of those, or no word is usable.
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
    : textWords(decodeText(content), ruleset, options);
  if (words.count === 0) {
    const causes = notes.map(({ message }) => `; ${message}`).join('');
    throw new GridwiseError('no-words', `the list has no usable word${causes}`);
  }
  return { lexicon: compile(words, options), notes };
}
