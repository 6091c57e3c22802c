import { checkOptions } from '../input/options.js';
import { GridwiseError } from '../input/errors.js';

/** The time that each player has for the whole game. */
export interface Clock {
  readonly minutes: number;
  /**
   * The further minutes that a player may use before losing on time. In words it is 10 by default,
   * and costs points. In other games it is 0 by default.
   */
  readonly overtime?: number;
}

export const SECONDS_A_MINUTE = 60;

/** A year, which is room for a game by post. */
const MOST_MINUTES = 525_600;

export function checkClock(clock: Clock, usualOvertime = 0): Required<Clock> {
  const { minutes, overtime = usualOvertime } = checkOptions(clock, ['minutes', 'overtime']);
  const isSound = (value: number): boolean =>
    Number.isFinite(value) && value >= 0 && value <= MOST_MINUTES;
  if (isSound(minutes) && minutes > 0 && isSound(overtime)) return { minutes, overtime };
  throw new GridwiseError(
    'bad-clock',
    `a clock takes over 0 minutes and 0 or more of overtime, each at most ${MOST_MINUTES}`,
  );
}

/** Times are kept to the millisecond, so that sums of them never stray past a whole minute. */
export function roundSeconds(seconds: number): number {
  return Math.round(1000 * seconds) / 1000 + 0;
}

/** The seconds that each seat has used, after one of them has thought for so long. */
export function spent(used: readonly number[], seat: number, seconds: number): number[] {
  return used.with(seat, used[seat] + seconds);
}

/** By seat. Below 0 is overtime. */
export function secondsLeftOf({ minutes }: Clock, used: readonly number[]): number[] {
  return used.map((seconds) => roundSeconds(minutes * SECONDS_A_MINUTE - seconds));
}

/** How long a seat with this much on its clock may think before it loses on time. */
export function secondsToTimeout({ overtime }: Required<Clock>, secondsLeft: number): number {
  return Math.max(0, secondsLeft + overtime * SECONDS_A_MINUTE);
}

/** `24:59`, and in overtime `-0:05`. A part of a second counts as a whole one, as on a game clock. */
export function formatClock(secondsLeft: number, minus = '-'): string {
  const whole = Math.ceil(Math.abs(secondsLeft));
  const seconds = String(whole % SECONDS_A_MINUTE).padStart(2, '0');
  return `${secondsLeft < 0 ? minus : ''}${Math.floor(whole / SECONDS_A_MINUTE)}:${seconds}`;
}
