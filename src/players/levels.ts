import { checkLevel, type Engine, type Level } from '../core/engine.js';
import { gameOver, throwIfViolated } from '../core/violations.js';
import type { Game } from '../core/game.js';
import { deriveSeed, randomIndexes } from '../core/random.js';
import { checkOptions } from '../input/options.js';

/**
 * The computer's move. It depends on the mover's view, the level and the seed, and on nothing
 * else, so it is the same after an undo, a resumed game or on another thread.
 */
export function chooseMove<Position, Move>(
  game: Game<Position, Move>,
  engine: Engine<Position, Move>,
  position: Position,
  options: { readonly level: Level; readonly seed?: number },
): Move {
  const { level, seed = 0 } = checkOptions(options, ['level', 'seed']);
  const view = game.view(position, game.turn(position));
  const moves = engine.candidates(view, checkLevel(level), seed);
  if (moves.length === 0) throwIfViolated(gameOver());
  if (moves.length === 1) return moves[0];
  const nextIndex = randomIndexes(deriveSeed(seed, game.notation.formatPosition(view)));
  return moves[nextIndex(moves.length)];
}
