// A board in a frame, as Quackle prints it. Its squares are told by their places, so an empty one may
// be a space.
import { GridwiseError } from '../../../input/errors.js';
import type { Line } from '../../../input/lines.js';

/** The left side of the frame may have gone with the row's label. After the right side any text may stand. */
const FRAMED = /^(?:\s*\|)?([^|]{2,200})\|[^|]*$/;

function byPlace(row: string, columns: number): string[] | undefined {
  const pitch = Math.max(1, Math.round(row.length / columns));
  if (Math.abs(row.length - pitch * columns) > 1 || row.slice(pitch * columns).trim())
    return undefined;
  return Array.from({ length: columns }, (_, at) => row.slice(at * pitch, (at + 1) * pitch));
}

/** The rows with tabs between their squares, if they are framed and have nothing else between them. */
export function withTabsInFrame(lines: readonly Line[], columns: number): Line[] | undefined {
  // Here a quote is a premium square's mark.
  const rows = lines.flatMap(({ text }) => FRAMED.exec(text)?.[1].replaceAll('"', '*') ?? []);
  if (columns < 3 || rows.length === 0 || rows.length < lines.length) return undefined;
  const split = rows.map((row) => row.trim().split(/\s+/));
  const isFull = split.every((squares) => squares.length === columns);
  let offset: number | undefined;
  const isInLine = (square: string): boolean =>
    !square.trim() || square.search(/\S/) === (offset ??= square.search(/\S/));
  return lines.map(({ number }, index) => {
    const row = rows[index];
    const squares = isFull ? split[index] : byPlace(row, columns);
    if (squares && (isFull || (row.length === rows[0].length && squares.every(isInLine))))
      return { number, text: squares.map((square) => square.trim() || '.').join('\t') };
    throw new GridwiseError(
      'uneven-rows',
      `this row's squares do not stand in ${columns} even columns, so its spaces cannot be counted`,
      { line: number },
    );
  });
}
