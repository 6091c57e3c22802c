import Papa from 'papaparse';
import { GridwiseError } from '../../../input/errors.js';
import type { Line } from '../../../input/lines.js';

/** How a grid's squares are split. `''` means that they stand side by side. */
export type Delimiter = ',' | ';' | '|' | '\t' | ' ' | '';

/** One square as it is written: a bracketed tile, or a character with its accents. */
const SQUARE = /\[[^[\]]*\]|.\p{M}*/gsu;

/** At most `most` squares, so that a huge line costs nothing. */
export function squaresIn(text: string, most: number): string[] {
  const squares: string[] = [];
  for (const [square] of text.matchAll(SQUARE)) if (squares.push(square) === most) break;
  return squares;
}

export function isOneSquare(text: string): boolean {
  return text.length < 2 || squaresIn(text, 2).length === 1;
}

function unquoted(text: string): string {
  return /^"[^"]*"$/.test(text) ? text.slice(1, -1) : text;
}

/** The delimiter of these rows. Pass no line that may be a title: a title holds any character. */
export function findDelimiter(rows: readonly Line[]): Delimiter {
  const texts = rows.map(({ text }) => text);
  for (const text of texts) {
    const mark = /[,;|]/.exec(text)?.[0];
    if (mark === ',' || mark === ';' || mark === '|') return mark;
  }
  const trimmed = texts.map((text) => text.trim());
  // Tabs that only stand at the ends of longer text are padding or indentation.
  const tabsSplit =
    trimmed.some((text) => text.includes('\t')) ||
    (texts.some((text) => text.includes('\t')) &&
      trimmed.every((text) => isOneSquare(unquoted(text))));
  if (tabsSplit) return '\t';
  return trimmed.some((text) => /\s/.test(text)) ? ' ' : '';
}

/** The fields of one line, unquoted but with their padding. Stops soon after `most`. */
export function splitFields({ number, text }: Line, delimiter: Delimiter, most: number): string[] {
  if (delimiter === '') return squaresIn(unquoted(text.trim()), most + 1);
  const tight = delimiter === '\t' ? text : text.trim();
  const row = delimiter === ' ' ? unquoted(tight).replace(/\s+/g, ' ') : tight;
  const head = row.split(delimiter, most + 1).join(delimiter);
  const { data, errors } = Papa.parse<string[]>(head, { delimiter, newline: '\n' });
  if (errors.length > 0) {
    throw new GridwiseError('bad-quotes', 'a quoted cell is not closed properly', { line: number });
  }
  // A quote after padding, as in `a, "b"`, is plain text to a CSV parser.
  return (data.at(0) ?? ['']).map((field) =>
    field.includes('"') ? unquoted(field.trim()) : field,
  );
}
