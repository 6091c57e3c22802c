import type { AnalysisOptions } from '../../../core/engine.js';
import { checkOptions } from '../../../input/options.js';
import { judgeTurn, type Question } from '../coach/judge.js';
import { conclude, LookAhead, runTask, type Task } from '../engine/look-ahead.js';
import type { Share } from '../engine/study.js';
import { inSlices, type WordHelper } from '../engine/threads/slices.js';
import type { WordLimits } from '../engine/WordPolicy.js';
import { Workshop } from '../engine/Workshop.js';
import type { WordGame } from '../game.js';
import type { WordMove, WordPosition } from '../rules/position.js';
import type { WordEngineOptions } from './word-engine.js';

/** A task of an analysis, a turn of a review, or a share of an endgame. */
export type Job =
  | { readonly task: Task; readonly limits: WordLimits }
  | { readonly question: Question }
  | {
      readonly view: WordPosition;
      readonly options: AnalysisOptions<WordMove>;
      readonly limits: WordLimits;
      readonly share: Share;
    };

/** A helper for `wordTeam`, to be made on a thread of its own with the same game and options. */
export function wordHelper(
  game: WordGame,
  options: Pick<WordEngineOptions, 'leaves' | 'vocabulary'> = {},
): WordHelper {
  const shop = new Workshop(game, checkOptions(options, ['leaves', 'vocabulary']));
  return inSlices((job: Job) => {
    if ('question' in job) {
      const work = judgeTurn(shop, job.question);
      return { work, release: () => void work.return(undefined as never) };
    }
    const loan = shop.borrow(job.limits);
    if ('task' in job) return { work: runTask(loan.bench, job.task), release: loan.release };
    const lookAhead = new LookAhead(loan, job.view, job.options, { share: job.share });
    const news = (): unknown => (lookAhead.isDue ? lookAhead.report() : undefined);
    return { work: conclude(lookAhead), news, release: loan.release };
  });
}
