import { GridwiseError } from '../../input/errors.js';
import { squareName, type Grid } from '../../core/squares.js';
import { counted, quote } from '../../input/text.js';
import { isSide, type Side } from './sides.js';

/** `xxx/.../ooo x`: the rows from the top, then the side to move. */
export function formatBoard(board: Grid<string>, side: Side): string {
  return `${board.map((row) => row.map((cell) => cell || '.').join('')).join('/')} ${side}`;
}

/** Reads what `formatBoard` writes. `pieces` maps each character to its piece. */
export function parseBoard<Piece extends string>(
  text: string,
  pieces: ReadonlyMap<string, Piece>,
  example: string,
): { board: Grid<Piece | ''>; side: Side | undefined } {
  const fields = text
    .trim()
    .split('/')
    .map((row) => row.trim())
    .join('/')
    .split(/\s+/);
  if (fields.length > 2 || !fields[0].includes('/')) {
    throw new GridwiseError(
      'bad-position',
      `${quote(text)} is not a position; write its rows and the side to move, as in "${example}"`,
    );
  }
  const side = fields.at(1)?.toLowerCase();
  if (side !== undefined && !isSide(side)) {
    throw new GridwiseError('bad-side', `the side to move must be x or o, not ${quote(side)}`);
  }
  const board = fields[0].split('/').map((characters, row) =>
    Array.from(characters, (character, column) => {
      const cell = character === '.' ? '' : pieces.get(character);
      if (cell !== undefined) return cell;
      const square = squareName({ row, column });
      const allowed = [...new Set(pieces.values())].join(' ');
      throw new GridwiseError(
        'bad-character',
        `${quote(character)} at ${square} is not a piece; use ${allowed}, or . for an empty square`,
        { squares: [square] },
      );
    }),
  );
  const uneven = board.findIndex((row) => row.length !== board[0].length);
  if (uneven >= 0) {
    throw new GridwiseError(
      'bad-shape',
      `row ${uneven + 1} has ${counted(board[uneven].length, 'square')}, but row 1 has ${board[0].length}`,
    );
  }
  return { board, side };
}
