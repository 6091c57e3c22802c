import { GridwiseError, type Violation } from '../input/errors.js';
import { squareName, type Square } from './squares.js';

export function violation(code: string, message: string, ...squares: Square[]): Violation {
  return { code, message, squares: squares.map(squareName) };
}

export function gameOver(): Violation {
  return violation('game-over', 'the game is over');
}

/** For what a caller without types may pass as a move, such as its text or a rating of it. */
export function notAMove(): Violation {
  return violation(
    'bad-move',
    "that is not a move of this game; a move's text goes through notation.parseMove",
  );
}

export function throwIfViolated(fault: Violation | undefined): void {
  if (fault)
    throw new GridwiseError(fault.code, fault.message, {
      squares: fault.squares,
      facts: fault.facts,
    });
}
