// The one database. docs/web.md describes what its three stores hold.
import { openDB, type IDBPDatabase } from 'idb';
import { Source, useSource } from '../ui/signal.js';
import type { GameRow } from './rows.js';
import { Table } from './Table.js';

const VERSION = 1;
const NOT_SAVED =
  'This browser’s storage is full or blocked, so your work is not being saved. You can go on, and download it.';
const NEWER =
  'A newer Gridwise has taken over this browser’s storage, so nothing is saved here. Close this tab, and open it again.';

export const games = new Table<GameRow>('games');
export const entries = new Table<{ readonly id: string; readonly value: unknown }>('entries');

const health = new Source();
let database: IDBPDatabase | undefined;
let isOutdated = false;

/** For the word lists, which are too large to hold in memory. */
export const openedDatabase = (): IDBPDatabase | undefined => database;

export async function openStore(): Promise<void> {
  try {
    database = await openDB('gridwise', VERSION, {
      upgrade(created) {
        for (const name of ['games', 'entries'])
          created.createObjectStore(name, { keyPath: ['id', 'revision'] });
        created.createObjectStore('lists');
      },
      blocking() {
        isOutdated = true;
        database?.close();
      },
    });
  } catch (error) {
    isOutdated = error instanceof DOMException && error.name === 'VersionError';
  }
  const tables = { games, entries };
  const channel = new BroadcastChannel('gridwise');
  channel.onmessage = ({ data: [name, id] }: MessageEvent<[keyof typeof tables, string]>) =>
    void tables[name].hear(id).catch(() => undefined);
  await Promise.all(
    Object.entries(tables).map(([name, table]) =>
      table.open({
        database,
        announce: (id) => channel.postMessage([name, id]),
        report: () => health.tell(),
      }),
    ),
  );
}

export async function isAllStored(): Promise<boolean> {
  return (await Promise.all([games.isSettled(), entries.isSettled()])).every(Boolean);
}

/** What to say for as long as changes are not being stored. */
export function useStorageFault(): string | undefined {
  return useSource(health, () =>
    games.hasFailed || entries.hasFailed ? (isOutdated ? NEWER : NOT_SAVED) : undefined,
  );
}
