// A board as lines of text. The last move is in (parentheses) and the winning squares in [brackets].
import { columnName, squareName, type Square } from '../core/squares.js';
import type { Ruleset } from '../games/words/rules/ruleset.js';
import type { Scene } from './scene.js';
import { drawGrid } from './text-grid.js';
import type { Colour, TextStyle } from './text-style.js';

const REGION = 2;
const CELL_WIDTH = 3;

/** By layout mark. The signs are not letters, so they cannot be taken for tiles without colour. */
const PREMIUMS = new Map<string, { sign: string; name: string; colour: Colour }>([
  ['d', { sign: "'", name: '2x letter', colour: 'cyan' }],
  ['t', { sign: '"', name: '3x letter', colour: 'blue' }],
  ['q', { sign: '^', name: '4x letter', colour: 'green' }],
  ['D', { sign: '-', name: '2x word', colour: 'magenta' }],
  ['T', { sign: '=', name: '3x word', colour: 'red' }],
  ['Q', { sign: '~', name: '4x word', colour: 'green' }],
  ['#', { sign: '#', name: 'blocked', colour: 'dim' }],
]);

/** Pieces of a small game, in the colour of their side. */
export function paintPieces(pieces: string, { paint }: TextStyle): string {
  return paint('bold', paint(/[xA-D]/.test(pieces) ? 'cyan' : 'yellow', pieces));
}

function inBlocks<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: items.length / size }, (_, block) =>
    items.slice(block * size, (block + 1) * size),
  );
}

function smallLines({ board, fresh, winning, hasRegions }: Scene, style: TextStyle): string[] {
  const across = (cells: readonly string[], wall: string): string =>
    inBlocks(cells, hasRegions ? REGION : board[0].length)
      .map((block) => block.join(''))
      .join(wall);
  const dashes = board[0].map(() => '─'.repeat(CELL_WIDTH));
  const rule = ([left, middle, right]: string): string =>
    `   ${left}${across(dashes, middle)}${right}`;
  const rows = board.map((cells, row) => {
    const drawn = cells.map((cell, column) => {
      const square = squareName({ row, column });
      const piece = cell ? paintPieces(cell, style) : style.paint('dim', '.');
      if (winning.includes(square)) return `[${piece}]`;
      return fresh.includes(square) ? `(${piece})` : ` ${piece} `;
    });
    return ` ${row + 1} │${across(drawn, '│')}│`;
  });
  const heads = board[0].map((_, column) => ` ${columnName(column)} `);
  return [
    `    ${across(heads, ' ')}`.trimEnd(),
    ...inBlocks(rows, hasRegions ? REGION : board.length).flatMap((block, index) => [
      rule(index === 0 ? '┌┬┐' : '├┼┤'),
      ...block,
    ]),
    rule('└┴┘'),
  ];
}

function wordLines(
  { board, fresh }: Scene,
  { layout, start }: Ruleset,
  style: TextStyle,
): string[] {
  const premiumAt = ({ row, column }: Square): ReturnType<typeof PREMIUMS.get> =>
    PREMIUMS.get(layout[row][column]);
  const cells = board.map((tiles, row) =>
    tiles.map((tile, column) => {
      const name = squareName({ row, column });
      const sign = name === start ? '*' : (premiumAt({ row, column })?.sign ?? '.');
      return fresh.includes(name) ? `(${tile})` : ` ${tile || sign} `;
    }),
  );
  const paint = (text: string, square: Square): string => {
    if (fresh.includes(squareName(square))) return style.paint('bold', style.paint('yellow', text));
    return style.paint(
      board[square.row][square.column] ? 'bold' : (premiumAt(square)?.colour ?? 'dim'),
      text,
    );
  };
  const legend = [...PREMIUMS]
    .filter(([mark]) => layout.some((marks) => marks.includes(mark)))
    .map(([, { sign, name, colour }]) => `${style.paint(colour, sign)} ${name}`);
  return [
    ...drawGrid(cells, style, { paint, head: (name) => ` ${name.toUpperCase()} `, gap: '' }),
    `     ${legend.join('  ')}`.trimEnd(),
  ];
}

export function sceneLines(scene: Scene, style: TextStyle): string[] {
  return scene.ruleset ? wordLines(scene, scene.ruleset, style) : smallLines(scene, style);
}
