import { lowestBit } from '../../../core/bits.js';
import { GROUPS, SIZE, SQUARES } from '../rules.js';

// A square mask has bit `4 * row + column` for each square. A group is a row, a column or a 2x2
// region, and a group mask has a bit for each of the twelve. A pair is one word with two letters'
// masks: the pair AB has A's in the low half and B's in the high, and CD likewise.
export const HALF = 16;
export const LOW_HALF = 0xffff;
export const ALL_SQUARES = 0xffff;

/** Multiplying a mask by this puts it in both halves of a pair. */
export const BOTH_HALVES = 0x10001;

export const GROUP_SQUARES = Int32Array.from(GROUPS, ({ squares }) =>
  squares.reduce((mask, { row, column }) => mask | (1 << (row * SIZE + column)), 0),
);

/** By square: the mask of its three groups. */
export const GROUPS_AT = Int32Array.from(SQUARES, (_, square) =>
  GROUP_SQUARES.reduce((mask, squares, group) => mask | (((squares >> square) & 1) << group), 0),
);

/** By group mask: the squares in any of those groups. */
export const SQUARES_IN = new Uint16Array(1 << GROUPS.length);
for (let groups = 1; groups < SQUARES_IN.length; groups++) {
  SQUARES_IN[groups] = SQUARES_IN[groups & (groups - 1)] | GROUP_SQUARES[lowestBit(groups)];
}

/** By square: itself and the squares that share a group with it. */
export const PEERS_AT = GROUPS_AT.map((groups) => SQUARES_IN[groups]);

export function groupsTouching(squares: number): number {
  let groups = 0;
  for (let rest = squares; rest !== 0; rest &= rest - 1) groups |= GROUPS_AT[lowestBit(rest)];
  return groups;
}
