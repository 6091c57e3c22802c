import { checkOptions } from '../input/options.js';
import { GridwiseError } from '../input/errors.js';

/** The time that each player has for the whole game. */
export interface GameClock {
  readonly minutes: number;
  /**
   * The further minutes that a player may use before losing on time. In words it is 10 by default,
   * and costs points. In other games it is 0 by default.
   */
  readonly overtime?: number;
  /** The seconds that a player gains with each move. */
  readonly increment?: number;
  readonly days?: undefined;
}

/** So many days for each move, and no overtime. */
export interface MoveClock {
  readonly days: number;
  readonly minutes?: undefined;
  readonly overtime?: undefined;
  readonly increment?: undefined;
}

export type Clock = GameClock | MoveClock;

/** A clock as a match has it. With `days`, the `minutes` are those of one move. */
export interface SetClock {
  readonly minutes: number;
  readonly overtime: number;
  readonly increment?: number;
  readonly days?: number;
}

export const SECONDS_A_MINUTE = 60;
const MINUTES_A_DAY = 1440;

/** A year, which is room for a game by post. */
const MOST_MINUTES = 525_600;

const isSound = (value: unknown, most = MOST_MINUTES): value is number =>
  typeof value === 'number' && value >= 0 && value <= most;

/** It takes what it gave, too. */
export function checkClock(clock: Partial<SetClock>, usualOvertime = 0): SetClock {
  const { days, increment } = checkOptions(clock, ['minutes', 'overtime', 'increment', 'days']);
  if (days !== undefined) {
    const [minutes, most] = [days * MINUTES_A_DAY, MOST_MINUTES / MINUTES_A_DAY];
    const isAlone = (clock.minutes ?? minutes) === minutes && !clock.overtime && !increment;
    if (isSound(days, most) && days > 0 && isAlone) return { minutes, overtime: 0, days };
    throw new GridwiseError(
      'bad-clock',
      `a clock with days takes over 0 and at most ${most}, and nothing else`,
    );
  }
  const { minutes, overtime = usualOvertime } = clock;
  if (isSound(minutes) && minutes > 0 && isSound(overtime) && isSound(increment ?? 0))
    return { minutes, overtime, ...(increment && { increment }) };
  throw new GridwiseError(
    'bad-clock',
    `a clock takes over 0 minutes, and 0 or more of overtime and of increment, each at most ${MOST_MINUTES}`,
  );
}

/** Reads a clock as people write it: `25`, `5+3` with seconds for each move, or `2d` with days for each. */
export function parseClock(text: string): Clock {
  const [, amount, isDays, increment] =
    /^\s*(\d+\.?\d*|\.\d+)\s*(?:(d|days?)|[+ ]\s*(\d+\.?\d*))?\s*$/i.exec(text) ??
    ([] as undefined[]);
  if (amount === undefined)
    throw new GridwiseError(
      'bad-clock',
      'write a clock as minutes (25), with an increment in seconds (5+3), or as days for each move (2d)',
    );
  return isDays
    ? { days: Number(amount) }
    : { minutes: Number(amount), ...(increment && { increment: Number(increment) }) };
}

/** What `parseClock` reads. */
export function clockText({ minutes, increment, days }: Partial<SetClock>): string {
  return days ? `${days}d` : [minutes, ...(increment ? [increment] : [])].join('+');
}

/** Times are kept to the millisecond, so that sums of them never stray past a whole minute. */
export function roundSeconds(seconds: number): number {
  return Math.round(1000 * seconds) / 1000 + 0;
}

/** The seconds that each seat has used, after one of them has thought for so long. */
export function spent(used: readonly number[], seat: number, seconds: number): number[] {
  return used.with(seat, used[seat] + seconds);
}

/** The same once that seat has moved, and gained its increment or a fresh clock. */
export function refilled(
  { days, increment = 0 }: SetClock,
  used: readonly number[],
  seat: number,
): number[] {
  return used.with(seat, days ? 0 : roundSeconds(used[seat] - increment));
}

/** By seat. Below 0 is overtime. */
export function secondsLeftOf({ minutes }: SetClock, used: readonly number[]): number[] {
  return used.map((seconds) => roundSeconds(minutes * SECONDS_A_MINUTE - seconds));
}

/** How long a seat with this much on its clock may think before it loses on time. */
export function secondsToTimeout({ overtime }: SetClock, secondsLeft: number): number {
  return Math.max(0, secondsLeft + overtime * SECONDS_A_MINUTE);
}

/** `24:59`, in overtime `-0:05`, and from ten hours up `1d 04h`. A part of a second counts as a whole one, as on a game clock. */
export function formatClock(secondsLeft: number, minus = '-'): string {
  const whole = Math.ceil(Math.abs(secondsLeft));
  const hours = Math.floor(whole / SECONDS_A_MINUTE ** 2);
  if (secondsLeft > 0 && hours >= 10)
    return hours < 24
      ? `${hours}h`
      : `${Math.floor(hours / 24)}d ${String(hours % 24).padStart(2, '0')}h`;
  const seconds = String(whole % SECONDS_A_MINUTE).padStart(2, '0');
  return `${secondsLeft < 0 ? minus : ''}${Math.floor(whole / SECONDS_A_MINUTE)}:${seconds}`;
}
