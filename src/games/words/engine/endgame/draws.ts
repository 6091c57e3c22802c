import { bagSize, takeFrom, type WordMove, type WordPosition } from '../../rules/position.js';

/** With up to so many tiles in the bag, every way that it may be filled is gone through. */
export const MOST_IN_BAG = 4;

/** Tiles that the bag may hold, and in how many ways they can be picked from the unseen ones. */
export interface Bagful {
  readonly tiles: readonly string[];
  readonly copies: number;
}

/** Each different bagful, in the order of the unseen tiles. */
export function bagfuls(view: WordPosition): Bagful[] {
  let picks: Bagful[] = [{ tiles: [], copies: 1 }];
  const size = bagSize(view);
  for (const tile of new Set(view.pool)) {
    const unseen = view.pool.filter((each) => each === tile).length;
    picks = picks.flatMap((pick) => {
      const more = [pick];
      for (let taken = 1; taken <= Math.min(unseen, size - pick.tiles.length); taken++) {
        const { tiles, copies } = more[0];
        more.unshift({ tiles: [...tiles, tile], copies: (copies * (unseen + 1 - taken)) / taken });
      }
      return more;
    });
  }
  return picks.filter(({ tiles }) => tiles.length === size);
}

/** The other player's hidden tiles, if these are the ones in the bag. */
export function hiddenBeside({ pool }: WordPosition, { tiles }: Bagful): string[] {
  return takeFrom(pool, tiles).kept;
}

/** Whether the move draws all that is left, so that nothing after it is down to chance. */
export function emptiesBag(view: WordPosition, move: WordMove): boolean {
  return move.kind === 'play' && move.tiles.length >= bagSize(view);
}
