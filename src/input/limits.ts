import { GridwiseError } from './errors.js';

export const MEGABYTE = 1_000_000;

// Apart from the readers, so that a file's size can be checked before it is read.
export const LARGEST_GRID_FILE = 50 * MEGABYTE;
export const LARGEST_RECORD = 10 * MEGABYTE;
export const LARGEST_RULESET_FILE = MEGABYTE;
export const LARGEST_WORD_LIST = 100 * MEGABYTE;

export function refuseLargerThan(limit: number, size: number, what: string): void {
  if (size > limit) {
    throw new GridwiseError('too-large', `${what} may be at most ${limit / MEGABYTE} MB`);
  }
}
