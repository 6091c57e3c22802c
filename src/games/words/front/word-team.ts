import pMap from 'p-map';
import type { Analysis, AnalysisOptions, Budget, Level } from '../../../core/engine.js';
import { GridwiseError } from '../../../input/errors.js';
import { checkOptions } from '../../../input/options.js';
import { chooseMove } from '../../../players/levels.js';
import type { WordJudgement } from '../coach/judge.js';
import { ReviewPlan, type RecordReview, type ReviewOptions } from '../coach/review.js';
import { Levels } from '../engine/levels/Levels.js';
import { masterNodes } from '../engine/levels/master.js';
import { LookAhead } from '../engine/look-ahead.js';
import type { WordRating } from '../engine/rating.js';
import { analyzeOn } from '../engine/threads/analyze-on.js';
import { endgameOn } from '../engine/threads/endgame-on.js';
import { Roster } from '../engine/threads/Roster.js';
import type { WordHelper } from '../engine/threads/slices.js';
import { ANY_WORD, checkKnowledge, limitsOn, type WordLimits } from '../engine/WordPolicy.js';
import { Workshop } from '../engine/Workshop.js';
import type { WordRecord } from '../formats/read-record.js';
import type { WordGame } from '../game.js';
import type { WordMove, WordPosition } from '../rules/position.js';
import { areKindredRules } from '../rules/ruleset.js';
import type { WordEngineOptions } from './word-engine.js';
import type { Job } from './word-helper.js';

export interface TeamReviewOptions extends Pick<
  ReviewOptions,
  'deep' | 'nodes' | 'seconds' | 'signal' | 'onProgress' | 'knows' | 'seat'
> {
  /** The numbers of the turns to grade, from 1. All by default. */
  readonly turns?: readonly number[];
}

/** An engine whose searches run on other threads. It gives the answers that a `WordEngine` does. */
export interface WordTeam {
  analyze(
    view: WordPosition,
    options?: AnalysisOptions<WordMove>,
  ): AsyncIterable<Analysis<WordRating>>;
  advise(
    view: WordPosition,
    options?: AnalysisOptions<WordMove>,
  ): AsyncIterable<Analysis<WordRating>>;
  /** As `chooseMove`. If it is stopped, it gives the best move so far. */
  choose(
    position: WordPosition,
    options: { readonly level: Level; readonly seed?: number } & Pick<Budget, 'signal'>,
  ): Promise<WordMove>;
  /**
   * As `reviewRecord`. If it is stopped, the turns that are left get no grade. Turns are
   * remembered, so a review after a change or a stop costs only the new ones.
   */
  review(record: WordRecord, options?: TeamReviewOptions): Promise<RecordReview>;
}

const MOST_REMEMBERED = 2000;

/**
 * Shares searches out among helpers, each of which stands for a `wordHelper` on some thread, and
 * may answer with a promise. The caller's thread does only what is quick. If a helper fails or falls
 * silent, the call rejects with `worker-failed`.
 */
export function wordTeam(
  game: WordGame,
  helpers: readonly WordHelper[],
  options: Omit<WordEngineOptions, 'effort'> = {},
): WordTeam {
  checkOptions(options, ['leaves', 'vocabulary', 'allowOffensive', 'knows', 'without']);
  if (helpers.length === 0)
    throw new GridwiseError('bad-count', 'a team needs at least one helper');
  const { vocabulary, allowOffensive, without } = options;
  const knows = checkKnowledge(options.knows);
  const { ruleset, lexicon } = game;
  const shop = new Workshop(game, options);
  const levels = new Levels(shop, allowOffensive);
  const roster = new Roster<Job>(helpers);
  const remembered = new Map<string, WordJudgement>();

  async function* lookAhead(
    view: WordPosition,
    analysis: AnalysisOptions<WordMove>,
    words: WordLimits,
  ): AsyncIterable<Analysis<WordRating>> {
    const limits = limitsOn(ruleset, view.board, words);
    const loan = shop.borrow(limits);
    try {
      const here = new LookAhead(loan, view, analysis);
      if (here.method !== 'endgame') yield* analyzeOn(roster, here, limits);
      else
        yield* endgameOn(
          roster.size,
          (own, share, signal) => roster.slices({ view, options: own, limits, share }, signal),
          here,
          analysis,
        );
    } finally {
      loan.release();
    }
  }

  return {
    analyze: (view, analysis = {}) => lookAhead(view, analysis, { ...ANY_WORD, knows, without }),
    advise: (view, analysis = {}) => lookAhead(view, analysis, { allowOffensive, knows, without }),

    async choose(position, choosing) {
      const { level, seed = 0, signal } = checkOptions(choosing, ['level', 'seed', 'signal']);
      const view = game.view(position, position.turn);
      let move = chooseMove(game, levels, view, { level, seed });
      if (level !== 'master' || move.kind === 'challenge') return move;
      const nodes = shop.use(ANY_WORD, ({ bench }) => masterNodes(bench, view));
      for await (const { ratings } of lookAhead(
        view,
        { seed, signal, nodes, infer: true },
        { allowOffensive },
      ))
        move = ratings[0].move;
      return move;
    },

    async review(record, reviewing = {}) {
      checkOptions(reviewing, [
        'deep',
        'nodes',
        'seconds',
        'onProgress',
        'signal',
        'turns',
        'knows',
        'seat',
      ]);
      const { turns, ...rest } = reviewing;
      if (!areKindredRules(record.ruleset, ruleset))
        throw new GridwiseError('wrong-rules', 'the record has other rules than the team');
      const plan = new ReviewPlan(record, {
        ...rest,
        knows: rest.knows ?? knows,
        lexicon,
        vocabulary,
        allowOffensive,
        without,
      });
      const judgements: (WordJudgement | undefined)[] = [];
      let judged = 0;
      if (remembered.size > MOST_REMEMBERED) remembered.clear();
      const wanted = [...plan.questions.keys()].filter(
        (index) => turns?.includes(index + 1) ?? true,
      );
      async function judgeTurn(index: number): Promise<void> {
        const job = { question: plan.questions[index] };
        const key = JSON.stringify(job);
        const judgement =
          remembered.get(key) ?? (await roster.run<WordJudgement>(job, rest.signal));
        if (!judgement) return;
        remembered.set(key, (judgements[index] = judgement));
        rest.onProgress?.({ judged: ++judged, turns: wanted.length });
      }
      // The last turns take longest, so that threads would wait for them.
      await pMap(rest.deep ? wanted : wanted.toReversed(), judgeTurn, { concurrency: roster.size });
      return plan.finish(judgements);
    },
  };
}
