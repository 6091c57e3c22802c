// Finds the best move beside the one that was played, and looks as far ahead as that needs.
import { isCostly, type Analysis, type Grade } from '../../../core/engine.js';
import type { Work } from '../../../core/work.js';
import { conclude, LookAhead } from '../engine/look-ahead.js';
import { methodFor } from '../engine/method.js';
import { byOutlook, type WordRating } from '../engine/rating.js';
import { isLate } from '../engine/simulation/Rollout.js';
import { isContest, leadOf } from '../engine/study.js';
import type { Workbench } from '../engine/Workbench.js';
import type { Loan } from '../engine/Workshop.js';
import { checkMove } from '../rules/moves.js';
import { bagSize, type WordPosition } from '../rules/position.js';
import { explainAhead, explainByEquity, NOTHING_TO_EXPLAIN, type Explanation } from './explain.js';
import {
  gradeAhead,
  gradeOfChance,
  gradeOfPoints,
  isDecided,
  pointsLost,
  winLost,
  type Pair,
} from './grades.js';
import { both } from './naming.js';

/** A grade before it is worded. */
export interface Finding extends Pair, Explanation {
  readonly grade: Grade;
  readonly method: string;
  readonly exact: boolean;
  readonly winLoss?: number;
}

interface Effort {
  readonly deep?: boolean;
  readonly nodes?: number;
  readonly seconds?: number;
  readonly signal?: { readonly aborted: boolean };
}

/** A turn's budget, which keeps a game's review to about a second, or a deep one to a minute. */
const NODES = { endgame: 150_000, deep: 500_000, twoMoves: 20_000, twoLateMoves: 60_000 };

/** Further than this from an even chance, risk matters as much as points do. */
const LOPSIDED = 0.2;

function asBest(played: WordRating, method: string, exact: boolean): Finding {
  return { ...NOTHING_TO_EXPLAIN, grade: 'best', played, best: played, method, exact };
}

function byEquity(loan: Loan, view: WordPosition, pair: Pair): Finding {
  const endings = loan.bench.ranker.endingsOf(view);
  const chances = isContest(view) ? both(pair, (rating) => endings.chanceAfter(rating)) : undefined;
  const isEnding = pair.best.method === 'ending' || pair.played.method === 'ending';
  const atStake = isEnding && endings.mayDecide && !isDecided(chances) ? chances : undefined;
  const loss = atStake ? atStake.best - atStake.played : pointsLost(pair);
  if (loss <= 0) return asBest(pair.played, 'equity', false);
  const grade = atStake ? gradeOfChance(loss) : gradeOfPoints(loss, chances);
  return {
    ...pair,
    ...explainByEquity(loan, view, pair, atStake),
    grade,
    method: 'equity',
    exact: false,
  };
}

function byAnalysis(
  loan: Loan,
  view: WordPosition,
  analysis: Analysis<WordRating>,
  asPlayed: WordRating,
): Finding {
  const { ratings, included: played = asPlayed } = analysis;
  const pair = { played, best: ratings[0] };
  if (played.spread === undefined) return byEquity(loan, view, pair);
  const isSampled = played.method === 'simulation' || pair.best.method === 'simulation';
  const method = isSampled ? 'simulation' : analysis.method;
  const lost = played.win !== undefined && { winLoss: winLost(pair) };
  if (byOutlook(played, pair.best) <= 0 || played.text === pair.best.text)
    return { ...asBest(played, method, analysis.exact && played.exact), ...lost };
  const restsOnSpread = winLost(pair) === 0;
  const exact =
    analysis.exact &&
    [played, pair.best].every((each) => (restsOnSpread ? each.exactSpread : each.exact));
  return {
    ...pair,
    ...explainAhead(loan, view, pair),
    ...lost,
    grade: gradeAhead(pair),
    method,
    exact,
  };
}

/** Equity counts points. It knows nothing of a lead to protect or make up, nor of the game's end. */
function isPoorGuide({ ruleset, ranker, winTable }: Workbench, view: WordPosition): boolean {
  const chance = winTable.chance(leadOf(view), bagSize(view));
  return (
    isContest(view) &&
    (isLate(ruleset, view) || ranker.endingsOf(view).isNear || Math.abs(chance - 0.5) > LOPSIDED)
  );
}

export function* compare(
  loan: Loan,
  view: WordPosition,
  played: WordRating,
  effort: Effort,
): Work<Finding> {
  const { bench, admits } = loan;
  const { ruleset, ranker } = bench;
  const { deep, seconds, nodes, signal } = effort;
  const method = methodFor(ruleset, view);
  if (played.win === 1 && method !== 'endgame' && bagSize(view) > 0)
    return { ...asBest(played, 'ending', played.exact), winLoss: 0 };

  const statically = (): Finding =>
    byEquity(loan, view, { played, best: ranker.best(view, 1, admits)[0] });
  const isUnrated = ({ move, method: its }: WordRating): boolean =>
    bagSize(view) === 1 && move.kind === 'exchange' && its !== 'ending';
  // A record may hold a move that the rules forbid, which no search could go on from.
  const isIllegal = checkMove({ ruleset, lexicon: null, challenge: 'void' }, view, played.move);
  if (method === 'equity' || isIllegal || isUnrated(played)) return statically();

  function* search(usual: number, rival?: WordRating): Work<Finding> {
    const limit = nodes ?? (seconds === undefined ? usual : Infinity);
    const asked = { include: played.move, nodes: limit, seconds, signal, top: rival ? 2 : 1 };
    const analysis = yield* conclude(new LookAhead(loan, view, asked, { rival }));
    // The explanation needs the board, which the search holds.
    bench.endgame.close();
    return byAnalysis(loan, view, analysis, played);
  }
  if (method === 'endgame') return yield* search(deep ? NODES.deep : NODES.endgame);
  const finding = statically();
  // Where the game is decided, a simulation could only count points less surely.
  const isOpen =
    isContest(view) &&
    !isDecided(both(finding, (rating) => ranker.endingsOf(view).chanceAfter(rating)));
  if (deep) {
    const found = yield* search(NODES.deep);
    const isSettled = found.method === 'simulation' && isDecided(both(found, ({ win }) => win));
    return isSettled && isContest(view) ? { ...finding, winLoss: 0 } : found;
  }
  if (!isCostly(finding.grade) || !isOpen || !isPoorGuide(bench, view) || isUnrated(finding.best))
    return finding;
  return yield* search(NODES[isLate(ruleset, view) ? 'twoLateMoves' : 'twoMoves'], finding.best);
}
