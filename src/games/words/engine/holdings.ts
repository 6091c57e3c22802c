import type { Work } from '../../../core/work.js';
import { takeFrom, type WordPosition } from '../rules/position.js';
import { tablesOf } from '../rules/ruleset.js';
import { infer } from './inference.js';
import { rivalsOf, rounded } from './study.js';
import type { Workbench } from './Workbench.js';

/** How likely the other player is to hold one or more of a tile. */
export interface Holding {
  readonly tile: string;
  /** From 0 to 1, by what they have played and shown. */
  readonly chance: number;
  /** The same if their whole rack had been drawn at random from the unseen tiles. */
  readonly byLuck: number;
}

/** Enough to put a chance within about two points. */
const RACKS = 8000;

/** The chance to get one or more of so many copies, in so many draws from so many tiles. */
function chanceToDraw(copies: number, draws: number, tiles: number): number {
  let none = 1;
  for (let drawn = 0; drawn < draws; drawn++) none *= Math.max(0, 1 - copies / (tiles - drawn));
  return 1 - none;
}

/** For each unseen tile, the likeliest first. With more than two players it is for the next to move. */
export function* holdings(bench: Workbench, view: WordPosition, seed: number): Work<Holding[]> {
  const rivals = rivalsOf(view);
  const seat = rivals.find((each) => each > view.turn) ?? rivals.at(0);
  if (seat === undefined) return [];
  const { guesses } = yield* infer(bench, { kind: 'inference', view, seed, racks: RACKS });
  const { pool } = view;
  const [known, hidden] = [view.racks[seat], view.hidden[seat]];
  const given = takeFrom(known, view.shown?.[seat] ?? []).kept;
  const shown = takeFrom(known, given).kept;
  const copiesIn = (tiles: readonly string[], tile: string): number =>
    tiles.filter((each) => each === tile).length;
  const unseen = tablesOf(bench.ruleset).alphabet.sorted([...new Set([...pool, ...known])]);
  return unseen
    .map((tile) => {
      const copies = copiesIn(pool, tile);
      const chanceBeside = (tiles: readonly string[]): number =>
        known.includes(tile) || tiles.includes(tile)
          ? 1
          : chanceToDraw(copies, hidden - tiles.length, pool.length - tiles.length);
      const chance = guesses.reduce(
        (sum, { tiles, weight }) => sum + weight * chanceBeside(tiles),
        0,
      );
      const byLuck = given.includes(tile)
        ? 1
        : chanceToDraw(
            copies + copiesIn(shown, tile),
            hidden + shown.length,
            pool.length + shown.length,
          );
      return { tile, chance: rounded(chance, 3), byLuck: rounded(byLuck, 3) };
    })
    .sort((a, b) => b.chance - a.chance);
}
