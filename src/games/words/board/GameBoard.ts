import { readBoardJson, writeBoardJson, type BoardJson } from '../../../core/board-json.js';
import { INSPECT, inspected } from '../../../core/inspect.js';
import { gridToString, isIntegerIn, makeGrid } from '../../../core/squares.js';
import { bracketed } from './letters.js';
import { LetterTile } from './LetterTile.js';
import { tileWords, topScoring } from './tile-words.js';

export const LONGEST_SIDE = 1000;

function checkRange(name: string, value: unknown, most: number): void {
  if (isIntegerIn(value, 1, most)) return;
  const given = typeof value === 'number' ? `, not ${value}` : '';
  throw new RangeError(`${name} must be an integer from 1 to ${most}${given}`);
}

/** A `GameBoard` as it is stored. */
export interface GameBoardJson extends BoardJson {
  readonly width: number;
  readonly height: number;
  readonly tiles: readonly {
    readonly x: number;
    readonly y: number;
    readonly letter: string;
    readonly score: number;
  }[];
}

/** A board of letter tiles. Squares count from (1, 1) at the top left; x is the column. */
export class GameBoard {
  readonly #tiles: (LetterTile | undefined)[][];
  #placed = 0;

  /** Each from 1 to 1,000. */
  constructor(width: number, height: number) {
    checkRange('width', width, LONGEST_SIDE);
    checkRange('height', height, LONGEST_SIDE);
    this.#tiles = makeGrid<LetterTile | undefined>(height, width, () => undefined);
  }

  /** Restores what `toJSON` gave, or the text of that. */
  static from_json(value: unknown): GameBoard {
    return readBoardJson(value, 'GameBoard', ({ width, height, tiles }: GameBoardJson) => {
      const board = new GameBoard(width, height);
      if (!Array.isArray(tiles satisfies object)) throw new TypeError('tiles must be an array');
      for (const { x, y, letter, score } of tiles)
        board.set_tile(x, y, new LetterTile(letter, score));
      return board;
    });
  }

  get width(): number {
    return this.#tiles[0].length;
  }

  get height(): number {
    return this.#tiles.length;
  }

  /** Places the tile, replacing any that is there. */
  set_tile(x: number, y: number, tile: LetterTile): void {
    const replaced = this.get_tile(x, y);
    if (!(tile instanceof LetterTile)) throw new TypeError('the tile must be a LetterTile');
    this.#tiles[y - 1][x - 1] = tile;
    if (!replaced) this.#placed++;
  }

  get_tile(x: number, y: number): LetterTile | undefined {
    checkRange('x', x, this.width);
    checkRange('y', y, this.height);
    return this.#tiles[y - 1][x - 1];
  }

  /** Empties the square, and returns the tile that was on it. */
  remove_tile(x: number, y: number): LetterTile | undefined {
    const tile = this.get_tile(x, y);
    this.#tiles[y - 1][x - 1] = undefined;
    if (tile) this.#placed--;
    return tile;
  }

  /** Every unbroken run of two or more tiles, across or down, in order of code points. */
  get_words(): string[] {
    return tileWords(this.#tiles).map(({ text }) => text);
  }

  /** The words with the highest sum of tile scores, in the same order. */
  top_scoring_words(): string[] {
    return topScoring(tileWords(this.#tiles)).map(({ text }) => text);
  }

  /** How many tiles are on the board now. */
  letters_placed(): number {
    return this.#placed;
  }

  /** What `JSON.stringify` writes, and `from_json` restores. */
  toJSON(): GameBoardJson {
    const tiles = this.#tiles.flatMap((row, y) =>
      row.flatMap((tile, x) =>
        tile ? { x: x + 1, y: y + 1, letter: tile.letter, score: tile.get_score() } : [],
      ),
    );
    return writeBoardJson('GameBoard', { width: this.width, height: this.height, tiles });
  }

  /** A tile of several letters is written in brackets. */
  toString(): string {
    return gridToString(
      this.#tiles.map((row) => row.map((tile) => bracketed(tile?.get_letter() ?? ''))),
    );
  }

  /** @internal */
  [INSPECT](): string {
    return inspected(`GameBoard (${this.width} wide, ${this.height} high)`, this.toString());
  }

  print_board(): void {
    console.log(this.toString());
  }
}
