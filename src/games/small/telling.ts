// A small game in sentences. `names` are by seat.
import type { GameEvent } from '../../core/event.js';
import type { Outcome } from '../../core/game.js';
import { does, FORFEITED, inSentence, YOU } from '../../core/telling.js';

export function tellSmallMove(
  { move, text }: Pick<GameEvent<unknown, unknown>, 'move' | 'text'>,
  name: string,
): string {
  if (move !== 'pass') return `${does(name, 'play')} ${text}.`;
  return `${does(name, 'have')} no legal move, and ${name === YOU ? 'pass' : 'passes'}.`;
}

/** Who won, and how. */
export function tellSmallEnding(
  { winner, reason, squares }: Outcome,
  names: readonly string[],
): string {
  if (winner === null) return 'Draw: neither side can move.';
  const [wins, loser] = [does(names[winner], 'win'), names[1 - winner]];
  if (reason === 'resignation' || reason === 'time')
    return `${wins}: ${inSentence(loser)} ${FORFEITED[reason]}.`;
  if (reason === 'no-move') return `${wins}: ${does(inSentence(loser), 'have')} no legal move.`;
  const how = reason === 'far-row' ? 'a pawn on the far row' : 'all four letters';
  return `${wins} with ${how}, at ${squares.join(' ')}.`;
}
