import { squareName } from '../core/squares.js';
import type { Hint } from '../core/telling.js';
import type { SmallGame, SmallMove } from './small-games.js';
import type { SmallPosition } from './small/small-game.js';

/** Leads up to a move: where to look, which piece, and then the move. */
export function smallHints(game: SmallGame, position: SmallPosition, move: SmallMove): Hint[] {
  const text = `Play ${game.notation.formatMove(move, position)}.`;
  if (move === 'pass') return [{ text, squares: [] }];
  const { row } = 'to' in move ? move.to : move;
  const squares = position.board[row].map((_, column) => squareName({ row, column }));
  if (!('to' in move))
    return [
      { text: `Look at row ${row + 1}.`, squares },
      { text: `Use the letter ${move.letter}.`, squares, tiles: [move.letter] },
      { text, squares: [squareName(move)], tiles: [move.letter] },
    ];
  const from = squareName(move.from);
  return [
    { text: `Look for a move into row ${row + 1}.`, squares },
    { text: `Move the pawn at ${from}.`, squares: [from] },
    { text, squares: [from, squareName(move.to)] },
  ];
}
