// The search's kernel imports this file too, so it may hold only numbers.

export const LONGEST_LINE = 25;
export const LARGEST_RACK = 10;

/** What a tile's code gains when a blank stands for it. Every rack tile's code is below it. */
export const BLANKED = 64;
