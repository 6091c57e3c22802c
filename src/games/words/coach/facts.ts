// Why one move is better than another, as data. `wording.ts` turns it into a phrase.
import type { EndgameRating, WordRating } from '../engine/rating.js';
import { leadOf, rounded } from '../engine/study.js';
import type { Workbench } from '../engine/Workbench.js';
import { tilesSpent } from '../rules/moves.js';
import { isEmpty, takeFrom, type WordPosition } from '../rules/position.js';
import { faceValue, hasLastRound, type Ruleset } from '../rules/ruleset.js';
import { UNITS_PER_POINT } from '../plays/layout.js';
import { isTooClose, type Pair } from './grades.js';

/** Why a turn has no grade. */
export type Lack =
  | 'challenge'
  | 'rack-unknown'
  | 'rack-partly-known'
  | 'exchange-unknown'
  | 'no-word-list'
  | 'other-variant'
  | 'not-reviewed';

/** One thing that a reason tells. Where it has `points`, they are what the better move gains. */
export type Fact =
  | { readonly code: Lack }
  /** The play was challenged off; the better move is a full-rack play; a search did not finish. */
  | { readonly code: 'withdrawn' | 'full-rack' | 'unproven' }
  /** `score`, `leave` and `opening` add up to the equity lost. `spread` is by the end of the game. */
  | { readonly code: 'score' | 'opening' | 'spread'; readonly points: number }
  | {
      readonly code: 'leave';
      readonly points: number;
      readonly best: readonly string[];
      readonly played: readonly string[];
    }
  /** One of the two moves ends the game at once. */
  | { readonly code: 'ends-game'; readonly move: 'best' | 'played' }
  | {
      readonly code: 'chance';
      readonly best: number;
      readonly played: number;
      readonly isTooClose: boolean;
    }
  /** How many of the ways to fill the bag win, a tie as half. */
  | { readonly code: 'draws'; readonly best: number; readonly played: number; readonly of: number }
  /** The final leads. */
  | { readonly code: 'result'; readonly best: number; readonly played: number }
  | { readonly code: 'goes-out'; readonly turns: number }
  /** The opponent is left with these costly tiles. */
  | { readonly code: 'catches' | 'blocks'; readonly tiles: readonly string[] };

/** A tile is worth naming if it is worth this many times the mean. */
const HEAVY_TILE = 2;

export function equityFacts(
  { ranker }: Workbench,
  view: WordPosition,
  { played, best }: Pair,
): Fact[] {
  const costOf = ({ move }: WordRating): number =>
    move.kind === 'play' && isEmpty(view.board)
      ? ranker.equity.openingCost(view, move) / UNITS_PER_POINT
      : 0;
  const score = best.score - played.score;
  const opening = rounded(costOf(played) - costOf(best), 2);
  const leave = rounded(best.equity - played.equity - score - opening, 2);
  const all = [
    { code: 'score', points: score },
    { code: 'leave', points: leave, best: best.leave, played: played.leave },
    { code: 'opening', points: opening },
  ] satisfies Fact[];
  const parts = all.filter(({ points }) => points !== 0);
  const isAgainstScore = ({ points }: { points: number }): number => Number(points * score < 0);
  return [
    ...endingFacts({ played, best }),
    ...(best.isFullRack && !played.isFullRack ? [{ code: 'full-rack' } as const] : []),
    ...parts.sort((a, b) => isAgainstScore(a) - isAgainstScore(b)),
  ];
}

export function endingFacts({ played, best }: Pair): Fact[] {
  if (best.method === 'ending') return [{ code: 'ends-game', move: 'best' }];
  return played.method === 'ending' ? [{ code: 'ends-game', move: 'played' }] : [];
}

/** How a line ends: the mover's turns if they go out, and the tiles left to the other. */
function endOf(
  ruleset: Ruleset,
  view: WordPosition,
  { leave, lineMoves }: EndgameRating,
): { outIn: number; stuck: readonly string[] } | undefined {
  if (!lineMoves || hasLastRound(ruleset)) return undefined;
  const spentBy = (side: number): string[] =>
    lineMoves.flatMap((move, ply) => (ply % 2 === side ? tilesSpent(ruleset, move) : []));
  const isOut = spentBy(1).length === leave.length;
  const stuck = takeFrom([...view.racks[1 - view.turn], ...view.pool], spentBy(0)).kept;
  return { outIn: isOut ? 1 + lineMoves.length / 2 : Infinity, stuck };
}

function endgameFacts(
  ruleset: Ruleset,
  view: WordPosition,
  played: EndgameRating,
  best: EndgameRating,
): Fact[] {
  const [mine, better] = [played, best].map((rating) => endOf(ruleset, view, rating));
  const tiles = view.board.flat().filter(Boolean);
  const heavy = (HEAVY_TILE * faceValue(ruleset, tiles)) / (tiles.length || 1);
  const facts: Fact[] = [];
  if (mine && better) {
    const left = takeFrom(better.stuck, mine.stuck).kept.filter(
      (tile) => faceValue(ruleset, [tile]) >= heavy,
    );
    if (better.outIn < mine.outIn) facts.push({ code: 'goes-out', turns: better.outIn });
    if (left.length > 0)
      facts.push({ code: better.outIn === 1 ? 'catches' : 'blocks', tiles: left });
  }
  return [...facts, resultFact(view, { played, best })];
}

function resultFact(view: WordPosition, { played, best }: Pair): Fact {
  const [worse, better] = [played, best].map(({ spread = 0 }) => Math.round(spread));
  if (view.scoresUnknown) return { code: 'spread', points: better - worse };
  return { code: 'result', best: leadOf(view) + better, played: leadOf(view) + worse };
}

/** For two moves that were looked ahead on. */
export function factsAhead(bench: Workbench, view: WordPosition, pair: Pair): Fact[] {
  const { played, best } = pair;
  if (played.method === 'endgame' && best.method === 'endgame')
    return endgameFacts(bench.ruleset, view, played, best);
  const [worse = 0, better = 0] = [played.win, best.win];
  if (best.draws?.length === 1 && best.exactSpread && played.exactSpread)
    return [resultFact(view, pair)];
  if (worse === better)
    return [{ code: 'spread', points: Math.round((best.spread ?? 0) - (played.spread ?? 0)) }];
  const of = best.draws?.reduce((sum, { copies }) => sum + copies, 0);
  if (of && played.method !== 'simulation')
    return [{ code: 'draws', best: rounded(better * of, 1), played: rounded(worse * of, 1), of }];
  const chance = {
    code: 'chance',
    best: better,
    played: worse,
    isTooClose: isTooClose(pair),
  } as const;
  const ending = endingFacts(pair);
  const isExplained = ending.length === 0 && !chance.isTooClose && best.equity > played.equity;
  return [...ending, chance, ...(isExplained ? equityFacts(bench, view, pair) : [])];
}
