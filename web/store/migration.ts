// Brings in what earlier releases stored. It is removed from where it was only once the copy is on disk.
import { parseSavedGame, type SavedGame } from 'gridwise';
import type { IDBPDatabase } from 'idb';
import type { ListFile } from '../services/words.worker.js';
import { attempt } from '../ui/text.js';
import { isAllStored } from './database.js';
import { changeGame, standingOf } from './games.js';
import { chooseList, writeList } from './list-files.js';
import { mergeEntry, mergeGame } from './merging.js';
import { OLD_PREFIX, oldItems, oldKeys } from './old-storage.js';
import type { GameRow } from './rows.js';
import { restoreSmallMatch } from './small-games.js';

/** What release 2 kept beside a game. */
interface OldExtras extends Pick<
  GameRow,
  'friend' | 'unsent' | 'standing' | 'sheet' | 'left' | 'warnings' | 'wordList' | 'drafts'
> {
  readonly isStudy?: boolean;
  /** A record's own moves. Its main line also had those that were tried at its end. */
  readonly told?: readonly string[];
}

/** `undefined` for one that is damaged, or from a version that we do not know. It is left alone. */
function parsedEntry(text: string | undefined): Record<string, unknown> | undefined {
  const { version, ...rest } = Object(
    attempt(() => JSON.parse(text ?? '') as unknown).value,
  ) as Record<string, unknown>;
  return version === 1 ? rest : undefined;
}

async function replayed(saved: SavedGame, told?: readonly string[]): Promise<Partial<GameRow>> {
  if (saved.game !== 'words')
    return { standing: attempt(() => standingOf(restoreSmallMatch(saved))).value };
  const { wordRowOf } = await import('./word-games.js');
  const { value } = attempt(() => wordRowOf(saved, told));
  return value ? { ...value, ...(!told && { saved }) } : {};
}

/** From its two texts, as storage and a backup of version 1 have them. An id begins with the time. */
export async function rowOfOldGame(
  id: string,
  game: string | undefined,
  extras: string | undefined,
): Promise<GameRow> {
  const { isStudy, told, friend, unsent, sheet, left, warnings, wordList, drafts } = (parsedEntry(
    extras,
  ) ?? {}) as OldExtras;
  const saved = attempt(() => parseSavedGame(game ?? '')).value;
  const started = Math.min(parseInt(id, 36) || 0, Date.now());
  const isRecord = !friend && !sheet && (isStudy ?? saved?.recorded);
  return {
    ...{ id, started, changed: started, saved, damaged: saved ? undefined : game },
    ...(saved && (await replayed(saved, told))),
    ...{
      friend,
      unsent,
      sheet,
      left,
      warnings,
      wordList,
      drafts,
      origin: isRecord ? 'file' : undefined,
    },
  };
}

/** Says whether it knew what to do with it. */
async function bringIn(key: string, items: ReadonlyMap<string, string>): Promise<boolean> {
  const [, kind, id] = /^([^:]*):?(.*)/s.exec(key) ?? [];
  const value = parsedEntry(items.get(key));
  if (kind === 'game' || (kind === 'extras' && !items.has(`game:${id}`) && value?.friend))
    mergeGame(await rowOfOldGame(id, items.get(`game:${id}`), items.get(`extras:${id}`)));
  else if (!value) return false;
  else if (kind === 'preferences') mergeEntry('settings', value);
  else if (kind === 'joining') mergeEntry(kind, value);
  else if (kind === 'desk') mergeEntry(key, value.states);
  else if (kind === 'analysis') {
    const row = await rowOfOldGame('analysis', JSON.stringify(value.saved), undefined);
    mergeGame({ ...row, changed: Date.now(), origin: 'scratch' });
  } else return kind === 'extras';
  return true;
}

/** Gives the keys that are done with. Deep grades are only a cache, of an older coach, and are found again when their game is opened. */
async function bringInLists(stored: readonly (readonly [string, unknown])[]): Promise<string[]> {
  const done = [];
  for (const [key, value] of stored) {
    // The owner is a list's language, or a review's game.
    const [, kind, owner] = key.split(':');
    const { version, name, bytes, skipNames } = value as ListFile & { version: number };
    const isList = kind.endsWith('-list') && version === 1;
    if (kind === 'review' || (isList && (await writeList(owner, name, { name, bytes, skipNames }))))
      done.push(key);
    if (kind === 'review') changeGame(owner, { isAnalysing: true });
    if (isList && kind === 'word-list') chooseList(owner, name);
  }
  return done;
}

export async function migrate(old: IDBPDatabase | undefined): Promise<void> {
  const items = oldItems();
  const moved = [];
  for (const key of items.keys()) if (await bringIn(key, items)) moved.push(key);
  const keys = await oldKeys(old);
  const lists = await bringInLists(
    await Promise.all(keys.map(async (key) => [key, await old?.get('keyval', key)] as const)),
  );
  // Those releases advised every word, and whoever is used to that keeps it.
  if (moved.length + lists.length > 0) mergeEntry('settings', { vocabulary: 'all' });
  if (!(await isAllStored())) return;
  // A tab of the old release may have written meanwhile.
  const now = oldItems();
  for (const key of moved)
    if (now.get(key) === items.get(key)) localStorage.removeItem(OLD_PREFIX + key);
  for (const key of lists) await old?.delete('keyval', key);
}
