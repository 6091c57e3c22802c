import { GridwiseError } from '../../../input/errors.js';
import { makeGrid, squareName, type Grid, type Square } from '../../../core/squares.js';
import { counted, quote } from '../../../input/text.js';
import { GameBoard } from '../board/GameBoard.js';
import { LetterTile } from '../board/LetterTile.js';
import { spellerFor } from '../lexicon/Lexicon.js';
import { BLANK } from '../rules/Alphabet.js';
import { buildPosition } from '../rules/build-position.js';
import { countsBeyond, type WordPosition } from '../rules/position.js';
import { blankOf, faceValue, letterOf, tablesOf, type Ruleset } from '../rules/ruleset.js';

function filledSquares(cells: Grid<string>): Square[] {
  return cells.flatMap((row, rowIndex) =>
    row.flatMap((cell, column) => (cell ? { row: rowIndex, column } : [])),
  );
}

/** The cells as plain tiles of this ruleset. */
function lettersOf(ruleset: Ruleset, cells: Grid<string>): string[][] {
  const { alphabet, rows, columns } = tablesOf(ruleset);
  if (cells.length !== rows || cells[0].length !== columns) {
    throw new GridwiseError(
      'bad-shape',
      `the grid is ${cells.length}x${cells[0].length}, but the ${ruleset.name} board is ${rows}x${columns}`,
    );
  }
  const speller = spellerFor(ruleset);
  return makeGrid(rows, columns, (square) => {
    const cell = cells[square.row][square.column];
    if (!cell) return cell;
    const tile = [speller.normalize(cell), cell].find((each) => alphabet.has(each));
    if (tile) return alphabet.letterOf(tile);
    const squares = [squareName(square)];
    throw new GridwiseError(
      'bad-tile',
      `${quote(cell)} at ${squares[0]} is not a tile in the ${ruleset.name} set`,
      { squares },
    );
  });
}

function withBlanks(
  ruleset: Ruleset,
  letters: string[][],
  blanks: readonly Square[],
  rack: readonly string[],
): WordPosition {
  const onRack = rack.filter((tile) => tile === BLANK).length;
  if (blanks.length > 0 && blanks.length + onRack > ruleset.blanks) {
    const squares = blanks.map(squareName);
    const more = onRack > 0 ? ` and ${onRack} on the rack` : '';
    throw new GridwiseError(
      'too-many-tiles',
      `the board would need ${counted(blanks.length, 'blank')} (at ${squares.join(', ')})${more}, but the set has ${ruleset.blanks}`,
      { squares },
    );
  }
  for (const { row, column } of blanks)
    letters[row][column] = blankOf(ruleset, letters[row][column]);
  return buildPosition(ruleset, { board: letters, racks: [rack, []] });
}

/**
 * The position on a grid of letters, with this rack to move, and the squares taken as blanks. In a
 * grid of mixed case the rarer case marks them. Otherwise they are the last tiles, in reading
 * order, beyond the set's count of their letter.
 */
export function fromGrid(
  ruleset: Ruleset,
  cells: Grid<string>,
  rackText: string,
): { position: WordPosition; blanks: string[] } {
  const { alphabet } = tablesOf(ruleset);
  const letters = lettersOf(ruleset, cells);
  const rack = readTypedRack(ruleset, rackText);
  const squares = filledSquares(cells);
  const inCase = (pattern: RegExp): Square[] =>
    squares.filter(({ row, column }) => pattern.test(cells[row][column]));
  const lower = inCase(/^\p{Ll}/u);
  const upper = inCase(/^\p{Lu}/u);
  // Where case cannot tell, as in Hebrew, the blank form does.
  const marked = squares.filter(({ row, column }) => {
    const [cell, letter] = [cells[row][column], letters[row][column]];
    return cell === alphabet.blankOf(letter) && alphabet.upperCase(cell) !== letter;
  });
  let blanks = marked.length > 0 ? marked : lower.length <= upper.length ? lower : upper;
  if (blanks.length === 0) {
    const left = countsBeyond(ruleset, [rack]);
    blanks = squares.filter(({ row, column }) => left[alphabet.code(letters[row][column])]-- <= 0);
  }
  return { position: withBlanks(ruleset, letters, blanks, rack), blanks: blanks.map(squareName) };
}

/** A rack in either case, with any spaces or commas, and `?`, `_` or `*` for a blank. */
export function readTypedRack(ruleset: Ruleset, text: string): string[] {
  const speller = spellerFor(ruleset);
  const { alphabet } = tablesOf(ruleset);
  return text
    .split(/[\s,]+/)
    .flatMap((part) => alphabet.readRack(speller.normalize(part).replace(/[_*]/g, BLANK)));
}

/** Typed text as tiles, the longest first: `chorro` is CH, O, RR, O in Spanish. Other characters stay. */
export function splitTiles(ruleset: Ruleset, text: string): string[] {
  return tablesOf(ruleset).alphabet.split(spellerFor(ruleset).normalize(text));
}

/** The position's tiles on a `GameBoard`, with the ruleset's values. A blank scores 0. */
export function toGameBoard(ruleset: Ruleset, { board }: WordPosition): GameBoard {
  const result = new GameBoard(board[0].length, board.length);
  for (const { row, column } of filledSquares(board)) {
    const tile = board[row][column];
    const placed = new LetterTile(letterOf(ruleset, tile), faceValue(ruleset, [tile]));
    result.set_tile(column + 1, row + 1, placed);
  }
  return result;
}

/** The position on a `GameBoard`, with this rack to move. A tile that lost its value is a blank. */
export function fromGameBoard(ruleset: Ruleset, board: GameBoard, rack = ''): WordPosition {
  const tiles = makeGrid(board.height, board.width, ({ row, column }) =>
    board.get_tile(column + 1, row + 1),
  );
  const letters = lettersOf(
    ruleset,
    tiles.map((row) => row.map((tile) => tile?.get_letter() ?? '')),
  );
  const blanks = filledSquares(letters).filter(
    ({ row, column }) =>
      tiles[row][column]?.get_score() === 0 && faceValue(ruleset, [letters[row][column]]) > 0,
  );
  return withBlanks(ruleset, letters, blanks, readTypedRack(ruleset, rack));
}
