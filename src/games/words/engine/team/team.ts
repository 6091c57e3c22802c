import { checkAnalysisOptions } from '../../../../core/budget.js';
import type { Analysis, AnalysisOptions, Budget, Level } from '../../../../core/engine.js';
import { GridwiseError } from '../../../../input/errors.js';
import { feed } from '../../../../core/feed.js';
import { checkOptions } from '../../../../input/options.js';
import { chooseMove } from '../../../../players/levels.js';
import type { WordRecord } from '../../formats/read-record.js';
import type { WordGame } from '../../game.js';
import type { WordMove, WordPosition } from '../../rules/position.js';
import { areSameRules } from '../../rules/ruleset.js';
import { wordEngine, type WordEngineOptions } from '../engine.js';
import type { WordRating } from '../grading.js';
import type { WordJudgement } from '../judge.js';
import { LookAhead } from '../look-ahead.js';
import { Manners } from '../Manners.js';
import { masterNodes } from '../master.js';
import { methodFor } from '../method.js';
import { ReviewPlan, type RecordReview, type ReviewOptions } from '../review.js';
import { Workbench } from '../Workbench.js';
import { analyzeOn } from './crew.js';
import type { WordHelper } from './helper.js';
import { Roster } from './Roster.js';

export interface TeamReviewOptions
  extends Pick<ReviewOptions, 'deep' | 'nodes' | 'onProgress'>, Pick<Budget, 'signal'> {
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
 * may answer with a promise. The caller's thread does only what is quick.
 */
export function wordTeam(
  game: WordGame,
  helpers: readonly WordHelper[],
  options: Omit<WordEngineOptions, 'effort'> = {},
): WordTeam {
  checkOptions(options, ['leaves', 'vocabulary', 'allowOffensive']);
  if (helpers.length === 0)
    throw new GridwiseError('bad-count', 'a team needs at least one helper');
  const { leaves, vocabulary, allowOffensive } = options;
  const { ruleset, lexicon } = game;
  const engine = wordEngine(game, options);
  const bench = new Workbench(game, leaves);
  const manners = new Manners(ruleset, allowOffensive ? undefined : vocabulary);
  const roster = new Roster(helpers);
  const remembered = new Map<string, WordJudgement>();

  async function* lookAhead(
    view: WordPosition,
    analysis: AnalysisOptions<WordMove>,
    avoidsSlurs: boolean,
  ): AsyncIterable<Analysis<WordRating>> {
    if (methodFor(ruleset, view) !== 'endgame') {
      const admits = avoidsSlurs ? manners.filterFor(view) : undefined;
      yield* analyzeOn(roster.crew(), new LookAhead(bench, view, analysis, admits));
      return;
    }
    checkAnalysisOptions(analysis);
    const { signal, ...rest } = analysis;
    let hasReported = false;
    for await (const { value } of roster.slices({ view, options: rest, avoidsSlurs })) {
      if (value) yield value as Analysis<WordRating>;
      hasReported ||= value !== undefined;
      if (hasReported && signal?.aborted) return;
    }
  }

  async function* advise(
    view: WordPosition,
    analysis: AnalysisOptions<WordMove> = {},
  ): AsyncIterable<Analysis<WordRating>> {
    for await (const report of lookAhead(view, analysis, !allowOffensive))
      yield manners.withCleanLines(report);
  }

  return {
    analyze: (view, analysis = {}) => lookAhead(view, analysis, false),
    advise,

    async choose(position, choosing) {
      const { level, seed = 0, signal } = checkOptions(choosing, ['level', 'seed', 'signal']);
      const view = game.view(position, position.turn);
      let move = chooseMove(game, engine, view, {
        level: level === 'master' ? 'expert' : level,
        seed,
      });
      if (level !== 'master' || move.kind === 'challenge' || methodFor(ruleset, view) === 'equity')
        return move;
      for await (const { ratings } of advise(view, {
        seed,
        signal,
        nodes: masterNodes(bench, view),
      }))
        move = ratings[0].move;
      return move;
    },

    async review(record, reviewing = {}) {
      checkOptions(reviewing, ['deep', 'nodes', 'onProgress', 'signal', 'turns']);
      const { signal, turns, ...rest } = reviewing;
      if (!areSameRules(record.ruleset, ruleset))
        throw new GridwiseError('wrong-rules', 'the record has other rules than the team');
      const plan = new ReviewPlan(record, { ...rest, lexicon, vocabulary });
      const { questions, byCommonWords } = plan;
      const judgements: (WordJudgement | undefined)[] = [];
      let judged = 0;
      if (remembered.size > MOST_REMEMBERED) remembered.clear();
      const wanted = [...questions.entries()].filter(
        ([index]) => turns?.includes(index + 1) ?? true,
      );
      await feed(wanted.values(), roster.size, async ([index, question]) => {
        const job = { question, byCommonWords };
        const key = JSON.stringify(job);
        const judgement = remembered.get(key) ?? (await roster.run<WordJudgement>(job, signal));
        if (!judgement) return;
        remembered.set(key, (judgements[index] = judgement));
        rest.onProgress?.({ judged: ++judged, turns: wanted.length });
      });
      return plan.finish(judgements);
    },
  };
}
