import { GridwiseError, isSavedGame, parseSavedGame } from '../../index.js';
import { LARGEST_RECORD } from '../../input/limits.js';
import { printable } from '../../input/text.js';
import { loadVocabulary, parallelReview } from '../../node/index.js';
import { parseFile } from '../../node/io/files.js';
import { writeWhole } from '../../node/io/write.js';
import { exportNotes, readRecord, recordOf, writeGcg } from '../../words.js';
import { batchItem } from '../batch.js';
import { exitInterrupted, untilInterrupted } from '../interrupt.js';
import { colors, note, print, printJson, printLines } from '../output.js';
import { prepareOutput } from '../output-file.js';
import { showProgress } from '../progress.js';
import type { ReviewOutput } from '../review-report.js';
import { reviewSmall } from '../small/review.js';
import { reviewJson } from '../words/review-json.js';
import {
  overallLines,
  reviewLines,
  type GradedGame,
  type ReviewedFile,
} from '../words/review-text.js';
import { WordFiles, type WordOptions } from '../words/setup.js';

/** A game in a language with no list is still worth replaying. */
function noList(error: unknown): null {
  if (!(error instanceof GridwiseError) || error.code !== 'no-lexicon') throw error;
  note(error.message);
  return null;
}

export async function run(
  paths: readonly string[],
  options: WordOptions & {
    readonly json?: boolean;
    readonly deep?: boolean;
    readonly time?: number;
    readonly threads?: number;
    readonly gcg?: string;
    readonly force?: boolean;
  },
): Promise<void> {
  const { gcg, deep, time } = options;
  if (gcg !== undefined && paths.length > 1)
    throw new GridwiseError('bad-option', '--gcg takes one game');
  if (gcg !== undefined) prepareOutput(gcg, options.force);
  const files = new WordFiles(options);
  const ruleset = await files.chosenRuleset();
  const vocabulary = loadVocabulary();
  const wordGames: GradedGame[] = [];

  async function reviewFile(file: string, bytes: Uint8Array): Promise<ReviewOutput> {
    const saved = isSavedGame(bytes) ? parseSavedGame(bytes) : undefined;
    // Only a word game can be written as GCG, and reading another as one says so.
    if (saved && saved.game !== 'words' && gcg === undefined) return reviewSmall(saved);
    const record = readRecord(saved ?? bytes, { ruleset });
    if (gcg !== undefined) {
      const exported = recordOf(record.match);
      writeWhole(gcg, writeGcg(exported));
      exportNotes(exported).forEach(note);
    }
    const lexicon = record.variant
      ? null
      : await files.lexicon(record.ruleset, record.wordList).catch(noList);
    const leaves = await files.leaves();
    const { result: review, stopped } = await untilInterrupted((signal) =>
      parallelReview(record, {
        lexicon,
        leaves,
        signal,
        vocabulary,
        deep,
        seconds: time,
        // A usual review is over before more threads would be of use.
        threads: options.threads ?? (deep || time !== undefined ? undefined : 1),
        onProgress: ({ judged, turns }) =>
          showProgress(`Reviewing ${printable(file)}: ${judged} of ${turns} turns`),
      }),
    );
    const reviewed: ReviewedFile = { record, review, lexicon, hasOwnLexicon: files.hasOwnLexicon };
    wordGames.push({ file, players: record.players, turns: review.turns });
    const [report, lines] = [reviewJson(reviewed), reviewLines(reviewed)];
    if (!stopped) return { report, lines };
    return {
      report: { ...report, stopped },
      lines: [...lines, 'Stopped before every turn was reviewed.'],
    };
  }

  let stopped: boolean | undefined;
  for (const file of paths) {
    const reviewOne = async (): Promise<void> => {
      showProgress(`Reviewing ${printable(file)}`);
      const { report, lines } = await parseFile(file, LARGEST_RECORD, 'a game record', (bytes) =>
        reviewFile(file, bytes),
      );
      if (options.json) printJson({ file, ...report });
      else printLines([colors.bold(printable(file)), ...lines, '']);
      stopped = report.stopped;
    };
    await batchItem(options.json, reviewOne, { file });
    if (stopped) break;
  }
  if (!options.json && wordGames.length > 1) print(...overallLines(wordGames));
  if (stopped) await exitInterrupted();
}
