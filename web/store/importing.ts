import { parseSavedGame, type FileContent, type SavedGame } from 'gridwise';
import { bytesOf } from '../ui/files.js';
import { attempt, hashOf } from '../ui/text.js';
import { games } from './database.js';
import { isSameJson, putGame, standingOf } from './games.js';
import type { GameRow } from './rows.js';
import { askToPersist } from './safety.js';
import { restoreSmallMatch } from './small-games.js';

const LARGEST_RECORD_MEGABYTES = 10;

let lastStart = 0;

export const recordBytes = (file: File): Promise<Uint8Array> =>
  bytesOf(file, LARGEST_RECORD_MEGABYTES);

async function rowOf(
  content: FileContent | SavedGame,
): Promise<Partial<GameRow> & { saved: SavedGame }> {
  const isFile = typeof content === 'string' || !('format' in content);
  const saved = isFile ? attempt(() => parseSavedGame(content)).value : content;
  // The reader of word records also says what any other file is.
  if (saved && saved.game !== 'words') {
    const match = restoreSmallMatch(saved);
    return { saved: match.toJSON(), standing: standingOf(match) };
  }
  const { wordRowOf } = await import('./word-games.js').catch(() => {
    throw new Error('a word game needs a connection the first time');
  });
  return wordRowOf(saved ?? content);
}

/** Stores a record or a saved game of any kind, unless it is here already. It throws if that cannot be read. */
export async function importGame(
  content: FileContent | SavedGame,
  file?: string,
): Promise<{ id: string; isNew: boolean }> {
  const row = await rowOf(content);
  let id = `file-${hashOf(JSON.stringify(row.saved))}`;
  // Its row may have gained notes since. If that has lost turns, the whole game comes beside it.
  while (games.get(id) && !isSameJson(games.get(id)?.saved?.moves, row.saved.moves)) id += '-whole';
  const isTwin = ({ saved }: GameRow): boolean =>
    saved?.start === row.saved.start &&
    saved.moves.length === row.saved.moves.length &&
    isSameJson(saved, row.saved);
  const known =
    games.get(id) ?? games.all().find((each) => each.origin !== 'scratch' && isTwin(each));
  if (known) return { id: known.id, isNew: false };
  // Games that come together keep their order.
  const started = (lastStart = Math.max(Date.now(), lastStart + 1));
  putGame(id, () => ({ ...row, started, changed: started, origin: 'file', file }));
  askToPersist();
  return { id, isNew: true };
}
