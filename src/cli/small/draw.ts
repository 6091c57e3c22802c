import {
  piecesLeft,
  SIDES,
  type LetterPosition,
  type SmallGame,
  type SmallMove,
  type SmallPosition,
} from '../../index.js';
import { familyOf, paintPieces, sceneLines, smallScene, tellSmallEnding } from '../../internal.js';
import { colors, TERMINAL } from '../output.js';

const paint = (pieces: string): string => paintPieces(pieces, TERMINAL);

function drawLegend(game: SmallGame, position: SmallPosition): string[] {
  if (familyOf(game.id) === 'pawns') return [`${paint('x')} moves down, ${paint('o')} moves up`];
  if (game.id !== 'quantik') return [`x plays ${paint('A B C D')}, o plays ${paint('a b c d')}`];
  return SIDES.map((side) => {
    const left = Object.entries(piecesLeft(position as LetterPosition, side))
      .flatMap(([letter, count]) => Array<string>(count).fill(letter))
      .join(' ');
    return `${side} has left: ${paint(side === 'x' ? left : left.toLowerCase())}`;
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
    ...sceneLines(smallScene(game, position, lastMove), TERMINAL),
    ...drawLegend(game, position),
    outcome ? colors.bold(tellSmallEnding(outcome, SIDES)) : turn,
  ];
}

export function moveHelpOf(id: string): string {
  return familyOf(id) === 'pawns'
    ? 'Type a move as two squares, such as a1a2.'
    : 'Type a move as a letter and a square, such as B@a1 or Ba1.';
}
