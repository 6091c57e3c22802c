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

export function checkClock(clock: Clock, usualOvertime: number): Required<Clock> {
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
