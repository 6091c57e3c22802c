// The worth of a move that ends the game. The tiles left on the racks then change the scores, and the
// mover cannot see them all, so it is a mean over every way that the unseen tiles may lie.
import { goesOutByTransfer } from '../../rules/endings.js';
import { bagSize, type WordPosition } from '../../rules/position.js';
import { faceValue, hasLastRound, type Ruleset } from '../../rules/ruleset.js';
import type { MoveFacts, Outlook } from '../rating.js';
import { isContest, resultOf, rivalsOf, rounded } from '../study.js';

/** By a number of points, in how many ways it comes about. */
type Ways = Map<number, number>;

/** Deals tiles of these values to two racks, and counts the ways by their value less ours. */
function waysToDeal(values: readonly number[], ours: number, theirs: number): Ways {
  if (theirs === values.length)
    return new Map([[values.reduce((sum, value) => sum + value, 0), 1]]);
  // By how many tiles each rack has so far. Each tile in turn goes to one of them, or to neither.
  const ways = Array.from({ length: ours + 1 }, () =>
    Array.from({ length: theirs + 1 }, (): Ways => new Map()),
  );
  const add = (to: Ways, from: Ways, points: number): void =>
    from.forEach((count, sum) => to.set(sum + points, (to.get(sum + points) ?? 0) + count));
  ways[0][0].set(0, 1);
  for (const value of values) {
    for (let mine = ours; mine >= 0; mine--) {
      for (let yours = theirs; yours >= 0; yours--) {
        if (mine > 0) add(ways[mine][yours], ways[mine - 1][yours], -value);
        if (yours > 0) add(ways[mine][yours], ways[mine][yours - 1], value);
      }
    }
  }
  return ways[ours][theirs];
}

function meanOf(ways: Ways, worthOf: (points: number) => number): number {
  let [sum, total] = [0, 0];
  ways.forEach((count, points) => {
    sum += count * worthOf(points);
    total += count;
  });
  return sum / total;
}

/**
 * Gives the outlook of each move of this view if the game ends with it. For two players it is exact.
 * With more, the chances against each are multiplied, and `spread` is against the one who does best.
 * Alone, `spread` is the points gained.
 */
export function endingOutlooks(
  ruleset: Ruleset,
  view: WordPosition,
): (move: Pick<MoveFacts, 'move' | 'score' | 'leave'>) => Outlook {
  const { racks, hidden, scores, turn, pool } = view;
  const values = pool.map((tile) => faceValue(ruleset, [tile]));
  const others = rivalsOf(view);
  const deals = new Map<number, Ways[]>();
  return ({ move, score, leave }) => {
    const draws = hidden[turn] + Math.min(bagSize(view), racks[turn].length - leave.length);
    const isOut = move.kind === 'play' && leave.length + draws === 0 && !hasLastRound(ruleset);
    // Whoever goes out gains the other racks twice, or by transfer once, while their holders lose them.
    const othersRacks = [...pool, ...others.flatMap((seat) => racks[seat])];
    const transfers = isOut && goesOutByTransfer(ruleset, racks.length);
    const gain = score + (isOut ? (transfers ? 1 : 2) * faceValue(ruleset, othersRacks) : 0);
    const penalty = Number(isOut ? transfers : ruleset.rackPenalty);
    if (others.length === 0) {
      const drawn = meanOf(waysToDeal(values, draws, 0), (points) => points);
      const spread = gain + penalty * (drawn - faceValue(ruleset, leave));
      return { spread: rounded(spread, 2), exactSpread: true };
    }
    const ways = deals.get(draws) ?? others.map((seat) => waysToDeal(values, draws, hidden[seat]));
    deals.set(draws, ways);
    const duels = others.map((seat, index) => {
      const known = faceValue(ruleset, racks[seat]) - faceValue(ruleset, leave);
      const spreadOf = (points: number): number => gain + penalty * (known + points);
      const lead = scores[turn] - scores[seat];
      const win = meanOf(ways[index], (points) => resultOf(lead + spreadOf(points)));
      return { win, lead, spread: meanOf(ways[index], spreadOf) };
    });
    const [closest] = duels.toSorted((a, b) => a.lead + a.spread - (b.lead + b.spread));
    return {
      ...(isContest(view) && { win: duels.reduce((all, { win }) => all * win, 1) }),
      spread: rounded(closest.spread, 2),
      exactSpread: others.length === 1,
    };
  };
}
