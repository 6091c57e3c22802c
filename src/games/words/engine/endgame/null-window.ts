// Null-window searches, each of which bounds a value from one side, and MTD(f), which finds the value.
import type { Work } from '../../../../core/work.js';
import { UNBOUNDED } from './TranspositionTable.js';
import { NODES_BETWEEN_PAUSES, type EndgameSearch } from './EndgameSearch.js';

/** What is known of a value. */
export interface Range {
  lower: number;
  upper: number;
}

export function openRange(): Range {
  return { lower: -UNBOUNDED, upper: UNBOUNDED };
}

/**
 * For the position in hand, a lower bound of at least `beta` or an upper bound below it. `undefined`
 * if the search's nodes reach `limit` first.
 */
export function* probe(
  search: EndgameSearch,
  beta: number,
  limit: number,
): Work<number | undefined> {
  search.setWindow(beta);
  while (!search.run(Math.min(limit, search.nodes + NODES_BETWEEN_PAUSES))) {
    if (search.isPauseDue()) yield;
    if (search.nodes >= limit) return undefined;
  }
  if (search.isPauseDue()) yield;
  return search.answer;
}

/** The same for what a move gains, itself included. */
export function* probeAfter(
  search: EndgameSearch,
  play: number,
  beta: number,
  limit: number,
): Work<number | undefined> {
  const final = search.finalGain(play);
  if (final !== undefined) return final;
  const { depth } = search;
  const score = search.scoreOf(play);
  search.advance(play);
  const reply = yield* probe(search, score - beta + 1, limit);
  search.rewind(depth);
  return reply === undefined ? undefined : score - reply;
}

/**
 * MTD(f): narrows a range to one value, by probes that start at `guess`, step away from it ever
 * faster until the value is between two bounds, and then bisect. Says whether it finished. With some
 * `slack`, it stops once the bounds are no further apart than that.
 */
export function* mtdf(
  range: Range,
  guess: number,
  probeAt: (beta: number) => Work<number | undefined>,
  slack = 0,
): Work<boolean> {
  for (let beta = guess, step = 1 + slack; range.lower + slack < range.upper; step *= 2) {
    beta = Math.max(range.lower + 1, Math.min(range.upper, beta));
    const answer = yield* probeAt(beta);
    if (answer === undefined) return false;
    const isReached = answer >= beta;
    // A beam search can contradict itself.
    if (isReached) range.lower = Math.min(answer, range.upper);
    else range.upper = Math.max(answer, range.lower);
    const middle = (range.lower + range.upper + 1) >> 1;
    beta = isReached
      ? Math.min(middle, range.lower + step)
      : Math.max(middle, range.upper + 1 - step);
  }
  return true;
}
