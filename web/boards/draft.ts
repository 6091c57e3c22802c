import type { Grid, Square } from 'gridwise';
import { blankOf, letterOf, type PlacedTile, type Ruleset } from 'gridwise/words';
import { isSame, stepOn } from './squares.js';

/** A tile on the rack, or laid from it. */
export interface Slot {
  /** As it is on the rack. */
  readonly tile: string;
  readonly laid?: PlacedTile;
  /** Larger for a tile that was laid later. */
  readonly laidAt?: number;
}

/** The rack in the player's own order, with the play being laid. */
export type Draft = readonly Slot[];

/** The rack's tiles. Those that were in the draft before keep their order. */
export function draftOf(rack: readonly string[], before: Draft = []): Draft {
  const rest = [...rack];
  const kept = before.filter(
    ({ tile, laid }) => !laid && rest.includes(tile) && rest.splice(rest.indexOf(tile), 1),
  );
  return [...kept.map(({ tile }) => tile), ...rest].map((tile) => ({ tile }));
}

export function laidTiles(draft: Draft): PlacedTile[] {
  return draft
    .flatMap(({ laid }) => laid ?? [])
    .sort((a, b) => a.row - b.row || a.column - b.column);
}

export function slotAt(draft: Draft, square: Square): number {
  return draft.findIndex(({ laid }) => isSame(laid, square));
}

export function lastLaid(draft: Draft): number {
  const latest = Math.max(...draft.map(({ laidAt = 0 }) => laidAt));
  return draft.findIndex(({ laidAt }) => laidAt === latest);
}

export function lift(draft: Draft, slot: number): Draft {
  return slot < 0 ? draft : draft.with(slot, { tile: draft[slot].tile });
}

export function liftAll(draft: Draft): Draft {
  return draft.map(({ tile }) => ({ tile }));
}

/** Lays a tile as `shown`. One that was laid there goes back to the rack. */
export function lay(draft: Draft, slot: number, square: Square, shown: string): Draft {
  const laidAt = 1 + Math.max(...draft.map((each) => each.laidAt ?? 0));
  const laid = { row: square.row, column: square.column, tile: shown };
  return lift(draft, slotAt(draft, square)).with(slot, { tile: draft[slot].tile, laid, laidAt });
}

/**
 * Lays typed letters along a line, with a blank for one that the rack lacks. A letter that is on the
 * board is stepped over, so a word can be typed whole or in part. It stops at a letter that no tile
 * can stand for, which is then the `lack`.
 */
export function layTyped(
  { ruleset, board, isDown }: { ruleset: Ruleset; board: Grid<string>; isDown: boolean },
  base: Draft,
  from: Square | undefined,
  letters: readonly string[],
): { draft: Draft; last?: Square; lack?: string } {
  const tileAt = ({ row, column }: Square): string => board[row][column];
  let result: ReturnType<typeof layTyped> = { draft: base };
  for (const letter of letters) {
    const { draft, last } = result;
    let square = last ? stepOn(board, last, isDown) : from;
    while (square && tileAt(square) && letterOf(ruleset, tileAt(square)) !== letter)
      square = stepOn(board, square, isDown);
    if (!square) break;
    const rack = lift(draft, slotAt(draft, square));
    const find = (tile: string): number =>
      rack.findIndex((slot) => !slot.laid && slot.tile === tile);
    if (tileAt(square)) result = { draft, last: square };
    else if (find(letter) >= 0)
      result = { draft: lay(rack, find(letter), square, letter), last: square };
    else if (find('?') >= 0)
      result = { draft: lay(rack, find('?'), square, blankOf(ruleset, letter)), last: square };
    else return { draft, last, lack: letter };
  }
  return result;
}

/** Lays a whole play, whatever was laid before. */
export function layPlay(ruleset: Ruleset, draft: Draft, tiles: readonly PlacedTile[]): Draft {
  return tiles.reduce((soFar, placed) => {
    const held = letterOf(ruleset, placed.tile) === placed.tile ? placed.tile : '?';
    return lay(
      soFar,
      soFar.findIndex(({ tile, laid }) => !laid && tile === held),
      placed,
      placed.tile,
    );
  }, liftAll(draft));
}

export function reorder(draft: Draft, from: number, to: number): Draft {
  return draft.toSpliced(from, 1).toSpliced(to, 0, { tile: draft[from].tile });
}

export function shuffle(draft: Draft): Draft {
  const keys = crypto.getRandomValues(new Uint32Array(draft.length));
  return draft
    .map((slot, index) => ({ slot, key: keys[index] }))
    .sort((a, b) => a.key - b.key)
    .map(({ slot }) => slot);
}
