import { squareName, type Grid, type Square } from 'gridwise';
import { wordThrough } from 'gridwise/internal';
import {
  faceValue,
  isBlocked,
  letterOf,
  premiumAt,
  type PlacedTile,
  type Ruleset,
  type WordMove,
} from 'gridwise/words';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { classes } from '../ui/text.js';
import { marked, type SquareLook } from './Board.js';
import { Tile } from './pieces.js';
import { squareNamed } from './squares.js';

export function isBlank(ruleset: Ruleset, tile: string): boolean {
  return tile === '?' || tile !== letterOf(ruleset, tile);
}

export function tilesOf(move: WordMove | undefined): readonly PlacedTile[] {
  return move?.kind === 'play' ? move.tiles : [];
}

export function describeTile(ruleset: Ruleset, tile: string): string {
  if (tile === '?') return 'blank';
  const value = faceValue(ruleset, [tile]);
  return isBlank(ruleset, tile)
    ? `blank as ${letterOf(ruleset, tile)}`
    : `${tile}, ${value} ${value === 1 ? 'point' : 'points'}`;
}

export function WordTile({ ruleset, tile }: { ruleset: Ruleset; tile: string }): VNode {
  return (
    <Tile
      letter={tile === '?' ? '' : letterOf(ruleset, tile)}
      value={faceValue(ruleset, [tile])}
      isBlank={isBlank(ruleset, tile)}
    />
  );
}

interface Highlights {
  /** Tiles that are not on the board yet. */
  readonly fresh?: readonly PlacedTile[];
  readonly last?: readonly Square[];
  readonly hinted?: readonly string[];
  /** What a reason speaks of. */
  readonly marks?: readonly string[];
  readonly faulty?: readonly string[];
}

/** The words that run through a square, in upper case. */
export function wordsAt(ruleset: Ruleset, board: Grid<string>, square: Square): string[] {
  if (!board[square.row][square.column]) return [];
  return (['across', 'down'] as const).flatMap(
    (direction) =>
      wordThrough(board, square, direction)
        ?.tiles.map((tile) => letterOf(ruleset, tile))
        .join('') ?? [],
  );
}

function emptyLook(ruleset: Ruleset, square: Square): SquareLook {
  if (isBlocked(ruleset, square)) return { label: 'blocked', class: 'blocked' };
  const premium = premiumAt(ruleset, square);
  const kind = premium.word > 1 ? 'word' : 'letter';
  const factor = premium[kind];
  const isStart = squareName(square) === ruleset.start;
  return {
    label: `${factor > 1 ? `${kind} times ${factor}` : 'empty'}${isStart ? ', start' : ''}`,
    class: classes({ [`premium ${kind}-${factor}`]: factor > 1, start: isStart }),
  };
}

function tileLook(ruleset: Ruleset, tile: string): SquareLook {
  return {
    label: describeTile(ruleset, tile),
    class: 'filled',
    content: <WordTile ruleset={ruleset} tile={tile} />,
  };
}

/** How each square of a word board looks and sounds. */
export function useWordSquares(
  ruleset: Ruleset,
  board: Grid<string>,
  { fresh = [], last = [], hinted = [], marks = [], faulty = [] }: Highlights,
): (square: Square) => SquareLook {
  const empty = useMemo(
    () => board.map((line, row) => line.map((_, column) => emptyLook(ruleset, { row, column }))),
    [ruleset],
  );
  const settled = useMemo(
    () =>
      board.map((line, row) =>
        line.map((tile, column) => (tile ? tileLook(ruleset, tile) : empty[row][column])),
      ),
    [empty, board],
  );
  const looks = settled.map((line) => [...line]);
  function mark({ row, column }: Square, name: string, said: string): void {
    looks[row][column] = marked(looks[row][column], name, said);
  }
  for (const placed of fresh) {
    looks[placed.row][placed.column] = tileLook(ruleset, placed.tile);
    mark(placed, 'fresh', 'new');
  }
  for (const square of last) mark(square, 'recent', 'last play');
  const named = (names: readonly string[]): Square[] =>
    names.flatMap((name) => squareNamed(board, name) ?? []);
  for (const square of named(hinted)) mark(square, 'hinted', 'hint');
  for (const square of named(marks)) mark(square, 'marked', 'marked');
  for (const square of named(faulty)) mark(square, 'faulty', 'at fault');
  return ({ row, column }) => looks[row][column];
}
