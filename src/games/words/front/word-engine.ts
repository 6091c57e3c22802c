import { checkTop } from '../../../core/budget.js';
import {
  checkLevel,
  type Analysis,
  type AnalysisOptions,
  type Engine,
} from '../../../core/engine.js';
import { GridwiseError } from '../../../input/errors.js';
import { checkOptions } from '../../../input/options.js';
import { judge, type JudgeOptions, type WordJudgement } from '../coach/judge.js';
import type { LeaveValues } from '../engine/equity/LeaveModel.js';
import { holdings, type Holding } from '../engine/holdings.js';
import { Levels } from '../engine/levels/Levels.js';
import { masterNodes } from '../engine/levels/master.js';
import { analyzeHere, conclude, LookAhead } from '../engine/look-ahead.js';
import type { WordRating } from '../engine/rating.js';
import type { Vocabulary } from '../engine/vocabulary.js';
import {
  ANY_WORD,
  checkKnowledge,
  limitsOn,
  type Knowledge,
  type WordLimits,
} from '../engine/WordPolicy.js';
import { finish } from '../../../core/work.js';
import { Workshop } from '../engine/Workshop.js';
import type { WordGame } from '../game.js';
import type { WordMove, WordPosition } from '../rules/position.js';

export interface WordEngineOptions {
  /** By default the shipped values for these tiles, or ones derived from the tile set. */
  readonly leaves?: LeaveValues;
  /** Needed by the levels from `random` to `club`. With it, no level and no advice uses a slur. */
  readonly vocabulary?: Vocabulary;
  /** Lets the levels, `advise` and `judge` use any word in the list. */
  readonly allowOffensive?: boolean;
  /** Keeps all but the levels to the words that a player knows. It needs a `vocabulary`, unless it is `all`, the default. */
  readonly knows?: Knowledge;
  /** Words, in upper case, that all but the levels leave out, with no need to compile another list. */
  readonly without?: readonly string[];
  /** Scales the budget of `master`. 1 by default, which is about a quarter of a second a move. */
  readonly effort?: number;
}

/** `rank` and `best` go by static equity, but for moves that end the game, and take no budget. `analyze` looks ahead. */
export interface WordEngine extends Engine<WordPosition, WordMove, WordRating> {
  /** The first `top` of `rank`, found faster. */
  best(view: WordPosition, top: number): readonly WordRating[];
  /** Ranks by the chance to win, and then by spread. */
  analyze(view: WordPosition, options?: AnalysisOptions<WordMove>): Iterable<Analysis<WordRating>>;
  /** `analyze` for a hint in live play: it leaves out the moves that form a slur. */
  advise(view: WordPosition, options?: AnalysisOptions<WordMove>): Iterable<Analysis<WordRating>>;
  /** What the other player probably holds, by their last move and any tiles that they have shown. */
  infer(view: WordPosition, options?: { readonly seed?: number }): readonly Holding[];
  /** Solves an endgame within a budget. Unless `deep` is set, other turns go by equity, with a short look ahead where that may mislead. */
  judge(view: WordPosition, move: WordMove, options?: JudgeOptions): WordJudgement;
}

function checkEffort(effort: number): number {
  if (Number.isFinite(effort) && effort > 0) return effort;
  throw new GridwiseError('bad-budget', 'effort must be a number over 0');
}

/** The computer player and coach for a word game. */
export function wordEngine(game: WordGame, options: WordEngineOptions = {}): WordEngine {
  checkOptions(options, ['leaves', 'vocabulary', 'allowOffensive', 'effort', 'knows', 'without']);
  const { allowOffensive, without, effort = 1 } = options;
  checkEffort(effort);
  const shop = new Workshop(game, options);
  const levels = new Levels(shop, allowOffensive);
  const knows = checkKnowledge(options.knows);
  const limits = { allowOffensive, knows, without };
  const unasked = { ...ANY_WORD, knows, without };
  const best = (view: WordPosition, top: number): WordRating[] =>
    shop.use(limitsOn(game.ruleset, view.board, unasked), ({ bench, admits }) =>
      bench.ranker.best(view, checkTop(top), admits),
    );

  function* lookAhead(
    view: WordPosition,
    analysis: AnalysisOptions<WordMove>,
    words: WordLimits,
  ): Generator<Analysis<WordRating>> {
    const loan = shop.borrow(limitsOn(game.ruleset, view.board, words));
    try {
      yield* analyzeHere(new LookAhead(loan, view, analysis));
    } finally {
      loan.release();
    }
  }

  return {
    rank: (view) => best(view, Infinity),
    best,
    candidates(view, level, seed = 0, signal) {
      const moves = levels.candidates(view, checkLevel(level), seed);
      if (level !== 'master' || moves.length === 0 || moves[0].kind === 'challenge') return moves;
      return shop.use({ allowOffensive }, (loan) => {
        const nodes = effort * masterNodes(loan.bench, view);
        return [
          finish(conclude(new LookAhead(loan, view, { seed, nodes, signal, infer: true })))
            .ratings[0].move,
        ];
      });
    },
    analyze: (view, analysis = {}) => lookAhead(view, analysis, unasked),
    advise: (view, analysis = {}) => lookAhead(view, analysis, limits),
    infer(view, inferring = {}) {
      const { seed = 0 } = checkOptions(inferring, ['seed']);
      return shop.use(ANY_WORD, ({ bench }) => finish(holdings(bench, view, seed)));
    },
    judge: (view, move, judging = {}) =>
      finish(judge(shop, { view, move, options: judging, limits })),
  };
}
