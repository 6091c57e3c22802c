import { checkTop } from '../../../core/budget.js';
import {
  checkLevel,
  type Analysis,
  type AnalysisOptions,
  type Engine,
  type Level,
} from '../../../core/engine.js';
import { GridwiseError } from '../../../input/errors.js';
import { checkOptions } from '../../../input/options.js';
import { requireLexicon, type WordGame } from '../game.js';
import { isLastCall, phoniesIn } from '../rules/challenges.js';
import { wordsFormed } from '../rules/placement.js';
import type { WordMove, WordPosition } from '../rules/position.js';
import { isLowerLevel, sightOf, type LowerLevel, type Sight } from './lower-levels.js';
import type { LeaveValues } from './equity/LeaveModel.js';
import type { WordRating } from './grading.js';
import { judge, type JudgeOptions, type WordJudgement } from './judge.js';
import { analyzeHere, LookAhead } from './look-ahead.js';
import { Manners } from './Manners.js';
import { masterMove } from './master.js';
import { finish, type Brief } from './study.js';
import { suspicionOf } from './suspicion.js';
import type { Vocabulary } from './vocabulary.js';
import { Workbench } from './Workbench.js';

export interface WordEngineOptions {
  /** By default the shipped values for these tiles, or ones derived from the tile set. */
  readonly leaves?: LeaveValues;
  /** Needed by the levels from `random` to `club`. With it, no level and no advice uses a slur. */
  readonly vocabulary?: Vocabulary;
  /** Lets the levels and `advise` use any word in the list. */
  readonly allowOffensive?: boolean;
  /** Scales the budget of `master`. 1 by default, which is about half a second a move. */
  readonly effort?: number;
}

/** `rank` and `best` go by static equity, which takes no budget. `analyze` looks ahead. */
export interface WordEngine extends Engine<WordPosition, WordMove, WordRating> {
  /** The first `top` of `rank`, found faster. */
  best(view: WordPosition, top: number): readonly WordRating[];
  /** Ranks by the chance to win, and then by spread. */
  analyze(view: WordPosition, options?: AnalysisOptions<WordMove>): Iterable<Analysis<WordRating>>;
  /** `analyze` for a hint in live play: it leaves out the moves that form a slur. */
  advise(view: WordPosition, options?: AnalysisOptions<WordMove>): Iterable<Analysis<WordRating>>;
  /** Solves an endgame within a budget. Other turns go by equity, unless `deep` is set. */
  judge(view: WordPosition, move: WordMove, options?: JudgeOptions): WordJudgement;
}

function checkEffort(effort: number): number {
  if (Number.isFinite(effort) && effort > 0) return effort;
  throw new GridwiseError('bad-budget', 'effort must be a number over 0');
}

/** The computer player and coach for a word game. */
export function wordEngine(game: WordGame, options: WordEngineOptions = {}): WordEngine {
  checkOptions(options, ['leaves', 'vocabulary', 'allowOffensive', 'effort']);
  const { leaves, vocabulary, allowOffensive, effort = 1 } = options;
  checkEffort(effort);
  const { ruleset } = game;
  const lexicon = requireLexicon(game);
  const bench = new Workbench(game, leaves);
  const { ranker } = bench;
  const manners = new Manners(ruleset, allowOffensive ? undefined : vocabulary);
  /** An analysis may pause while other work goes on, so each has a workbench to itself. */
  const spareBenches: Workbench[] = [];
  const sights: Partial<Record<LowerLevel, Sight>> = {};
  const suspicions: Partial<Record<LowerLevel, ReturnType<typeof suspicionOf>>> = {};

  function sightAt(level: LowerLevel): Sight {
    if (!vocabulary)
      throw new GridwiseError('no-vocabulary', `the level ${level} needs a vocabulary`);
    return (sights[level] ??= sightOf(level, ruleset, lexicon, vocabulary, manners.offensive()));
  }

  /** No level challenges a good play, and the lower ones let some phonies go. */
  function challenges(view: WordPosition, level: Level, seed: number): boolean {
    const phonies = game.challenge === 'void' ? [] : phoniesIn(lexicon, view);
    if (phonies.length === 0) return false;
    if (!isLowerLevel(level)) return true;
    suspicions[level] ??= suspicionOf(level, ruleset, lexicon, sightAt(level));
    return suspicions[level](phonies, seed);
  }

  /** For `random` every play that it can see, and for the others the top-scoring one. */
  function seenPlays(view: WordPosition, level: LowerLevel): WordMove[] {
    const sight = sightAt(level);
    const { finder } = ranker;
    finder.load(view.board, view.racks[view.turn]);
    finder.findAll(Infinity, sight.mostTiles);
    const seen: WordMove[] = [];
    for (const index of finder.list.ranking()) {
      const { move } = finder.read(index);
      if (wordsFormed(view.board, move.tiles).every((word) => sight.knows(word))) seen.push(move);
      if (level !== 'random' && seen.length > 0) break;
    }
    return seen;
  }

  function topScoring(view: WordPosition, admits: Brief['admits']): WordMove[] {
    const best = game.bestPlays(view, 1).map(({ move }) => move);
    if (!admits || best.every(admits)) return best;
    return game
      .plays(view)
      .plays.map(({ move }) => move)
      .filter(admits)
      .slice(0, 1);
  }

  function* lookAhead(
    view: WordPosition,
    analysis: AnalysisOptions<WordMove>,
    admits?: Brief['admits'],
  ): Generator<Analysis<WordRating>> {
    const own = spareBenches.pop() ?? new Workbench(game, leaves);
    try {
      yield* analyzeHere(own, new LookAhead(own, view, analysis, admits));
    } finally {
      spareBenches.push(own);
    }
  }

  return {
    rank: (view) => ranker.best(view, Infinity),
    best: (view, top) => ranker.best(view, checkTop(top)),

    candidates(view, level, seed = 0) {
      checkLevel(level);
      if (view.ending) return [];
      if (challenges(view, level, seed)) return [{ kind: 'challenge' }];
      if (isLastCall(view)) return [{ kind: 'pass' }];
      const admits = manners.filterFor(view);
      if (level === 'expert') return [ranker.bestAdmitted(view, 1, admits)[0].move];
      if (level === 'master') return [masterMove(bench, view, { seed, effort, admits })];
      const plays = level === 'hard' ? topScoring(view, admits) : seenPlays(view, level);
      return plays.length > 0 ? plays : [ranker.bestWithoutPlaying(view).move];
    },

    analyze: (view, analysis = {}) => lookAhead(view, analysis),

    *advise(view, analysis = {}) {
      for (const report of lookAhead(view, analysis, manners.filterFor(view)))
        yield manners.withCleanLines(report);
    },

    judge: (view, move, judging = {}) => finish(judge(game, bench, view, move, judging)),
  };
}
