import { squareName, type Square } from '../../index.js';
import { printable } from '../../input/text.js';
import {
  faceValue,
  formatTiles,
  type Lexicon,
  type PlacedTile,
  type Ruleset,
  type WordPosition,
} from '../../words.js';
import { drawGrid } from '../draw-grid.js';
import { colors } from '../output.js';

/** By layout mark. The signs are not letters, so they cannot be taken for tiles without colour. */
const PREMIUMS = new Map([
  ['d', { sign: "'", name: '2x letter', paint: colors.cyan }],
  ['t', { sign: '"', name: '3x letter', paint: colors.blue }],
  ['q', { sign: '^', name: '4x letter', paint: colors.green }],
  ['D', { sign: '-', name: '2x word', paint: colors.magenta }],
  ['T', { sign: '=', name: '3x word', paint: colors.red }],
  ['Q', { sign: '~', name: '4x word', paint: colors.green }],
  ['#', { sign: '#', name: 'blocked', paint: colors.dim }],
]);

/** The board and its legend. The `fresh` tiles are in parentheses, whether or not they are on it yet. */
export function drawBoard(
  ruleset: Ruleset,
  board: WordPosition['board'],
  fresh: readonly PlacedTile[] = [],
): string[] {
  const freshAt = ({ row, column }: Square): string | undefined =>
    fresh.find((tile) => tile.row === row && tile.column === column)?.tile;
  const premiumAt = ({ row, column }: Square): ReturnType<typeof PREMIUMS.get> =>
    PREMIUMS.get(ruleset.layout[row][column]);
  const cells = board.map((tiles, row) =>
    tiles.map((tile, column) => {
      const square = { row, column };
      const sign = squareName(square) === ruleset.start ? '*' : (premiumAt(square)?.sign ?? '.');
      const added = freshAt(square);
      return added ? `(${added})` : ` ${tile || sign} `;
    }),
  );
  const paint = (text: string, square: Square): string => {
    if (freshAt(square)) return colors.bold(colors.yellow(text));
    if (board[square.row][square.column]) return colors.bold(text);
    return (premiumAt(square)?.paint ?? colors.dim)(text);
  };
  const legend = [...PREMIUMS]
    .filter(([mark]) => ruleset.layout.some((marks) => marks.includes(mark)))
    .map(([, premium]) => `${premium.paint(premium.sign)} ${premium.name}`);
  return [
    ...drawGrid(cells, { paint, head: (name) => ` ${name.toUpperCase()} `, gap: '' }),
    `     ${legend.join('  ')}`.trimEnd(),
  ];
}

/** Each tile with its value, such as `Q:10`. */
export function drawRack(ruleset: Ruleset, rack: readonly string[]): string {
  return rack
    .map((tile) => colors.bold(formatTiles([tile])) + colors.dim(`:${faceValue(ruleset, [tile])}`))
    .join('  ');
}

export function describeLookUp(lexicon: Lexicon, word: string): string {
  return `${printable(lexicon.upperCase(word))} is ${lexicon.has(word) ? '' : 'not '}in the word list.`;
}

export function signed(points: number): string {
  return points < 0 ? String(points) : `+${points}`;
}
