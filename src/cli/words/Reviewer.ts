import { GridwiseError } from '../../index.js';
import { loadVocabulary, reviewPool } from '../../node/index.js';
import type { Knowledge, Lexicon, RecordReview, ReviewOptions, WordRecord } from '../../words.js';
import { note } from '../output.js';
import { WordFiles, type WordOptions } from './setup.js';

export interface ReviewerOptions extends WordOptions {
  readonly deep?: boolean;
  readonly time?: number;
  readonly threads?: number;
  readonly vocabulary?: Knowledge;
}

/** What of a record decides its word list. */
export type ListChoice = Pick<WordRecord, 'ruleset' | 'wordList' | 'variant'>;

/** Reviews one record after another as the options say, on threads that it keeps. */
export class Reviewer {
  readonly files: WordFiles;
  readonly #options: ReviewerOptions;
  readonly #vocabulary = loadVocabulary();
  readonly #pool: ReturnType<typeof reviewPool>;
  readonly #noted = new Set<string>();

  constructor(options: ReviewerOptions) {
    this.files = new WordFiles(options);
    this.#options = options;
    this.#pool = reviewPool({ threads: options.threads });
  }

  /** A game of another variant, or in a language with no list, is still worth replaying. */
  async lexiconFor(record: ListChoice): Promise<Lexicon | null> {
    if (record.variant) return null;
    return this.files.lexiconOfRecord(record).catch((error: unknown) => {
      if (!(error instanceof GridwiseError) || error.code !== 'no-lexicon') throw error;
      if (!this.#noted.has(error.message)) note(error.message);
      this.#noted.add(error.message);
      return null;
    });
  }

  async review(
    record: WordRecord,
    options: Pick<ReviewOptions, 'lexicon' | 'seat' | 'signal' | 'onProgress'>,
  ): Promise<RecordReview> {
    const { deep, time: seconds, vocabulary: knows } = this.#options;
    const leaves = await this.files.leaves();
    return this.#pool.review(record, {
      ...options,
      leaves,
      vocabulary: this.#vocabulary,
      deep,
      seconds,
      knows,
    });
  }

  close(): Promise<void> {
    return this.#pool.close();
  }
}
