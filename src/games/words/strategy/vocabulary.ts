import * as v from 'valibot';
import type { FileContent } from '../../../core/decode.js';
import { parseJson, validate } from '../../../core/json.js';

/** What the lower levels know and avoid. Each list is upper-case words, split by spaces. */
export interface Vocabulary {
  /** The fingerprint of the word list that `easy` and `medium` grade. */
  readonly lexicon: string;
  readonly easy: string;
  /** Those that `medium` knows beyond `easy`'s. */
  readonly medium: string;
  /** By language. */
  readonly offensive: Readonly<Record<string, string>>;
}

/** Reads `gridwise/data/vocabulary.json`. */
export function parseVocabulary(content: FileContent): Vocabulary {
  const schema = v.object({
    lexicon: v.string(),
    easy: v.string(),
    medium: v.string(),
    offensive: v.record(v.string(), v.string()),
  });
  return validate(schema, parseJson(content, 'bad-vocabulary'), 'bad-vocabulary');
}
