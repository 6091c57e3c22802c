import { GridwiseError } from '../../../input/errors.js';
import { parseSquare, squareName, type Grid, type Square } from '../../../core/squares.js';
import { tablesOf, type Ruleset, type Tables } from '../rules/ruleset.js';

/** No drawing of a board is longer, so a longer text is not read twice. */
const LONGEST_DRAWING = 100_000;
const COMMENT = /^[ \t]*#[ \t]+\p{L}{2}/u;
const PREMIUM_NAME = /^([DTQ2-4][LW]S?|[LW][2-4])$/i;

/** What the reader of a grid may assume, once it knows which board the grid is of. */
export class BoardShape {
  readonly #ruleset: Ruleset;
  readonly #tables: Tables;

  constructor(ruleset: Ruleset) {
    this.#ruleset = ruleset;
    this.#tables = tablesOf(ruleset);
  }

  /** `''` for a premium square's mark, a tile such as CH with no brackets, and else `undefined`. */
  readCell(text: string, square: Square): string | undefined {
    const { layout, start } = this.#ruleset;
    if (this.#tables.alphabet.has(text) && text !== '?') return text;
    const isSpecial =
      (layout.at(square.row)?.at(square.column) ?? '.') !== '.' || squareName(square) === start;
    const isMark = /^[^\p{L}?]{1,3}$/u.test(text) || PREMIUM_NAME.test(text);
    return isSpecial && isMark ? '' : undefined;
  }

  get columns(): number {
    return this.#tables.columns;
  }

  get rows(): number {
    return this.#tables.rows;
  }

  get start(): Square {
    return parseSquare(this.#ruleset.start) ?? { row: this.rows >> 1, column: this.columns >> 1 };
  }

  /** A ruled line too long to be a row, or a key to the marks. */
  isDecoration(line: string): boolean {
    const text = line.trim();
    const rule = /^[-+=_]+(?=\s|$)/.exec(text)?.[0] ?? '';
    return (
      rule.length > this.columns ||
      /^\|( ?:?-{3,}:? ?\|){2,}$/.test(text.slice(0, 1000)) ||
      /\dx (letter|word)\b/.test(text)
    );
  }

  /**
   * In a drawing `#` and `"` are marks like any other, where elsewhere they begin a comment or a
   * quoted cell, and the last play may be in parentheses. Gives what `read` makes of the text so
   * taken, if that is a whole board.
   */
  readDrawing<Read extends { readonly cells: Grid<string> }>(
    text: string,
    read: (plain: string) => Read,
  ): Read | undefined {
    if (text.length > LONGEST_DRAWING) return undefined;
    const plain = text
      .replace(/^.+$/gm, (line) => (COMMENT.test(line) ? line : line.replace(/[#"]/g, '*')))
      .replace(/\((\p{L}[^\s()]{0,8})\)/gu, ' $1 ');
    if (plain === text) return undefined;
    try {
      const grid = read(plain);
      const { rows, columns } = this.#tables;
      return grid.cells.length === rows && grid.cells[0].length === columns ? grid : undefined;
    } catch (error) {
      if (error instanceof GridwiseError) return undefined;
      throw error;
    }
  }
}
