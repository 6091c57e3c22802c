import type { Work } from '../../../../core/work.js';
import type { EndgameSearch } from './EndgameSearch.js';
import { mtdf, openRange, probe } from './null-window.js';

const TABLE_BYTES = 1 << 20;

/**
 * The beam that decides who wins. A narrow one errs one way: a full rack has hundreds of plays, and
 * misses its one win among them. With a width of 1 that was one endgame in eight, and with 16 it is one in
 * a hundred. The width costs little, since most plays are refuted without being made.
 */
const RESULT = { width: 16, nodes: 3000 };
/** By how much matters less, and is found to within `slack` points. */
const SPREAD = { width: 3, nodes: 400, slack: 6 };

/**
 * What the first rack gains by the end, by a quick search of the board as it stands, unless that takes too
 * long. `isProven` is of the result alone.
 * @param tie The gain that would level the scores.
 */
export function* estimateEndgame(
  search: EndgameSearch,
  [mine, theirs]: readonly [Int32Array, Int32Array],
  stall: number,
  tie: number,
): Work<{ gain: number | undefined; isProven: boolean }> {
  yield* search.load(mine, theirs, stall, TABLE_BYTES);
  const range = openRange();
  const isDecided = (): boolean =>
    range.lower > tie || range.upper < tie || range.lower === range.upper;
  let isProven = true;
  search.width = RESULT.width;
  for (let beta = tie, limit = search.nodes + RESULT.nodes; !isDecided(); beta++) {
    const answer = yield* probe(search, beta, limit);
    isProven &&= answer !== undefined && search.isProven;
    if (answer === undefined) break;
    if (answer >= beta) range.lower = answer;
    else range.upper = Math.max(answer, range.lower);
  }
  search.width = SPREAD.width;
  const limit = search.nodes + SPREAD.nodes;
  const guess =
    range.upper < tie ? range.upper - SPREAD.slack : Math.max(tie, range.lower + SPREAD.slack);
  const isNarrow = yield* mtdf(range, guess, (beta) => probe(search, beta, limit), SPREAD.slack);
  search.close();
  if (isNarrow) return { gain: Math.round((range.lower + range.upper) / 2), isProven };
  // A search that was cut short may still have settled who wins.
  return {
    gain: range.lower >= tie ? range.lower : range.upper < tie ? range.upper : undefined,
    isProven,
  };
}
