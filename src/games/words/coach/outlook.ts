// How ratings are told, so that no screen can pass an estimate off as proven.
import type { Analysis } from '../../../core/engine.js';
import { counted } from '../../../input/text.js';
import type { WordRating } from '../engine/rating.js';
import { formatTiles } from '../board/letters.js';
import { emptiesBag } from '../engine/endgame/draws.js';
import type { Holding } from '../engine/holdings.js';
import { bagSize, type WordPosition } from '../rules/position.js';
import { aTile, percent, wholePercent } from './wording.js';

/** A result where there is no luck left, as `wins`, and otherwise a chance. An estimate has `~` or a margin. */
export function describeOutlook({
  method,
  win,
  margin,
  draws,
  exact,
}: WordRating): string | undefined {
  if (win === undefined) return undefined;
  const isResult =
    method === 'endgame' || draws?.length === 1 || (method === 'ending' && exact && win % 1 === 0);
  if (isResult) return (exact ? '' : 'likely ') + ['loses', 'ties', 'wins'][2 * win];
  if (margin) return `${percent(win)} ± ${(100 * margin).toFixed(1)}`;
  return (exact ? '' : '~') + percent(win);
}

/** `+32` if it is proven, and else `~+32`. */
export function describeSpread({ spread, exactSpread }: WordRating): string | undefined {
  if (spread === undefined) return undefined;
  const points = exactSpread ? Number(spread.toFixed(1)) : Math.round(spread);
  return `${exactSpread ? '' : '~'}${points < 0 ? '' : '+'}${points + 0}`;
}

function describeMethod(
  view: WordPosition,
  { method, exact, ratings }: Analysis<WordRating>,
): string {
  const proof = exact ? 'proven' : 'not proven';
  const round = ['', ', and this turn is the last', ', and each has one more turn'];
  if (method === 'endgame')
    return `The bag is empty${round[view.turnsLeft ?? 0]}. This is best play, ${proof}.`;
  if (method === 'pre-endgame' && bagSize(view) > 1) {
    const what = ratings.some((each) => each.draws && each.exact)
      ? ' A chance with no margin is proven.'
      : '';
    return `The bag has ${bagSize(view)} tiles.${what}`;
  }
  if (method === 'pre-endgame') {
    const what = view.scoresUnknown ? 'The spreads are' : 'The result of each draw is';
    return `One tile is in the bag. ${what} ${proof}.`;
  }
  if (method === 'simulation') {
    const count = ratings.reduce((sum, { samples = 0 }) => sum + samples, 0);
    if (count === 0)
      return 'The tiles left on the racks are counted for every way that they may lie.';
    const games = counted(count, 'simulated game');
    return view.scoresUnknown ? `From ${games}.` : `From ${games}. Each chance has its 95% margin.`;
  }
  if (view.hidden[view.turn] > 0) return 'By equity alone: the rack is only partly known.';
  if (view.racks.length !== 2) return 'By equity alone: looking ahead needs two players.';
  return 'By equity alone, with no look ahead.';
}

/** Sentences on how the ratings were found, and how sure they are. */
export function describeAnalysis(view: WordPosition, analysis: Analysis<WordRating>): string[] {
  const { ratings } = analysis;
  const isFloor = ({ method, move, exact }: WordRating): boolean =>
    method === 'pre-endgame' && move.kind === 'pass' && !exact;
  const leavesTiles = ({ method, move }: WordRating): boolean =>
    method === 'simulation' && !emptiesBag(view, move);
  return [
    describeMethod(view, analysis),
    ...(ratings.some(({ exactSpread }) => exactSpread === false)
      ? ['A figure with ~ is an estimate.']
      : []),
    ...(analysis.method === 'pre-endgame' && ratings.some(leavesTiles)
      ? [
          'After a move that leaves tiles in the bag, both are taken to play by equity until it is empty, and then to play well.',
        ]
      : []),
    ...(ratings.some(isFloor) ? ['The pass is rated as if they could see your rack.'] : []),
  ];
}

/** A chance is told if inference moves it by this much, and so many at most. */
const NOTABLE = { change: 0.05, count: 5 };

/** Such as "an S: 61%, against 27% by chance", for the tiles of which inference has most to say. */
export function describeHoldings(holdings: readonly Holding[]): string[] {
  const changeOf = ({ chance, byLuck }: Holding): number => Math.abs(chance - byLuck);
  const notable = holdings.filter((holding) => changeOf(holding) >= NOTABLE.change);
  const sure = notable.flatMap(({ tile, chance }) => (chance === 1 ? [tile] : []));
  const likely = notable
    .filter(({ chance }) => chance < 1)
    .sort((a, b) => changeOf(b) - changeOf(a))
    .slice(0, NOTABLE.count)
    .sort((a, b) => b.chance - b.byLuck - (a.chance - a.byLuck))
    .map(
      ({ tile, chance, byLuck }) =>
        `${aTile(tile)}: ${wholePercent(chance)}, against ${wholePercent(byLuck)} by chance`,
    );
  return sure.length > 0 ? [`surely ${formatTiles(sure)}`, ...likely] : likely;
}
