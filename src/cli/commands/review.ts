import { GridwiseError, isSavedGame, parseSavedGame } from '../../index.js';
import { printable } from '../../input/text.js';
import { writeWhole } from '../../node/io/write.js';
import { exportNotes, readRecord, recordOf, writeGcg } from '../../words.js';
import { batchItem } from '../batch.js';
import { exitInterrupted, untilInterrupted } from '../interrupt.js';
import { colors, note, print, printJson, printLines } from '../output.js';
import { prepareOutput } from '../output-file.js';
import { showProgress } from '../progress.js';
import type { ReviewOutput } from '../review-report.js';
import { reviewSmall } from '../small/review.js';
import { sourcesIn } from '../sources.js';
import { reviewJson } from '../words/review-json.js';
import {
  overallLines,
  reviewLines,
  type GradedGame,
  type ReviewedFile,
} from '../words/review-text.js';
import { Reviewer, type ReviewerOptions } from '../words/Reviewer.js';

export async function run(
  paths: readonly string[],
  options: ReviewerOptions & {
    readonly json?: boolean;
    readonly gcg?: string;
    readonly force?: boolean;
  },
): Promise<void> {
  const { gcg, deep, time } = options;
  const sources = await sourcesIn(paths);
  if (gcg !== undefined && sources.length > 1)
    throw new GridwiseError('bad-option', '--gcg takes one game');
  if (gcg !== undefined) prepareOutput(gcg, options.force);
  // A usual review of one game is over before more threads would be of use.
  const isLong = deep ?? (time !== undefined || sources.length > 1);
  const reviewer = new Reviewer({
    ...options,
    threads: options.threads ?? (isLong ? undefined : 1),
  });
  const { files } = reviewer;
  const ruleset = await files.chosenRuleset();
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
    const lexicon = await reviewer.lexiconFor(record);
    const { result: review, stopped } = await untilInterrupted((signal) =>
      reviewer.review(record, {
        lexicon,
        signal,
        onProgress: ({ judged, turns }) =>
          showProgress(`Reviewing ${printable(file)}: ${judged} of ${turns} turns`),
      }),
    );
    const reviewed: ReviewedFile = { record, review, lexicon, hasOwnLexicon: files.hasOwnLexicon };
    if (!options.json) wordGames.push({ file, players: record.players, turns: review.turns });
    const [report, lines] = [reviewJson(reviewed), reviewLines(reviewed)];
    if (!stopped) return { report, lines };
    return {
      report: { ...report, stopped },
      lines: [...lines, 'Stopped before every turn was reviewed.'],
    };
  }

  let stopped: boolean | undefined;
  for (const { file, parse } of sources) {
    const reviewOne = async (): Promise<void> => {
      showProgress(`Reviewing ${printable(file)}`);
      const { report, lines } = await parse((bytes) => reviewFile(file, bytes));
      if (options.json) printJson({ file, ...report });
      else printLines([colors.bold(printable(file)), ...lines, '']);
      stopped = report.stopped;
    };
    await batchItem(options.json, reviewOne, { file });
    if (stopped) break;
  }
  await reviewer.close();
  if (wordGames.length > 1) print(...overallLines(wordGames));
  if (stopped) await exitInterrupted();
}
