import { Match, smallGame, type SavedGame } from 'gridwise';
import type { SmallMatch } from '../boards/SmallBoard.js';
import { linkTo } from '../ui/route.js';

export function restoreSmallMatch(saved: SavedGame): SmallMatch {
  return Match.restore(smallGame(saved.game), saved).mainLine();
}

/** The whole line, and how far along it the board stands. */
export function analysisLink(match: SmallMatch, screen = 'analyse'): string {
  const { history, undone } = match;
  const { game, start } = match.toJSON();
  const moves = [...history, ...undone].map(({ text }) => text).join(' ');
  const at = undone.length > 0 ? String(history.length) : undefined;
  return linkTo(screen, { game, from: start, moves, at });
}

export function matchOfLink(params: URLSearchParams): SmallMatch {
  const game = smallGame(params.get('game') ?? 'four-letter');
  const moves = (params.get('moves') ?? '').split(' ').filter(Boolean);
  const at = Number(params.get('at') ?? moves.length);
  if (!Number.isInteger(at) || at < 0 || at > moves.length)
    throw new Error('it points at a move that the game does not have');
  const opening = Match.start(game, { from: params.get('from') ?? undefined }).toJSON();
  return Match.restore(game, { ...opening, moves }).undo(moves.length - at);
}
