import type { Outcome } from '../../../core/game.js';
import { deal, type WordPosition } from './position.js';
import { faceValue, type Ruleset } from './ruleset.js';

/** Whatever the ruleset says, this many rounds without a point end the game. */
const MOST_IDLE_ROUNDS = 12;

function seatThatIsOut({ racks, hidden }: WordPosition): number {
  return racks.findIndex((rack, seat) => rack.length + hidden[seat] === 0);
}

export function endingOf(ruleset: Ruleset, position: WordPosition): WordPosition['ending'] {
  if (seatThatIsOut(position) >= 0) return 'out';
  const seats = position.racks.length;
  const reached = (count: number, limitForTwo: number | null): boolean =>
    limitForTwo !== null && count >= Math.ceil((limitForTwo * seats) / 2);
  const mayEnd = ruleset.canEndAtZero || position.scores.some((score) => score !== 0);
  const isStalled =
    position.idle >= MOST_IDLE_ROUNDS * seats ||
    reached(position.passes, ruleset.passesToEnd) ||
    (mayEnd && reached(position.scoreless, ruleset.scorelessTurnsToEnd));
  return isStalled ? 'scoreless' : undefined;
}

export function goesOutByTransfer(ruleset: Ruleset, seats: number): boolean {
  return ruleset.goingOut === 'transfer' || seats > 2;
}

/** By seat, what the tiles that are left add to or take from the scores of a finished game. */
export function adjustments(ruleset: Ruleset, position: WordPosition): number[] {
  const values = deal(ruleset, position).racks.map((rack) => faceValue(ruleset, rack));
  const out = seatThatIsOut(position);
  const transfers = goesOutByTransfer(ruleset, values.length);
  const othersLose = out < 0 ? ruleset.rackPenalty : transfers;
  const gain = values.reduce((sum, value) => sum + value) * (transfers ? 1 : 2);
  return values.map((value, seat) => {
    if (seat === out) return gain;
    return othersLose ? 0 - value : 0;
  });
}

/** Ends the game and adjusts the scores, if the move that led here ended it. */
export function settle(ruleset: Ruleset, position: WordPosition): WordPosition {
  const ending = endingOf(ruleset, position);
  if (!ending) return position;
  const changes = adjustments(ruleset, position);
  return {
    ...position,
    ending,
    scores: position.scores.map((score, seat) => score + changes[seat]),
  };
}

export function outcomeOf({ ending, scores }: WordPosition): Outcome | undefined {
  if (!ending) return undefined;
  const top = Math.max(...scores);
  const isTied = scores.indexOf(top) !== scores.lastIndexOf(top);
  return { winner: isTied ? null : scores.indexOf(top), scores, reason: ending, squares: [] };
}
