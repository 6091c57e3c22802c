import { GridwiseError } from '../../input/errors.js';

/** A side in a small game. x has seat 0 and moves first. */
export type Side = 'x' | 'o';

export type GameState = 'X_WON' | 'O_WON' | 'DRAW' | 'UNFINISHED';

/** By seat. */
export const SIDES: readonly Side[] = Object.freeze(['x', 'o']);

export function isSide(value: unknown): value is Side {
  return value === 'x' || value === 'o';
}

export function opponent(side: Side): Side {
  return side === 'x' ? 'o' : 'x';
}

export function wonBy(side: Side): GameState {
  return side === 'x' ? 'X_WON' : 'O_WON';
}

/** Notation tells who won by the side to move, so that side cannot be the winner. */
export function checkSideToMove(side: Side, state: GameState): void {
  if (!isSide(side)) throw new GridwiseError('bad-side', "the side to move must be 'x' or 'o'");
  if (state === wonBy(side)) {
    throw new GridwiseError(
      'winner-to-move',
      `side ${side} has won, so the side to move must be ${opponent(side)}`,
    );
  }
}
