import { GridwiseError } from '../input/errors.js';
import type { Budget } from '../core/engine.js';
import { checkOptions } from '../input/options.js';
import type { Game } from '../core/game.js';
import { isIntegerIn } from '../core/squares.js';

/** Counts the move sequences of exactly `depth` plies. A finished game has no moves. A `signal` makes it throw. */
export function perft<Position, Move>(
  game: Game<Position, Move>,
  depth: number,
  position: Position = game.start(),
  options: Pick<Budget, 'signal'> = {},
): number {
  if (!isIntegerIn(depth, 0, Infinity)) {
    throw new GridwiseError('bad-depth', 'the depth must be a whole number, 0 or more');
  }
  const { signal } = checkOptions(options, ['signal']);
  function count(from: Position, plies: number): number {
    const moves = game.moves(from);
    if (plies === 1) return moves.length;
    if (signal?.aborted) throw new GridwiseError('stopped', 'the count was stopped before its end');
    return moves.reduce((sum, move) => sum + count(game.play(from, move), plies - 1), 0);
  }
  return depth === 0 ? 1 : count(position, depth);
}
