import { del, get, set } from 'idb-keyval';
import { notify } from '../app/notices.js';
import type { ListFile } from './words.worker.js';

// A word list is too large for localStorage, so it is kept in IndexedDB, as the file it came in.
const KEY = 'gridwise:word-list';

interface StoredList extends ListFile {
  readonly version: number;
}

let current: Promise<ListFile | undefined> | undefined;

async function read(): Promise<ListFile | undefined> {
  try {
    const stored = await get<StoredList>(KEY);
    return stored?.version === 1 ? stored : undefined;
  } catch {
    return undefined;
  }
}

export function ownList(): Promise<ListFile | undefined> {
  return (current ??= read());
}

/** What cannot be stored lasts until the page is closed. */
export async function setOwnList(list: ListFile | undefined): Promise<void> {
  current = Promise.resolve(list);
  try {
    await (list ? set(KEY, { version: 1, ...list }) : del(KEY));
  } catch {
    notify('This browser’s storage is full or blocked, so your word list will not be remembered.');
  }
}
