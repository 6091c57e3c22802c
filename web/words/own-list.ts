import { del, get, set } from 'idb-keyval';
import { notify } from '../app/notices.js';
import type { ListFile } from './words.worker.js';

// A word list is too large for localStorage, so it is kept in IndexedDB, as the file it came in.
// Each language has its own, so that a French list never judges an English game.
const KEY_PREFIX = 'gridwise:word-list:';

interface StoredList extends ListFile {
  readonly version: number;
}

const current = new Map<string, Promise<ListFile | undefined>>();

async function read(language: string): Promise<ListFile | undefined> {
  try {
    const stored = await get<StoredList>(KEY_PREFIX + language);
    return stored?.version === 1 ? stored : undefined;
  } catch {
    return undefined;
  }
}

export function ownList(language: string): Promise<ListFile | undefined> {
  const list = current.get(language) ?? read(language);
  current.set(language, list);
  return list;
}

/** What cannot be stored lasts until the page is closed. */
export async function setOwnList(language: string, list: ListFile | undefined): Promise<void> {
  const key = KEY_PREFIX + language;
  current.set(language, Promise.resolve(list));
  try {
    await (list ? set(key, { version: 1, ...list }) : del(key));
  } catch {
    notify('This browser’s storage is full or blocked, so your word list will not be remembered.');
  }
}
