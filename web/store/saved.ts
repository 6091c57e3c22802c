import { parseSavedGame, type SavedGame } from 'gridwise';
import { games } from './database.js';

/** Throws if there is none to open. */
export function savedIn(id: string | null): SavedGame {
  const row = games.get(id ?? '');
  if (row?.damaged !== undefined) return parseSavedGame(row.damaged);
  if (row?.saved) return row.saved;
  throw new Error('this game is not stored in this browser');
}
