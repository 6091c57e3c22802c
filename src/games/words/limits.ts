import { MEGABYTE } from '../../core/decode.js';

// Apart from the readers, so that a file's size can be checked without loading them.
export const LARGEST_GRID_FILE = 50 * MEGABYTE;
export const LARGEST_RULESET_FILE = MEGABYTE;
export const LARGEST_WORD_LIST = 100 * MEGABYTE;
