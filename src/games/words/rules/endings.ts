import { SECONDS_A_MINUTE } from '../../../core/clock.js';
import type { Outcome } from '../../../core/game.js';
import { bagSize, seatsPlaying, tilesHeld, type WordPosition } from './position.js';
import { hasLastRound, type Ruleset } from './ruleset.js';

/** Whatever the ruleset says, this many rounds without a point end the game. */
const MOST_IDLE_ROUNDS = 12;

/** The seat that has ended the game by playing its last tile, or -1. */
export function seatThatIsOut(ruleset: Ruleset, position: WordPosition): number {
  if (hasLastRound(ruleset)) return -1;
  return seatsPlaying(position).find((seat) => tilesHeld(position, seat) === 0) ?? -1;
}

/** How many turns the last round has left. `Infinity` if there is none, or it has not begun. */
export function turnsLeftIn(ruleset: Ruleset, position: WordPosition): number {
  if (!hasLastRound(ruleset) || bagSize(position) > 0) return Infinity;
  return position.turnsLeft ?? seatsPlaying(position).length;
}

/** The values of a position's three counts at which the game ends. */
export function stallLimits(
  ruleset: Ruleset,
  seats: number,
): Pick<WordPosition, 'scoreless' | 'idle' | 'passes'> {
  const scaled = (limitForTwo: number | null): number =>
    Math.ceil(((limitForTwo ?? Infinity) * seats) / 2);
  return {
    scoreless: scaled(ruleset.scorelessTurnsToEnd),
    idle: MOST_IDLE_ROUNDS * seats,
    passes: scaled(ruleset.passesToEnd),
  };
}

/** Under some rules, scoreless turns do not end a game in which nobody has scored. */
export function canEndScoreless(ruleset: Ruleset, position: WordPosition): boolean {
  const { scores, scoresUnknown = false } = position;
  return ruleset.canEndAtZero || scoresUnknown || scores.some((score) => score !== 0);
}

/** How many more turns without a point would end the game, if all were passes. */
export function passesLeft(ruleset: Ruleset, position: WordPosition): number {
  const limits = stallLimits(ruleset, seatsPlaying(position).length);
  const left = Math.min(
    turnsLeftIn(ruleset, position),
    limits.idle - position.idle,
    limits.passes - position.passes,
    canEndScoreless(ruleset, position) ? limits.scoreless - position.scoreless : Infinity,
  );
  return Math.max(0, left);
}

export function endingOf(ruleset: Ruleset, position: WordPosition): WordPosition['ending'] {
  if (seatThatIsOut(ruleset, position) >= 0) return 'out';
  if (turnsLeftIn(ruleset, position) === 0) return 'last-round';
  return passesLeft(ruleset, position) === 0 ? 'scoreless' : undefined;
}

export function goesOutByTransfer(ruleset: Ruleset, seats: number): boolean {
  return ruleset.goingOut === 'transfer' || seats > 2;
}

/** The minutes past zero that a clock may run, by the tournament rule. */
export const OVERTIME_MINUTES = 10;

const POINTS_A_MINUTE_OVER = 10;

/** Each minute of overtime that was begun costs points: 0:00 is free, and 2:05 costs 30. */
export function overtimePenalty(secondsLeft: number): number {
  return POINTS_A_MINUTE_OVER * Math.ceil(Math.max(0, -secondsLeft) / SECONDS_A_MINUTE);
}

/** The highest score wins, of those who have not lost by resigning, on time or by a challenge. */
export function outcomeOf({ ending, scores, loser, departed }: WordPosition): Outcome | undefined {
  if (!ending) return undefined;
  const hasLost = (seat: number): boolean => seat === loser || departed?.includes(seat) === true;
  const counted = scores.map((score, seat) => (hasLost(seat) ? -Infinity : score));
  const top = Math.max(...counted);
  const isTied = top === -Infinity || counted.indexOf(top) !== counted.lastIndexOf(top);
  return { winner: isTied ? null : counted.indexOf(top), scores, reason: ending, squares: [] };
}
