import { checkBudget } from '../../../core/budget.js';
import type { Budget, Judgement, NoJudgement } from '../../../core/engine.js';
import { gameOver, notAMove, throwIfViolated } from '../../../core/violations.js';
import type { Work } from '../../../core/work.js';
import { checkOptions } from '../../../input/options.js';
import { luckOf, type Drawing, type Luck } from '../engine/luck.js';
import type { WordRating } from '../engine/rating.js';
import { isContest, leadOf, rounded } from '../engine/study.js';
import { ANY_WORD, limitsOn, type WordLimits } from '../engine/WordPolicy.js';
import type { Loan, Workshop } from '../engine/Workshop.js';
import { requireLexicon } from '../game.js';
import { prepareKernel } from '../plays/Kernel.js';
import { isLastCall, unknownWords } from '../rules/challenges.js';
import { isWordMove } from '../rules/moves.js';
import { spell, wordsFormed } from '../rules/placement.js';
import { bagSize, type WordMove, type WordPosition } from '../rules/position.js';
import type { ChallengeSlip } from './challenges.js';
import { compare, type Finding } from './compare.js';
import { kindOf } from './explain.js';
import type { Both, Fact, Lack, MistakeKind, Parts } from './facts.js';
import { gradeOfPoints, isFault, pointsLost, worseOf } from './grades.js';
import { named } from './naming.js';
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
  /** What `reason` is written from, the weightiest first. */
  readonly why: readonly Fact[];
  /** `null` for a move that is best or good, or has no grade. */
  readonly kind: MistakeKind | null;
  readonly parts?: Parts;
  /** The equity lost, or in an endgame the spread, and what a challenge cost. `null` without a grade. */
  readonly loss: number | null;
  /** The chance to win after each move: by looking ahead, or else by the lead. There are none without scores. */
  readonly chances?: Both<number>;
  /** As in an analysis, or `ending` for a move that wins on the spot. */
  readonly method: string;
  /** Whether all that the grade rests on is proven, and also that no other move is better. */
  readonly exact: boolean;
  /** Where it looked ahead: how much of the chance to win the move gave up, from 0 to 1. */
  readonly winLoss?: number;
  /** In a review, of the draw that made this rack. */
  readonly luck?: Luck;
};

/** One move to judge. It is plain data, so that it can go to another thread. */
export interface Question {
  readonly view: WordPosition;
  readonly move: WordMove;
  readonly options: JudgeOptions;
  /** The words that may be advised. */
  readonly limits: WordLimits;
  /** The play's words that are outside the players' list, where it could have been challenged. */
  readonly phonies?: readonly string[];
  /** What its player got wrong about the play before. */
  readonly slip?: ChallengeSlip;
  readonly drawing?: Drawing;
  /** Set where only its luck is wanted. */
  readonly isUngraded?: boolean;
}

export function ungraded(code: Lack): WordJudgement {
  const why = [{ code }];
  return {
    grade: null,
    reason: describeFacts(why),
    why,
    kind: null,
    loss: null,
    method: 'equity',
    exact: false,
  };
}

function lackOf({ view, move, slip }: Question): Lack | undefined {
  if ((move.kind === 'challenge' && !slip) || isLastCall(view)) return 'challenge';
  if (view.hidden[view.turn] > 0)
    return view.racks[view.turn].length > 0 ? 'rack-partly-known' : 'rack-unknown';
  return move.kind === 'hidden-exchange' ? 'exchange-unknown' : undefined;
}

function asEstimate(rating: WordRating): WordRating {
  return rating.exact ? { ...rating, exact: false, exactSpread: false } : rating;
}

/** A player knows what they have just played. But our list may have a word that theirs did not, so what came off is never advised. */
function limitsFor(
  { game: { ruleset, lexicon } }: Workshop,
  { view, move, options, limits }: Question,
): WordLimits {
  const seen = limitsOn(ruleset, view.board, limits);
  if (move.kind !== 'play' || !lexicon) return seen;
  const formed = wordsFormed(view.board, move.tiles);
  const words = formed.map((run) => spell(ruleset, run));
  if (!options.withdrawn) return { ...seen, also: [...(seen.also ?? []), ...words] };
  return unknownWords(lexicon, formed).length > 0
    ? seen
    : { ...seen, without: [...(seen.without ?? []), ...words] };
}

function chancesOf(
  { bench: { ranker } }: Loan,
  view: WordPosition,
  finding: Finding,
): Both<number> | undefined {
  if (!isContest(view)) return undefined;
  const endings = ranker.endingsOf(view);
  const chanceOf = (rating: WordRating): number => rounded(endings.chanceAfter(rating), 4);
  const played = chanceOf(finding.played);
  return { best: Math.max(played, chanceOf(finding.best)), played };
}

/** A slip that cost points counts beside the move that followed it. */
function withSlip(loan: Loan, view: WordPosition, verdict: Verdict, slip: ChallengeSlip): Verdict {
  const { kind, words, points, lostTurn } = slip;
  const fact: Fact = { code: `${kind}-challenge`, words, points, lostTurn };
  if (points === 0 && !lostTurn) return { ...verdict, why: [...verdict.why, fact] };
  const { winTable } = loan.bench;
  const chanceAt = (more: number): number => winTable.chance(leadOf(view) + more, bagSize(view));
  const { chances, parts } = verdict;
  const raised = chances && {
    ...chances,
    best: rounded(Math.min(1, chances.best + chanceAt(points) - chanceAt(0)), 4),
  };
  return {
    ...verdict,
    grade: worseOf(verdict.grade, gradeOfPoints(points, raised), 'inaccuracy'),
    why:
      lostTurn || points >= verdict.loss
        ? [fact, ...verdict.why]
        : [verdict.why[0], fact, ...verdict.why.slice(1)],
    parts: { ...parts, ...(points !== 0 && { challenge: points }) },
    loss: rounded(verdict.loss + points, 2),
    chances: raised,
    ...(raised &&
      verdict.winLoss !== undefined && {
        winLoss: rounded(raised.best - raised.played, 4),
        exact: false,
      }),
  };
}

type Verdict = Finding & { readonly loss: number; readonly chances: Both<number> | undefined };

function* verdictOn(loan: Loan, question: Question): Work<Verdict & { kind: MistakeKind | null }> {
  const { move, options, phonies = [], slip } = question;
  const { ranker, ruleset } = loan.bench;
  const made = move.kind === 'challenge' ? undefined : ranker.rate(question.view, move);
  // A phony is graded as the lost turn that a challenge makes of it, whether or not one came.
  const isPhony = move.kind === 'play' && (options.withdrawn === true || phonies.length > 0);
  const isLost = isPhony || !made;
  // A lost turn does what a pass does, but it does not add to a run of passes.
  const view = isLost ? { ...question.view, passes: 0 } : question.view;
  const finding = yield* compare(
    loan,
    view,
    isLost ? ranker.rate(view, { kind: 'pass' }) : made,
    options,
  );
  let verdict: Verdict = {
    ...finding,
    loss: pointsLost(finding),
    chances: chancesOf(loan, view, finding),
  };
  if (isLost) {
    const phony = {
      code: 'phony',
      words: phonies,
      stood: !options.withdrawn,
      score: made?.score ?? 0,
    } as const;
    const instead = { code: 'instead', best: named(ruleset, view.board, finding.best) } as const;
    // A phony also shows its tiles, so it is never a good move.
    const grade = worseOf(finding.grade, 'inaccuracy');
    verdict = {
      ...verdict,
      grade,
      why: [...(isPhony ? [phony] : []), ...(finding.why.length > 0 ? [instead] : [])],
    };
  }
  if (slip) verdict = withSlip(loan, view, verdict, slip);
  return {
    ...verdict,
    kind: isFault(verdict.grade) ? kindOf(loan.bench, view, verdict, verdict.why) : null,
  };
}

export function* judge(shop: Workshop, question: Question): Work<WordJudgement> {
  const { view, move, options } = question;
  const { unsure, signal } = checkOptions(options, [
    'withdrawn',
    'deep',
    'unsure',
    'nodes',
    'seconds',
    'signal',
  ]);
  checkBudget(options);
  if (!isWordMove(move)) throwIfViolated(notAMove());
  if (view.ending) throwIfViolated(gameOver());
  const lack = lackOf(question);
  if (lack) return ungraded(lack);
  // The words of a play can be read only once its shape is known to be sound.
  if (move.kind !== 'challenge')
    shop.use(ANY_WORD, ({ bench }) => bench.ranker.rateChecked(view, move));

  const loan = shop.borrow(limitsFor(shop, question));
  let verdict;
  try {
    verdict = yield* verdictOn(loan, question);
  } finally {
    loan.release();
  }
  if (signal?.aborted) return ungraded('not-reviewed');

  const exact = verdict.exact && !unsure;
  const isDoubted = !exact && verdict.why.some(({ code }) => code === 'result' || code === 'draws');
  const why: Fact[] = [...verdict.why, ...(isDoubted ? [{ code: 'unproven' } as const] : [])];
  const [played, best] = [verdict.played, verdict.best].map((each) =>
    unsure ? asEstimate(each) : each,
  );
  return { ...verdict, played, best, exact, why, reason: describeFacts(why) };
}

/** A turn of a review, with its luck. Its seconds are for looking ahead, so the table that all turns share is built first. */
export function* judgeTurn(shop: Workshop, question: Question): Work<WordJudgement> {
  const { view, drawing, isUngraded } = question;
  yield* prepareKernel(requireLexicon(shop.game));
  const judgement = isUngraded ? ungraded('not-reviewed') : yield* judge(shop, question);
  return drawing
    ? { ...judgement, luck: shop.use(ANY_WORD, ({ bench }) => luckOf(bench, view, drawing)) }
    : judgement;
}
