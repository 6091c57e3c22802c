import { buildPosition, fromGrid, splitTiles, type Ruleset } from 'gridwise/words';

/** The tiles that typed text stands for. What is no tile is passed over. */
export function tilesTyped(ruleset: Ruleset, text: string): string[] {
  return splitTiles(ruleset, text).filter((tile) =>
    ruleset.tiles.some(({ letter }) => letter === tile),
  );
}

/** Throws for a rack that the tile set cannot make. */
export function rackTyped(ruleset: Ruleset, text: string): readonly string[] {
  return fromGrid(ruleset, buildPosition(ruleset).board, text).position.racks[0];
}

/** Spaces keep C and H apart where CH is a tile. */
export function rackText(ruleset: Ruleset, tiles: readonly string[]): string {
  return tiles.join(ruleset.tiles.some(({ letter }) => letter.length > 1) ? ' ' : '');
}
