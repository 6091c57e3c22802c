// A word list is kept as the file that it came in, under its language and its name. So a French list never judges an English game.
import type { ListFile } from '../services/words.worker.js';
import { openedDatabase } from './database.js';
import { changeSettings, settings } from './settings.js';

const keyOf = (language: string, name: string): string => `${language}:${name}`;

/** Those that have been read, and those that could not be stored, which last until the page is closed. */
const atHand = new Map<string, ListFile | undefined>();

export async function listNames(): Promise<{ language: string; name: string }[]> {
  const stored = ((await openedDatabase()
    ?.getAllKeys('lists')
    .catch(() => [])) ?? []) as string[];
  return [...new Set([...stored, ...atHand.keys()])]
    .filter((key) => !atHand.has(key) || atHand.get(key))
    .map((key) => ({
      language: key.slice(0, key.indexOf(':')),
      name: key.slice(key.indexOf(':') + 1),
    }));
}

/** The same object each time, until the list is replaced. */
export async function readList(language: string, name: string): Promise<ListFile | undefined> {
  const key = keyOf(language, name);
  const list = atHand.has(key)
    ? atHand.get(key)
    : ((await openedDatabase()
        ?.get('lists', key)
        .catch(() => undefined)) as ListFile | undefined);
  if (list && !atHand.has(key)) atHand.set(key, list);
  return atHand.get(key);
}

/** Says whether it is stored. `undefined` removes it. */
export async function writeList(
  language: string,
  name: string,
  list: ListFile | undefined,
): Promise<boolean> {
  const key = keyOf(language, name);
  const database = openedDatabase();
  atHand.set(key, list);
  changeSettings({ listsChanged: Date.now() });
  try {
    await (list ? database?.put('lists', list, key) : database?.delete('lists', key));
    return database !== undefined;
  } catch {
    return false;
  }
}

/** The list that is used in place of the bundled one. */
export function chooseList(language: string, name: string | undefined): void {
  settings.change((kept) => ({
    ...kept,
    lists: { ...kept.lists, [language]: name },
    listsChanged: Date.now(),
  }));
}
