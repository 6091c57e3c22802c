import { mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';

const folders = envPaths('gridwise', { suffix: '' });

export const SAVES_FOLDER = join(folders.data, 'games');
export const SERVER_FOLDER = join(folders.data, 'server');
export const LISTS_FOLDER = join(folders.data, 'lists');
export const DEFAULT_LISTS_FILE = join(folders.data, 'default-lists.json');
export const DECK_FILE = join(folders.data, 'deck.json');
export const CACHE_FOLDER = folders.cache;
export const LOCKS_FOLDER = join(folders.cache, 'locks');

/** With its parents. Windows refuses to make a drive's root, though it is there. */
export function ensureFolder(path: string, mode?: number): void {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory())
    mkdirSync(path, { recursive: true, mode });
}
