import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { GridwiseError, parseSavedGame, type SavedGame } from '../../index.js';
import { inContext } from '../../input/context.js';
import { LARGEST_RECORD } from '../../input/limits.js';
import { printable } from '../../input/text.js';
import { fileError, parseFile } from '../../node/io/files.js';
import { SAVES_FOLDER } from '../../node/io/folders.js';
import { lock, type Unlock } from '../../node/io/lock.js';
import type { Input } from './input.js';

/** Only the latest saves are looked at, so that years of them cost nothing at start-up. */
const RECENT_SAVES = 20;

export function newSavePath(id: string): string {
  const day = new Date().toISOString().slice(0, 10);
  return join(SAVES_FOLDER, `${id}-${day}-${randomBytes(4).toString('hex')}.json`);
}

export function readSave(path: string): Promise<SavedGame> {
  return parseFile(path, LARGEST_RECORD, 'a saved game', parseSavedGame);
}

/** The unfinished games in the data folder, latest first. */
export async function unfinishedSaves(): Promise<{ path: string; saved: SavedGame; time: Date }[]> {
  if (!existsSync(SAVES_FOLDER)) return [];
  const recent = readdirSync(SAVES_FOLDER)
    .filter((name) => name.endsWith('.json'))
    .map((name) => join(SAVES_FOLDER, name))
    .map((path) => ({
      path,
      time: statSync(path, { throwIfNoEntry: false })?.mtime ?? new Date(0),
    }))
    .sort((a, b) => b.time.getTime() - a.time.getTime())
    .slice(0, RECENT_SAVES);
  const saves = [];
  for (const { path, time } of recent) {
    // A damaged save is not offered. It gets its message when it is asked for by name.
    const saved = await readSave(path).catch(() => undefined);
    if (saved && !saved.finished) saves.push({ path, saved, time });
  }
  return saves;
}

/** Makes this process the one that saves there, until it ends or unlocks the file. */
export async function lockSave(path: string): Promise<Unlock> {
  const unlock = await inContext(path, () =>
    lock(path).catch((error: unknown) => {
      throw fileError(error, 'write');
    }),
  );
  if (unlock) return unlock;
  throw new GridwiseError(
    'file-in-use',
    `${path} is in use by another gridwise play, and was left as it is; quit that game, or save to another file`,
  );
}

/** Throws unless the path is free, or a person agrees to lose what is there. */
export async function confirmOverwrite(path: string, input: Input): Promise<void> {
  if (!existsSync(path)) return;
  if (input.isTerminal) {
    const answer = await input.read(`${printable(path)} exists. Overwrite it? [y/N] `);
    if (/^\s*y(es)?\s*$/i.test(answer ?? '')) return;
  }
  throw new GridwiseError(
    'file-exists',
    `${path} exists, and was left as it is; choose another name, or go on with it by --resume`,
  );
}
