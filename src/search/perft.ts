import { GridwiseError } from '../input/errors.js';
import type { Game } from '../core/game.js';
import { isIntegerIn } from '../core/squares.js';

/** Counts the move sequences of exactly `depth` plies. A finished game has no moves. */
export function perft<Position, Move>(
  game: Game<Position, Move>,
  depth: number,
  position: Position = game.start(),
): number {
  if (!isIntegerIn(depth, 0, Infinity)) {
    throw new GridwiseError('bad-depth', 'the depth must be a whole number, 0 or more');
  }
  if (depth === 0) return 1;
  const moves = game.moves(position);
  if (depth === 1) return moves.length;
  let count = 0;
  for (const move of moves) count += perft(game, depth - 1, game.play(position, move));
  return count;
}
