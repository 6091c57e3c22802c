import { checkBudget } from '../../../core/budget.js';
import {
  isCostly,
  type Analysis,
  type Budget,
  type Grade,
  type Judgement,
  type NoJudgement,
} from '../../../core/engine.js';
import { gameOver, notAMove, throwIfViolated } from '../../../core/violations.js';
import { checkOptions } from '../../../input/options.js';
import { conclude, LookAhead } from '../engine/look-ahead.js';
import { methodFor } from '../engine/method.js';
import { byOutlook, type WordRating } from '../engine/rating.js';
import { isLate } from '../engine/simulation/Rollout.js';
import { isContest, leadOf } from '../engine/study.js';
import type { WordLimits } from '../engine/WordPolicy.js';
import type { Work } from '../../../core/work.js';
import type { Workbench } from '../engine/Workbench.js';
import type { Loan, Workshop } from '../engine/Workshop.js';
import { prepareKernel } from '../plays/Kernel.js';
import { isLastCall, unknownWords } from '../rules/challenges.js';
import { checkMove, isWordMove } from '../rules/moves.js';
import { spell, wordsFormed } from '../rules/placement.js';
import { bagSize, type WordMove, type WordPosition } from '../rules/position.js';
import { endingFacts, equityFacts, factsAhead, type Fact, type Lack } from './facts.js';
import { gradeAhead, gradeOfLoss, isDecided, pointsLost, winLost, type Pair } from './grades.js';
import { describeFacts } from './wording.js';

export interface JudgeOptions extends Pick<Budget, 'nodes' | 'seconds' | 'signal'> {
  /** Whether the play was challenged off. It then counts as a lost turn. */
  readonly withdrawn?: boolean;
  /** Looks ahead on every move of every turn. */
  readonly deep?: boolean;
  /** Whether the players may have had other words, so that nothing is proven of their game. */
  readonly unsure?: boolean;
}

export type WordJudgement = (Judgement<WordRating> | NoJudgement) & {
  /** What `reason` is written from. */
  readonly why: readonly Fact[];
  /** As in an analysis, or `ending` for a move that wins on the spot. */
  readonly method: string;
  /** Whether all that the grade rests on is proven, and also that no other move is better. */
  readonly exact: boolean;
  /** Where it looked ahead: how much of the chance to win the move gave up, from 0 to 1. */
  readonly winLoss?: number;
};

/** One move to judge. It is plain data, so that it can go to another thread. */
export interface Question {
  readonly view: WordPosition;
  readonly move: WordMove;
  readonly options: JudgeOptions;
  /** The words that may be advised. */
  readonly limits: WordLimits;
}

/** A grade before it is worded. */
interface Finding extends Pair, Pick<WordJudgement, 'why' | 'method' | 'exact' | 'winLoss'> {
  readonly grade: Grade;
}

/** A turn's budget, which keeps a game's review to seconds, or a deep one to a minute. */
const NODES = { endgame: 150_000, deep: 500_000, twoMoves: 20_000, twoLateMoves: 100_000 };

/** Further than this from an even chance, risk matters as much as points do. */
const LOPSIDED = 0.2;

export function ungraded(code: Lack): WordJudgement {
  const why = [{ code }];
  return { grade: null, reason: describeFacts(why), why, method: 'equity', exact: false };
}

function lackOf(view: WordPosition, move: WordMove): WordJudgement | undefined {
  if (move.kind === 'challenge' || isLastCall(view)) return ungraded('challenge');
  if (view.hidden[view.turn] > 0)
    return ungraded(view.racks[view.turn].length > 0 ? 'rack-partly-known' : 'rack-unknown');
  return move.kind === 'hidden-exchange' ? ungraded('exchange-unknown') : undefined;
}

function byEquity(bench: Workbench, view: WordPosition, pair: Pair): Finding {
  const { played, best } = pair;
  const unproven = { method: 'equity', exact: false };
  const endings = bench.ranker.endingsOf(view);
  const [worse, better] = endings.mayDecide
    ? [played, best].map((each) => endings.chanceAfter(each))
    : [];
  const ending = endingFacts(pair);
  const isAtStake = ending.length > 0 && !isDecided(worse, better);
  const loss = isAtStake ? better - worse : pointsLost(pair);
  if (loss <= 0) return { ...unproven, grade: 'best', played, best: played, why: [] };
  if (!isAtStake)
    return {
      ...unproven,
      ...pair,
      grade: gradeOfLoss('points', loss),
      why: equityFacts(bench, view, pair),
    };
  const chance = { code: 'chance', best: better, played: worse, isTooClose: false } as const;
  return { ...unproven, ...pair, grade: gradeOfLoss('chance', loss), why: [...ending, chance] };
}

function byAnalysis(
  bench: Workbench,
  view: WordPosition,
  analysis: Analysis<WordRating>,
  asPlayed: WordRating,
): Finding {
  const { ratings, included: played = asPlayed } = analysis;
  const pair = { played, best: ratings[0] };
  const isSampled = played.method === 'simulation' || pair.best.method === 'simulation';
  const method = isSampled ? 'simulation' : analysis.method;
  if (played.spread === undefined) return byEquity(bench, view, pair);
  const common = { method, ...(played.win !== undefined && { winLoss: winLost(pair) }) };
  if (method === 'simulation' && isDecided(played.win, pair.best.win))
    return { ...byEquity(bench, view, pair), ...common };
  if (byOutlook(played, pair.best) <= 0 || played.text === pair.best.text)
    return {
      ...common,
      grade: 'best',
      played,
      best: played,
      why: [],
      exact: analysis.exact && played.exact,
    };
  const restsOnSpread = winLost(pair) === 0;
  const exact =
    analysis.exact &&
    [played, pair.best].every((each) => (restsOnSpread ? each.exactSpread : each.exact));
  return { ...common, ...pair, grade: gradeAhead(pair), why: factsAhead(bench, view, pair), exact };
}

/** Equity counts points. It knows nothing of a lead to protect or make up, nor of the game's end. */
function isPoorGuide({ ruleset, ranker, winTable }: Workbench, view: WordPosition): boolean {
  const chance = winTable.chance(leadOf(view), bagSize(view));
  return (
    isContest(view) &&
    (isLate(ruleset, view) || ranker.endingsOf(view).isNear || Math.abs(chance - 0.5) > LOPSIDED)
  );
}

function* find(
  loan: Loan,
  view: WordPosition,
  played: WordRating,
  options: JudgeOptions,
): Work<Finding> {
  const { bench, admits } = loan;
  const { ruleset, ranker } = bench;
  const { deep, seconds, nodes, signal } = options;
  const method = methodFor(ruleset, view);
  if (played.win === 1 && method !== 'endgame' && bagSize(view) > 0)
    return {
      grade: 'best',
      played,
      best: played,
      why: [],
      method: 'ending',
      exact: played.exact,
      winLoss: 0,
    };

  const statically = (): Finding =>
    byEquity(bench, view, { played, best: ranker.best(view, 1, admits)[0] });
  const isUnrated = ({ move, method: its }: WordRating): boolean =>
    bagSize(view) === 1 && move.kind === 'exchange' && its !== 'ending';
  // A record may hold a move that the rules forbid, which no search could go on from.
  const isIllegal = checkMove({ ruleset, lexicon: null, challenge: 'void' }, view, played.move);
  if (method === 'equity' || isIllegal || isUnrated(played)) return statically();

  function* search(usual: number, rival?: WordRating): Work<Finding> {
    const limit = nodes ?? (seconds === undefined ? usual : Infinity);
    const asked = { include: played.move, nodes: limit, seconds, signal, top: rival ? 2 : 1 };
    return byAnalysis(
      bench,
      view,
      yield* conclude(new LookAhead(loan, view, asked, { rival })),
      played,
    );
  }
  if (deep) return yield* search(NODES.deep);
  if (method === 'endgame') return yield* search(NODES.endgame);
  const finding = statically();
  if (!isCostly(finding.grade) || !isPoorGuide(bench, view) || isUnrated(finding.best))
    return finding;
  return yield* search(NODES[isLate(ruleset, view) ? 'twoLateMoves' : 'twoMoves'], finding.best);
}

function asEstimate(rating: WordRating): WordRating {
  return rating.exact ? { ...rating, exact: false, exactSpread: false } : rating;
}

/** Our list may have a word that the players' did not, so what was challenged off is never advised. */
function doubtedWords(
  { game: { ruleset, lexicon } }: Workshop,
  { view, move, options }: Question,
): string[] {
  if (!options.withdrawn || move.kind !== 'play' || !lexicon) return [];
  const formed = wordsFormed(view.board, move.tiles);
  return unknownWords(lexicon, formed).length > 0 ? [] : formed.map((run) => spell(ruleset, run));
}

export function* judge(shop: Workshop, question: Question): Work<WordJudgement> {
  const { move, options, limits } = question;
  const { withdrawn, unsure, signal } = checkOptions(options, [
    'withdrawn',
    'deep',
    'unsure',
    'nodes',
    'seconds',
    'signal',
  ]);
  checkBudget(options);
  if (!isWordMove(move)) throwIfViolated(notAMove());
  if (question.view.ending) throwIfViolated(gameOver());
  const lack = lackOf(question.view, move);
  if (lack) return lack;

  const made = shop.use(limits, ({ bench }) => bench.ranker.rateChecked(question.view, move));
  // A play that was challenged off did what a pass does, but it does not add to a run of passes.
  const isLost = withdrawn === true && move.kind === 'play';
  const view = isLost ? { ...question.view, passes: 0 } : question.view;
  const loan = shop.borrow({ ...limits, without: doubtedWords(shop, question) });
  let finding;
  try {
    finding = yield* find(
      loan,
      view,
      isLost ? loan.bench.ranker.rate(view, { kind: 'pass' }) : made,
      options,
    );
  } finally {
    loan.release();
  }
  if (signal?.aborted) return ungraded('not-reviewed');

  const { grade, method } = finding;
  const exact = finding.exact && !unsure;
  const isDoubted = method.endsWith('endgame') && !exact && finding.why.length > 0;
  const why: Fact[] = [
    ...(isLost ? [{ code: 'withdrawn' } as const] : []),
    ...finding.why,
    ...(isDoubted ? [{ code: 'unproven' } as const] : []),
  ];
  const [played, best] = [finding.played, finding.best].map((each) =>
    unsure ? asEstimate(each) : each,
  );
  // It also showed its tiles, so it is never a good move.
  const isTooKind = isLost && (grade === 'best' || grade === 'good');
  return {
    ...finding,
    grade: isTooKind ? 'inaccuracy' : grade,
    played,
    best,
    exact,
    why,
    reason: describeFacts(why),
  };
}

/** In a review a turn's seconds are for looking ahead, so the table that all turns share is built first. */
export function* judgeTurn(shop: Workshop, question: Question): Work<WordJudgement> {
  const { options, limits } = question;
  if (options.seconds !== undefined) yield* prepareKernel(shop.policy.lexiconFor(limits));
  return yield* judge(shop, question);
}
