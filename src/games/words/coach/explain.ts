// Chooses the facts that account for the difference between two moves, and no others.
import type { WordRating } from '../engine/rating.js';
import { isContest, leadOf, rounded } from '../engine/study.js';
import type { Loan } from '../engine/Workshop.js';
import { UNITS_PER_POINT } from '../plays/layout.js';
import { bagSize, isEmpty, type WordPosition } from '../rules/position.js';
import { hookSetUp, spotOpened } from './board-facts.js';
import { endgameCause } from './endgame-facts.js';
import type { Both, Fact, MistakeKind, Parts } from './facts.js';
import { isTooClose, winLost, type Pair } from './grades.js';
import { both, named } from './naming.js';
import { leaveFact, scoreFact } from './rack-facts.js';

export interface Explanation {
  /** The weightiest first. */
  readonly why: readonly Fact[];
  readonly parts: Parts;
}

export const NOTHING_TO_EXPLAIN: Explanation = { why: [], parts: { score: 0, other: 0 } };

/** A second cause is told if it is worth so many points, and this share of the first. */
const SECOND = { points: 3, share: 0.4 };
/** A simulated turn's mean is told if it differs by so many points, or its bingos by this share. */
const NOTABLE = { points: 2, bingos: 0.03 };
/** Further than this from an even chance, risk may matter more than points. */
const LOPSIDED = 0.1;

type Cause = readonly [points: number, tell: () => Fact];

function weightiest(causes: readonly Cause[], least = 0): Fact[] {
  const gains = causes.filter(([points]) => points > least).sort(([a], [b]) => b - a);
  const isTold = ([points]: Cause, rank: number): boolean =>
    rank === 0 || (rank === 1 && points >= Math.max(SECOND.points, SECOND.share * gains[0][0]));
  return gains.filter(isTold).map(([, tell]) => tell());
}

function withOther(parts: Omit<Parts, 'other'>, whole: number): Parts {
  const told = Object.values(parts).reduce((sum, points) => sum + points, 0);
  return { ...parts, other: rounded(whole - told, 2) };
}

function causeOf(
  { bench }: Loan,
  view: WordPosition,
  pair: Pair,
  points: number,
): { points: number } & Both<ReturnType<typeof named>> {
  return { points, ...both(pair, (rating) => named(bench.ruleset, view.board, rating)) };
}

function endingFacts(loan: Loan, view: WordPosition, pair: Pair): Fact[] {
  const move = (['best', 'played'] as const).find((key) => pair[key].method === 'ending');
  return move ? [{ code: 'ends-game', ...causeOf(loan, view, pair, 0), move }] : [];
}

function equityParts(
  { bench }: Loan,
  view: WordPosition,
  { best, played }: Pair,
): Parts & { leave: number } {
  const costOf = ({ move }: WordRating): number =>
    move.kind === 'play' && isEmpty(view.board)
      ? bench.ranker.equity.openingCost(view, move) / UNITS_PER_POINT
      : 0;
  const score = best.score - played.score;
  const other = rounded(costOf(played) - costOf(best), 2);
  return { score, leave: rounded(best.equity - played.equity - score - other, 2), other };
}

/** With `chances`, an ending decides between the two, and not their points. */
export function explainByEquity(
  loan: Loan,
  view: WordPosition,
  pair: Pair,
  chances?: Both<number>,
): Explanation {
  const { bench } = loan;
  const parts = equityParts(loan, view, pair);
  const { score, leave, other } = parts;
  const ending = endingFacts(loan, view, pair);
  if (chances)
    return {
      parts,
      why: [
        ...ending,
        { code: 'chance', ...causeOf(loan, view, pair, 0), chances, isTooClose: false },
      ],
    };
  const causes: Cause[] = [
    [score, () => scoreFact(bench, view, pair, score)],
    [leave, () => ending.at(0) ?? leaveFact(bench, view, pair, leave)],
    [other, () => ({ code: 'opening', ...causeOf(loan, view, pair, other) })],
  ];
  return { parts, why: weightiest(causes) };
}

/** Where the better move gains no points, but suits the score. */
function riskFacts(loan: Loan, view: WordPosition, pair: Pair): Fact[] {
  const { best, played } = pair;
  const chance = best.win ?? 0.5;
  const [code, key, sign] =
    chance > 0.5 ? (['ahead', 'reply', -1] as const) : (['behind', 'next', 1] as const);
  const bingos = { best: best[key]?.bingo ?? NaN, played: played[key]?.bingo ?? NaN };
  const lead = leadOf(view) + (code === 'ahead' ? best.score : 0);
  const isSuited =
    Math.abs(chance - 0.5) > LOPSIDED &&
    sign * lead < 0 &&
    sign * (bingos.best - bingos.played) >= NOTABLE.bingos;
  return isSuited ? [{ code, ...causeOf(loan, view, pair, 0), lead, bingos }] : [];
}

function outcomeFact(loan: Loan, view: WordPosition, pair: Pair, gain: number): Fact {
  const { best, played } = pair;
  const cause = causeOf(loan, view, pair, gain);
  const isSettled =
    best.method === 'endgame' ||
    (best.draws?.length === 1 && best.exactSpread && played.exactSpread);
  if (isSettled && isContest(view))
    return {
      code: 'result',
      ...cause,
      leads: both(pair, ({ spread = 0 }) => leadOf(view) + Math.round(spread)),
    };
  if (winLost(pair) === 0) return { code: 'spread', ...cause };
  const chances = both(pair, ({ win = 0 }) => win);
  const of =
    played.method === 'simulation'
      ? undefined
      : best.draws?.reduce((sum, { copies }) => sum + copies, 0);
  if (of)
    return { code: 'draws', ...cause, wins: both(chances, (win) => rounded(win * of, 1)), of };
  return { code: 'chance', ...cause, chances, isTooClose: isTooClose(pair) };
}

/** For two moves that were looked ahead on. */
export function explainAhead(loan: Loan, view: WordPosition, pair: Pair): Explanation {
  const { bench } = loan;
  const { best, played } = pair;
  const gain = rounded((best.spread ?? 0) - (played.spread ?? 0), 2);
  const score = best.score - played.score;
  const outcome = outcomeFact(loan, view, pair, gain);
  const byScore: Cause = [score, () => scoreFact(bench, view, pair, score)];
  if (best.method === 'endgame' && played.method === 'endgame') {
    const cause = endgameCause(bench.ruleset, view, { best, played });
    return {
      parts: withOther({ score }, gain),
      why: [...(cause ? [cause] : weightiest([byScore], gain / 2)), outcome],
    };
  }

  const [replies, turns] = (['reply', 'next'] as const).map((key) => {
    const [better, worse] = [best[key], played[key]];
    return better && worse && { best: better, played: worse };
  });
  const reply = replies && rounded(replies.played.score - replies.best.score, 1);
  const next = turns && rounded(turns.best.score - turns.played.score, 1);
  const parts = withOther(
    { score, ...(reply !== undefined && { reply }), ...(next !== undefined && { next }) },
    gain,
  );
  // A leave pays on the next turn and after. It gets the credit for those where equity foretold half of it.
  const later = rounded((next ?? 0) + parts.other, 1);
  const { leave } = equityParts(loan, view, pair);
  const isByLeave = leave >= later / 2 && later > 0;
  const causes: Cause[] = [byScore];
  if (isByLeave) causes.push([later, () => leaveFact(bench, view, pair, Math.min(later, leave))]);
  else if (turns && next) {
    const hook = hookSetUp(loan, view, best);
    causes.push([
      next,
      () => ({ code: 'next', ...causeOf(loan, view, pair, next), turns, ...(hook && { hook }) }),
    ]);
  }
  if (replies && reply)
    causes.push([
      reply,
      () => ({
        code: 'lane',
        ...causeOf(loan, view, pair, reply),
        replies,
        spot: spotOpened(loan, view, pair),
      }),
    ]);

  const ending = endingFacts(loan, view, pair);
  const risk = gain < NOTABLE.points ? riskFacts(loan, view, pair) : [];
  const isTooNear = outcome.code === 'chance' && outcome.isTooClose;
  const told = isTooNear
    ? []
    : ending.length + risk.length > 0
      ? [...ending, ...risk]
      : weightiest(causes, Math.max(NOTABLE.points, gain / 4));
  // Near the end, points say little of why a move wins more.
  const isByPoints =
    gain >= NOTABLE.points && bagSize(view) > bench.ruleset.rackSize && told.length > 0;
  return { parts, why: isByPoints && told.length > 1 ? told : [...told.slice(0, 1), outcome] };
}

const KINDS: Partial<Record<Fact['code'], MistakeKind>> = {
  phony: 'phony',
  'missed-challenge': 'challenge',
  'wrong-challenge': 'challenge',
  bingo: 'bingo',
  score: 'score',
  spent: 'leave',
  leave: 'leave',
  opening: 'defence',
  lane: 'defence',
  ahead: 'defence',
  next: 'setup',
  behind: 'setup',
};

/** By the weightiest fact. What only looking ahead can see is of the endgame where that is near, and else a matter of setting up. */
export function kindOf(
  { ruleset }: Loan['bench'],
  view: WordPosition,
  { best, played }: Pair,
  why: readonly Fact[],
): MistakeKind {
  const kind = KINDS[why[0].code];
  if (kind === 'phony' || kind === 'challenge' || kind === 'bingo') return kind;
  if (bagSize(view) === 0 || why[0].code === 'ends-game') return 'endgame';
  if (best.move.kind === 'exchange' || played.move.kind === 'exchange') return 'exchange';
  return kind ?? (bagSize(view) < 2 * ruleset.rackSize ? 'endgame' : 'setup');
}
