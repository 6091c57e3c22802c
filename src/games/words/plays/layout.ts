// What the kernel and the code around it agree on. The kernel imports this file, so it may hold only numbers.
import { LARGEST_RACK } from '../rules/sizes.js';

// The board is kept twice, as lanes: the rows, and then the columns. So one routine serves across
// and down. A place is a square's index in one lane, `LANE * lane + 1 + offset`, so each square has
// two. Its bit in a lane's mask is `place % LANE`. The places off each end of a lane are sentinels,
// as blocked squares are: they are empty and allow no letter.
export const LANE = 32;
export const LANE_SHIFT = 5;

/** The most leaves that a rack can have. */
export const LEAVES = 1 << LARGEST_RACK;

/** A play's worth is its equity, score plus leave value, in these units. As integers, equal ones tie exactly. */
export const UNITS_PER_POINT = 100;
