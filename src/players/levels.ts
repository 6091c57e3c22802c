import { LEVELS, type Engine, type Level } from '../core/engine.js';
import { gameOver, GridwiseError, throwIfViolated } from '../core/errors.js';
import type { Game } from '../core/game.js';
import { deriveSeed, randomIndexes } from '../core/random.js';
import { quote } from '../core/text.js';

export function isLevel(text: string): text is Level {
  return LEVELS.includes(text as Level);
}

export function checkLevel(text: string): Level {
  if (isLevel(text)) return text;
  throw new GridwiseError(
    'bad-level',
    `${quote(text)} is not a level; choose from ${LEVELS.join(', ')}`,
  );
}

/**
 * The computer's move. It depends on the mover's view, the level and the seed, and on nothing
 * else, so it is the same after an undo, a resumed game or on another thread.
 */
export function chooseMove<Position, Move>(
  game: Game<Position, Move>,
  engine: Engine<Position, Move>,
  position: Position,
  { level, seed = 0 }: { readonly level: Level; readonly seed?: number },
): Move {
  const view = game.view(position, game.turn(position));
  const moves = engine.candidates(view, checkLevel(level));
  if (moves.length === 0) throwIfViolated(gameOver());
  if (moves.length === 1) return moves[0];
  const nextIndex = randomIndexes(deriveSeed(seed, game.notation.formatPosition(view)));
  return moves[nextIndex(moves.length)];
}
