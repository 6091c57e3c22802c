import {
  tellForfeit,
  tellResult,
  tellSmallEnding,
  tellSmallMove,
  tellTurn,
} from 'gridwise/internal';
import type { SmallMatch } from '../boards/SmallBoard.js';

export const DISTANCES = 'In “win in 3”, the number counts the moves of both players.';

/** The last move, a forced pass with it, and then whose turn it is or how the game ended. */
export function statusOf(
  { game, history, events, position, outcome }: SmallMatch,
  names: readonly string[],
): { recent: string; now: string; ending?: string } {
  const recent = history
    .slice(history.at(-1)?.move === 'pass' ? -2 : -1)
    .map((turn) => tellSmallMove(turn, names[turn.seat]))
    .join(' ');
  const mover = names[game.turn(position)];
  if (!outcome)
    return {
      recent,
      now: game.moves(position).includes('pass') ? `${mover} must pass` : tellTurn(mover),
    };
  const { forfeit, seat = 0 } = events.at(-1) ?? {};
  const how = forfeit ? tellForfeit(forfeit, names[seat]) : tellSmallEnding(outcome, names);
  return { recent, now: tellResult(outcome.winner, names), ending: how };
}
