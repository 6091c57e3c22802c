// The two ways to name the square and the direction of a play.
import { columnName, parseSquare, squareName, type Square } from '../../../../core/squares.js';
import { GridwiseError } from '../../../../input/errors.js';
import { quote } from '../../../../input/text.js';
import type { Direction } from '../../board/runs.js';
import { parseCoordinate } from '../../notation/coordinate.js';

/**
 * The row comes first in a play across, and the column in a play down. In `english` a row has a
 * number, so `8D` runs across. In `french` it has a letter, so the same play is `H4`.
 */
export type SheetNotation = 'english' | 'french';

export function checkNotation(notation: unknown): SheetNotation {
  if (notation === 'english' || notation === 'french') return notation;
  throw new GridwiseError(
    'bad-option',
    `${quote(String(notation))} is not a notation; choose english or french`,
  );
}

function mirrored({ row, column }: Square): Square {
  return { row: column, column: row };
}

export function coordinateOf(start: Square, direction: Direction, notation: SheetNotation): string {
  const { row, column } = notation === 'french' ? mirrored(start) : start;
  const [letter, number] = [columnName(column).toUpperCase(), String(row + 1)];
  return (direction === 'across') === (notation === 'french') ? letter + number : number + letter;
}

/** A move's text as the rest of the library reads it. */
export function inEnglish(move: string, notation: SheetNotation): string {
  if (notation === 'english') return move;
  return move.replace(/^\S+/, (head) => {
    const place = parseCoordinate(head);
    if (!place) return head;
    const { start, direction } = place;
    if (start.row < 0 || columnName(start.row).length > 1)
      throw new GridwiseError('off-board', `${quote(head)} is not on the board`);
    return coordinateOf(mirrored(start), direction === 'across' ? 'down' : 'across', 'english');
  });
}

/** A refusal's message, with its squares named as the sheet names them. */
export function messageIn({ message, squares }: GridwiseError, notation: SheetNotation): string {
  if (notation === 'english') return message;
  return message.replace(/\b[a-z]\d{1,2}\b/g, (name) => {
    const square = squares.includes(name) ? parseSquare(name) : undefined;
    return square ? squareName(mirrored(square)) : name;
  });
}
