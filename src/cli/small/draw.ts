import {
  piecesLeft,
  SIDES,
  squareName,
  type LetterPosition,
  type Side,
  type SmallGame,
  type SmallMove,
  type SmallPosition,
} from '../../index.js';
import { familyOf, tellSmallEnding } from '../../internal.js';
import { columnName } from '../draw-grid.js';
import { colors } from '../output.js';

const REGION = 2;
const CELL_WIDTH = 3;

function hasRegions(game: SmallGame): boolean {
  return familyOf(game.id) === 'letters';
}

function inColorOf(side: Side, text: string): string {
  return colors.bold(side === 'x' ? colors.cyan(text) : colors.yellow(text));
}

function drawPiece(cell: string): string {
  if (!cell) return colors.dim('.');
  return inColorOf(/[xA-D]/.test(cell) ? 'x' : 'o', cell);
}

function landingSquare(move: SmallMove | undefined): string | undefined {
  if (!move || move === 'pass') return undefined;
  return squareName('to' in move ? move.to : move);
}

function inBlocks<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: items.length / size }, (_, block) =>
    items.slice(block * size, (block + 1) * size),
  );
}

/** The last move is in (parentheses) and the winning squares in [brackets], so colour is spare. */
function drawBoard(game: SmallGame, position: SmallPosition, lastMove?: SmallMove): string[] {
  const { board } = position;
  const winning = game.outcome(position)?.squares ?? [];
  const blockWidth = hasRegions(game) ? REGION : board[0].length;
  const blockHeight = hasRegions(game) ? REGION : board.length;
  const across = (cells: readonly string[], wall: string): string =>
    inBlocks(cells, blockWidth)
      .map((block) => block.join(''))
      .join(wall);
  const dashes = board[0].map(() => '─'.repeat(CELL_WIDTH));
  const rule = ([left, middle, right]: string): string =>
    `   ${left}${across(dashes, middle)}${right}`;

  const rows = board.map((cells, row) => {
    const drawn = cells.map((cell, column) => {
      const square = squareName({ row, column });
      if (winning.includes(square)) return `[${drawPiece(cell)}]`;
      return square === landingSquare(lastMove) ? `(${drawPiece(cell)})` : ` ${drawPiece(cell)} `;
    });
    return ` ${row + 1} │${across(drawn, '│')}│`;
  });
  const heads = board[0].map((_, column) => ` ${columnName(column)} `);
  return [
    `    ${across(heads, ' ')}`.trimEnd(),
    ...inBlocks(rows, blockHeight).flatMap((block, index) => [
      rule(index === 0 ? '┌┬┐' : '├┼┤'),
      ...block,
    ]),
    rule('└┴┘'),
  ];
}

function drawLegend(game: SmallGame, position: SmallPosition): string[] {
  if (!hasRegions(game)) return [`${drawPiece('x')} moves down, ${drawPiece('o')} moves up`];
  if (game.id !== 'quantik') {
    return [`x plays ${inColorOf('x', 'A B C D')}, o plays ${inColorOf('o', 'a b c d')}`];
  }
  return SIDES.map((side) => {
    const left = Object.entries(piecesLeft(position as LetterPosition, side))
      .flatMap(([letter, count]) => Array<string>(count).fill(letter))
      .join(' ');
    return `${side} has left: ${inColorOf(side, side === 'x' ? left : left.toLowerCase())}`;
  });
}

/** The board, its legend, and whose turn it is or how the game ended. */
export function drawPosition(
  game: SmallGame,
  position: SmallPosition,
  lastMove?: SmallMove,
  outcome = game.outcome(position),
): string[] {
  const turn = game.moves(position).includes('pass')
    ? `${position.side} has no legal move, and must pass.`
    : `${position.side} to move.`;
  return [
    ...drawBoard(game, position, lastMove),
    ...drawLegend(game, position),
    outcome ? colors.bold(tellSmallEnding(outcome, SIDES)) : turn,
  ];
}
