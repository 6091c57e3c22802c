import { checkLevel, type Budget, type Engine, type Level } from '../core/engine.js';
import { gameOver, throwIfViolated } from '../core/violations.js';
import type { Game } from '../core/game.js';
import { deriveSeed, randomIndexes } from '../core/random.js';
import { checkOptions } from '../input/options.js';

/**
 * The computer's move. It depends on the mover's view, the level and the seed, and on nothing
 * else, so it is the same after an undo, a resumed game or on another thread. At a `signal` it
 * gives the best move so far.
 */
export function chooseMove<Position, Move>(
  game: Game<Position, Move>,
  engine: Pick<Engine<Position, Move>, 'candidates'>,
  position: Position,
  options: { readonly level: Level; readonly seed?: number } & Pick<Budget, 'signal'>,
): Move {
  const { level, seed = 0, signal } = checkOptions(options, ['level', 'seed', 'signal']);
  const view = game.view(position, game.turn(position));
  const moves = engine.candidates(view, checkLevel(level), seed, signal);
  if (moves.length === 0) throwIfViolated(gameOver());
  if (moves.length === 1) return moves[0];
  const nextIndex = randomIndexes(deriveSeed(seed, game.notation.formatPosition(view)));
  return moves[nextIndex(moves.length)];
}
