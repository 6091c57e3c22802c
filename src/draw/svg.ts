// A board as SVG that needs nothing else: no script, no style sheet, and only the reader's own sans-serif font.
import { columnName, parseSquare, squareName, type Square } from '../core/squares.js';
import {
  faceValue,
  isBlocked,
  letterOf,
  premiumAt,
  type Ruleset,
} from '../games/words/rules/ruleset.js';
import { markup, type Markup } from '../input/markup.js';
import type { Scene } from './scene.js';

const CELL = 40;
/** For the coordinates, and on the other two sides. */
const MARGIN = 24;
const EDGE = 6;

const COLOURS = {
  paper: '#fbf8f1',
  ink: '#24211c',
  faint: '#6b6558',
  square: '#e9e3d3',
  blocked: '#57524a',
  tile: '#f3d9a0',
  fresh: '#ffc93c',
  mark: '#b3400f',
  won: '#a8dcae',
  x: '#1d5c96',
  o: '#b3400f',
  letter: ['', '', '#cfe4f2', '#92c2e6', '#a9dcb4'],
  word: ['', '', '#f6cfcb', '#ee9c92', '#d3b3e6'],
};

const cornerOf = ({ row, column }: Square): [number, number] => [
  MARGIN + column * CELL,
  MARGIN + row * CELL,
];

function label(
  x: number,
  y: number,
  size: number,
  fill: string,
  text: string | number,
  weight = 400,
): Markup {
  // The baseline is set by hand, since not every viewer can centre text.
  return markup`<text x="${x}" y="${Math.round(y + 0.35 * size)}" font-size="${size}" font-weight="${weight}" fill="${fill}">${text}</text>`;
}

function box(square: Square, fill: string, isMarked = false): Markup {
  const [x, y] = cornerOf(square);
  const stroke = isMarked && markup` stroke="${COLOURS.mark}" stroke-width="2.5"`;
  return markup`<rect x="${x + 1}" y="${y + 1}" width="${CELL - 2}" height="${CELL - 2}" rx="4" fill="${fill}"${stroke}/>`;
}

function wordSquare(ruleset: Ruleset, square: Square, tile: string, isFresh: boolean): Markup {
  const [x, y] = cornerOf(square).map((corner) => corner + CELL / 2);
  if (tile) {
    const letter = letterOf(ruleset, tile);
    const size = Math.round(24 / Math.max(1, 0.7 * letter.replace(/\p{M}/gu, '').length));
    const isBlank = letter !== tile;
    const corner = isBlank
      ? markup`<circle cx="${x}" cy="${y}" r="15" fill="none" stroke="${COLOURS.ink}"/>`
      : label(x + 12, y + 12, 10, COLOURS.ink, faceValue(ruleset, [tile]));
    return markup`${box(square, isFresh ? COLOURS.fresh : COLOURS.tile, isFresh)}${label(isBlank ? x : x - 2, y, size, COLOURS.ink, letter, 700)}${corner}`;
  }
  if (isBlocked(ruleset, square)) return box(square, COLOURS.blocked);
  const { letter, word } = premiumAt(ruleset, square);
  const sign = word > 1 ? `${word}W` : letter > 1 && `${letter}L`;
  const mark =
    squareName(square) === ruleset.start
      ? markup`<circle cx="${x}" cy="${y}" r="6" fill="${COLOURS.faint}"/>`
      : sign && label(x, y, 12, COLOURS.ink, sign);
  return markup`${box(square, COLOURS.word[word] || COLOURS.letter[letter] || COLOURS.square)}${mark}`;
}

/** x's pieces are filled and o's are rings, so that colour is spare. */
function smallSquare(
  { winning, hasRegions }: Scene,
  square: Square,
  piece: string,
  isFresh: boolean,
): Markup {
  const [x, y] = cornerOf(square).map((corner) => corner + CELL / 2);
  const isX = /[xA-D]/.test(piece);
  const disc = markup`<circle cx="${x}" cy="${y}" r="14" fill="${isX ? COLOURS.x : COLOURS.paper}" stroke="${isX ? COLOURS.x : COLOURS.o}" stroke-width="3"/>`;
  const text = label(x, y - Number(!hasRegions), 17, isX ? COLOURS.paper : COLOURS.o, piece, 700);
  const fill = winning.includes(squareName(square))
    ? COLOURS.won
    : isFresh
      ? COLOURS.fresh
      : COLOURS.square;
  return markup`${box(square, fill, isFresh)}${piece !== '' && [disc, text]}`;
}

function describe({ board, fresh }: Scene): string {
  const pieces = board.flatMap((cells, row) =>
    cells.flatMap((cell, column) => (cell ? `${cell} at ${squareName({ row, column })}` : [])),
  );
  return `A board of ${board.length} by ${board[0].length}: ${pieces.join(', ') || 'empty'}.${fresh.length > 0 ? ` Marked: ${fresh.join(', ')}.` : ''}`;
}

export function sceneSvg(scene: Scene): Markup {
  const { board, fresh, from, ruleset, hasRegions } = scene;
  const [right, bottom] = cornerOf({ row: board.length, column: board[0].length });
  const squares = board.flatMap((cells, row) =>
    cells.map((cell, column) => {
      const isFresh = fresh.includes(squareName({ row, column }));
      return ruleset
        ? wordSquare(ruleset, { row, column }, cell, isFresh)
        : smallSquare(scene, { row, column }, cell, isFresh);
    }),
  );
  const middleOf = (index: number): number => MARGIN + (index + 0.5) * CELL;
  const nameOf = (column: number): string =>
    ruleset ? columnName(column).toUpperCase() : columnName(column);
  const coordinates = [
    board[0].map((_, column) =>
      label(middleOf(column), MARGIN / 2, 13, COLOURS.faint, nameOf(column)),
    ),
    board.map((_, row) => label(MARGIN / 2, middleOf(row), 13, COLOURS.faint, row + 1)),
  ];
  const walls =
    hasRegions &&
    markup`<path d="M${middleOf(1.5)} ${MARGIN}V${bottom}M${MARGIN} ${middleOf(1.5)}H${right}" stroke="${COLOURS.ink}" stroke-width="2"/>`;
  const origin = parseSquare(from ?? '');
  const trace =
    origin &&
    markup`<circle cx="${middleOf(origin.column)}" cy="${middleOf(origin.row)}" r="14" fill="none" stroke="${COLOURS.mark}" stroke-width="2" stroke-dasharray="4 4"/>`;
  const [width, height] = [right + EDGE, bottom + EDGE];
  const scale = ruleset ? 1 : 2;
  return markup`<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${scale * width}" height="${scale * height}" viewBox="0 0 ${width} ${height}" font-family="sans-serif" text-anchor="middle"><title>${describe(scene)}</title><rect width="${width}" height="${height}" rx="8" fill="${COLOURS.paper}"/>${coordinates}${squares}${walls}${trace}</svg>`;
}
