import * as v from 'valibot';
import { acceptContent, type FileContent } from '../../../input/content.js';
import { parseJson, validate } from '../../../input/json.js';
import { LARGEST_WORD_LIST } from '../../../input/limits.js';

/** @internal Each list here has its words in upper case, split by spaces. */
export interface GradedWords {
  /** That of the bundled list which they are from. */
  readonly fingerprint: string;
  /** The grades, from the commonest words on. */
  readonly lists: readonly string[];
}

/** Which words are common, and which may offend, for `wordEngine` and reviews. Its layout is private. */
export interface Vocabulary {
  readonly format: 'gridwise-vocabulary';
  /** @internal By language, as is the next. */
  readonly graded: Readonly<Partial<Record<string, GradedWords>>>;
  /** @internal What the lower levels avoid: anything that may offend. */
  readonly offensive: Readonly<Partial<Record<string, string>>>;
}

/** Reads `gridwise/data/vocabulary.json`, of the same release. */
export function parseVocabulary(content: FileContent): Vocabulary {
  const schema = v.object({
    format: v.literal('gridwise-vocabulary'),
    graded: v.record(v.string(), v.object({ fingerprint: v.string(), lists: v.array(v.string()) })),
    offensive: v.record(v.string(), v.string()),
  });
  const data = parseJson(
    acceptContent(content, LARGEST_WORD_LIST, 'a vocabulary'),
    'bad-vocabulary',
  );
  return validate(schema, data, 'bad-vocabulary');
}
