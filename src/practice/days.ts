// A day is a count of days from 1970, by the calendar alone, so no time zone can shift it.
import { GridwiseError } from '../input/errors.js';
import { quote } from '../input/text.js';

export const MILLISECONDS_A_DAY = 86_400_000;

export function dateOfDay(day: number): string {
  return new Date(day * MILLISECONDS_A_DAY).toISOString().slice(0, 10);
}

export function dayOfDate(date: string): number {
  const day = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) / MILLISECONDS_A_DAY : NaN;
  if (Number.isInteger(day) && dateOfDay(day) === date) return day;
  throw new GridwiseError('bad-date', `${quote(date)} is not a date; write it as 2027-01-31`);
}

/** The day that this device's calendar shows at that time. */
export function localDay(time: number): number {
  const date = new Date(time);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / MILLISECONDS_A_DAY;
}

/** 0 is Monday. Day 0 was a Thursday. */
export function weekdayOf(day: number): number {
  return ((day % 7) + 10) % 7;
}
