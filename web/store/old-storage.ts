// Earlier releases kept their games in localStorage, and their word lists in a database of its own.
import { wrap, type IDBPDatabase } from 'idb';
import { attempt } from '../ui/text.js';

export const OLD_PREFIX = 'gridwise:';

/** `undefined` if there is none. Asking does not make one. */
export function openOldDatabase(): Promise<IDBPDatabase | undefined> {
  return new Promise<IDBPDatabase | undefined>((resolve) => {
    const opening = indexedDB.open('keyval-store');
    opening.onupgradeneeded = () => opening.transaction?.abort();
    opening.onsuccess = () => resolve(wrap(opening.result));
    opening.onerror = (event) => {
      event.preventDefault();
      resolve(undefined);
    };
  }).catch(() => undefined);
}

export function oldItems(): Map<string, string> {
  const items = attempt(() => Object.entries<string>(localStorage)).value ?? [];
  return new Map(
    items.flatMap(([key, text]) =>
      key.startsWith(OLD_PREFIX) ? [[key.slice(OLD_PREFIX.length), text] as const] : [],
    ),
  );
}

/** Another program at this address may have keys there too. */
export async function oldKeys(database: IDBPDatabase | undefined): Promise<string[]> {
  const keys = database?.objectStoreNames.contains('keyval')
    ? await database.getAllKeys('keyval')
    : [];
  return keys.filter((key): key is string => typeof key === 'string' && key.startsWith(OLD_PREFIX));
}
