import { linkTo } from '../ui/route.js';
import { waitsFor, type GameRow } from './rows.js';

/** Where a game is studied move by move. */
export function studyLink({ id, saved }: Pick<GameRow, 'id' | 'saved'>, turn?: number): string {
  return linkTo(saved?.game === 'words' ? 'review' : 'analyse', { id, at: turn?.toString() });
}

/** Where a game goes on, or once it is over, its story. */
export function gameLinkOf(row: GameRow): string {
  const { id, saved, friend, sheet, origin, standing } = row;
  if (friend && (!saved?.finished || waitsFor(row))) return friendLink(friend.id);
  if (saved?.finished && origin !== 'scratch' && !standing?.faultyLine)
    return linkTo('story', { id });
  if (sheet) return linkTo('record', { id });
  return (origin ?? saved?.recorded) ? studyLink(row) : linkTo('game', { id });
}

export const friendLink = (id: string, more: Record<string, string> = {}): string =>
  linkTo('friend', { game: id, ...more });

/** A link's turn is one of the game. With this in the history's entry, it is one of the line that was left. */
export const IN_OWN_LINE = 'in its line';
