import type { Game } from '../core/game.js';
import { scoreBefore, thresholdAfter, WIN } from './score.js';

/** See `Kernel.nullWindowSearch`. */
export type NullWindowSearch<Position> = (position: Position, threshold: number) => number;

/** The score of a finished game for the seat whose turn it would be. */
export function finalScore<Position, Move>(
  game: Game<Position, Move>,
  position: Position,
): number | undefined {
  const outcome = game.outcome(position);
  if (!outcome) return undefined;
  if (outcome.winner === null) return 0;
  return outcome.winner === game.turn(position) ? WIN : -WIN;
}

/** A null-window search of one move, scored for its player, who in some games is then to move again. */
export function searchMove<Position>(
  search: NullWindowSearch<Position>,
  next: Position,
  movesAgain: boolean,
  threshold: number,
): number {
  if (!movesAgain) return scoreBefore(search(next, thresholdAfter(threshold)));
  const score = search(next, threshold + Math.sign(threshold));
  return score - Math.sign(score);
}

/** Move ordering: the legal moves, highest `priority` first. */
export function orderedMoves<Position, Move>(
  game: Game<Position, Move>,
  position: Position,
): readonly Move[] {
  const moves = game.moves(position);
  if (!game.priority) return moves;
  return moves
    .map((move) => ({ move, priority: game.priority?.(position, move) ?? 0 }))
    .sort((a, b) => b.priority - a.priority)
    .map(({ move }) => move);
}
