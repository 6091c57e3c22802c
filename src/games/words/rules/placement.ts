import { violation } from '../../../core/violations.js';
import type { Violation } from '../../../input/errors.js';
import { isOnGrid, squareName, type Grid, type Square } from '../../../core/squares.js';
import {
  DIRECTIONS,
  stepFrom,
  tileAt,
  wordThrough,
  type Direction,
  type Run,
} from '../board/runs.js';
import { BLANK } from './Alphabet.js';
import { isEmpty, type PlacedTile } from './position.js';
import { faceValue, isBlocked, premiumAt, tablesOf, type Ruleset } from './ruleset.js';

export interface ScoredWord {
  /** In upper case, without brackets. */
  readonly word: string;
  readonly score: number;
  readonly squares: readonly string[];
}

/** A play's score with its parts. */
export interface PlayScore {
  readonly total: number;
  /** The main word first. */
  readonly words: readonly ScoredWord[];
  /** For a full rack, or 0. */
  readonly bonus: number;
}

function isSameSquare(a: Square, b: Square): boolean {
  return a.row === b.row && a.column === b.column;
}

export function withTiles(board: Grid<string>, tiles: readonly PlacedTile[]): Grid<string> {
  const rows = board.slice();
  for (const { row, column, tile } of tiles) {
    const changed = rows[row].slice();
    changed[column] = tile;
    rows[row] = changed;
  }
  return rows;
}

export function squaresOf(run: Run<string>): Square[] {
  return run.tiles.map((_, steps) => stepFrom(run, run.direction, steps));
}

/** The line that the tiles lie in. One tile runs across if it forms a word that way. */
export function directionOf(board: Grid<string>, tiles: readonly PlacedTile[]): Direction {
  const [first] = tiles;
  if (tiles.length > 1) return tiles.every(({ row }) => row === first.row) ? 'across' : 'down';
  const touches = (direction: Direction): boolean => hasNeighbour(board, first, direction);
  return touches('down') && !touches('across') ? 'down' : 'across';
}

function hasNeighbour(board: Grid<string>, square: Square, direction: Direction): boolean {
  return Boolean(
    tileAt(board, stepFrom(square, direction, -1)) ?? tileAt(board, stepFrom(square, direction, 1)),
  );
}

export function noTilesPlaced(): Violation {
  return violation('no-tiles', 'a play must place at least one tile');
}

/** Whether the tiles can be laid at all: each on a free square, in one unbroken line. */
export function checkShape(
  ruleset: Ruleset,
  board: Grid<string>,
  tiles: readonly PlacedTile[],
): Violation | undefined {
  if (tiles.length === 0) return noTilesPlaced();
  const { alphabet } = tablesOf(ruleset);
  for (const [index, placed] of tiles.entries()) {
    if (!isOnGrid(board, placed)) return violation('off-board', 'the play runs off the board');
    if (isBlocked(ruleset, placed))
      return violation('square-blocked', `square ${squareName(placed)} is blocked`, placed);
    if (placed.tile === BLANK || !alphabet.has(placed.tile)) {
      return violation(
        'bad-tile',
        `the tile at ${squareName(placed)} is not a letter of this tile set`,
        placed,
      );
    }
    if (tileAt(board, placed) ?? tiles.findIndex((other) => isSameSquare(other, placed)) < index) {
      return violation('square-taken', `square ${squareName(placed)} is taken`, placed);
    }
  }
  const direction = directionOf(board, tiles);
  if (direction === 'down' && tiles.some(({ column }) => column !== tiles[0].column)) {
    return violation('not-in-line', 'the tiles are not in one row or column', ...tiles);
  }
  const offsets = tiles.map(({ row, column }) => row - tiles[0].row + column - tiles[0].column);
  const gaps: Square[] = [];
  for (let offset = Math.min(...offsets); offset < Math.max(...offsets); offset++) {
    const square = stepFrom(tiles[0], direction, offset);
    if (!offsets.includes(offset) && !tileAt(board, square)) gaps.push(square);
  }
  return gaps.length > 0
    ? violation('gap', `the play leaves a gap at ${squareName(gaps[0])}`, ...gaps)
    : undefined;
}

/** Whether a line of tiles opens the game where it may, or joins what is there. */
export function checkContact(
  ruleset: Ruleset,
  board: Grid<string>,
  tiles: readonly PlacedTile[],
): Violation | undefined {
  if (tiles.some((tile) => DIRECTIONS.some((direction) => hasNeighbour(board, tile, direction))))
    return undefined;
  if (!isEmpty(board))
    return violation('not-touching', 'the play does not touch a tile on the board', ...tiles);
  const { start } = tablesOf(ruleset);
  if (start && !tiles.some((tile) => isSameSquare(tile, start))) {
    return violation(
      'off-start',
      `the first play must cover the start square, ${ruleset.start}`,
      start,
    );
  }
  return tiles.length > 1
    ? undefined
    : violation('too-short', 'a word needs two tiles or more', ...tiles);
}

/** The words that a well-shaped play forms, read from the board, the main word first. */
export function wordsFormed(board: Grid<string>, tiles: readonly PlacedTile[]): Run<string>[] {
  const after = withTiles(board, tiles);
  const main = directionOf(board, tiles);
  const crossing = main === 'across' ? 'down' : 'across';
  const words = [wordThrough(after, tiles[0], main)];
  for (const tile of tiles) words.push(wordThrough(after, tile, crossing));
  return words.filter((run) => run !== undefined);
}

export function spell(ruleset: Ruleset, run: Run<string>): string {
  const { alphabet } = tablesOf(ruleset);
  return run.tiles.map((tile) => alphabet.letterOf(tile)).join('');
}

/** Premium squares count only under new tiles. */
function scoreWord(ruleset: Ruleset, board: Grid<string>, run: Run<string>): number {
  let sum = 0;
  let factor = 1;
  squaresOf(run).forEach((square, index) => {
    const premium = tileAt(board, square) ? { letter: 1, word: 1 } : premiumAt(ruleset, square);
    sum += premium.letter * faceValue(ruleset, [run.tiles[index]]);
    factor *= premium.word;
  });
  return sum * factor;
}

function bonusFor({ rackSize, bonus }: Ruleset, tiles: readonly PlacedTile[]): number {
  return tiles.length === rackSize ? bonus : 0;
}

/** The `total` of `scorePlay` alone. */
export function pointsOf(
  ruleset: Ruleset,
  board: Grid<string>,
  tiles: readonly PlacedTile[],
): number {
  return wordsFormed(board, tiles).reduce(
    (sum, run) => sum + scoreWord(ruleset, board, run),
    bonusFor(ruleset, tiles),
  );
}

export function scorePlay(
  ruleset: Ruleset,
  board: Grid<string>,
  tiles: readonly PlacedTile[],
): PlayScore {
  const words = wordsFormed(board, tiles).map((run) => ({
    word: spell(ruleset, run),
    score: scoreWord(ruleset, board, run),
    squares: squaresOf(run).map(squareName),
  }));
  const bonus = bonusFor(ruleset, tiles);
  return { total: words.reduce((sum, { score }) => sum + score, bonus), words, bonus };
}
