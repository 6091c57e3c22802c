import { open, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import AsyncLock from 'async-lock';
import { GridwiseError } from '../../index.js';
import { inContext } from '../../input/context.js';
import { fileError, systemCode } from '../../node/io/files.js';
import { ensureFolder } from '../../node/io/folders.js';
import { lock, type Unlock } from '../../node/io/lock.js';
import { removeAbandonedDrafts, replaceFile } from '../../node/io/replace.js';
import { parseStoredGame, type StoredGame } from '../stored-game.js';
import type { Store } from './store.js';

/** The folder may hold files of the user's own too. A `.tmp` is a draft from an earlier release. */
const OWN_NAME = /^([\da-f]{32})\.(json|tmp)$/;

async function prepare(folder: string): Promise<Unlock> {
  ensureFolder(folder, 0o700);
  const unlock = await lock(folder);
  if (unlock) return unlock;
  throw new GridwiseError(
    'folder-in-use',
    'another server keeps its games there; several can share a --database',
  );
}

/** One file for each game, and one process for the folder. */
export async function openFileStore(folder: string): Promise<Store> {
  const unlock = await inContext(folder, () =>
    prepare(folder).catch((error: unknown) => {
      throw fileError(error, 'write');
    }),
  );
  const pathOf = (id: string): string => join(folder, `${id}.json`);
  const locks = new AsyncLock({ maxPending: Infinity });
  /** By id, each game's revision, once it is known. No other process writes here. */
  const revisions = new Map<string, number | undefined>();
  for (const name of await readdir(folder)) {
    const [, id, ending] = OWN_NAME.exec(name) ?? [];
    if (ending === 'json') revisions.set(id, undefined);
    if (ending === 'tmp') await rm(join(folder, name));
  }
  await removeAbandonedDrafts.async(folder);
  // A rename outlasts a power cut only once its folder is flushed, which Windows has no call for.
  const entries = process.platform === 'win32' ? undefined : await open(folder);

  async function read(id: string): Promise<StoredGame | undefined> {
    const text = await readFile(pathOf(id), 'utf8').catch((error: unknown) => {
      if (systemCode(error) !== 'ENOENT') throw error;
    });
    if (text === undefined) {
      revisions.delete(id);
      return undefined;
    }
    const game = inContext(pathOf(id), () => parseStoredGame(text, id));
    revisions.set(id, game.revision);
    return game;
  }

  async function revisionOf(id: string): Promise<number | undefined> {
    return revisions.get(id) ?? (await read(id))?.revision;
  }

  async function write(game: StoredGame, mostGames = Infinity): Promise<boolean> {
    const { id, revision } = game;
    if (((await revisionOf(id)) ?? -1) !== revision - 1) return false;
    if (revision === 0) {
      if (revisions.size >= mostGames) return false;
      // It counts from now, or all that are being written at once would find room.
      revisions.set(id, undefined);
    }
    try {
      await replaceFile.async(pathOf(id), `${JSON.stringify(game)}\n`, { mode: 0o600 });
    } catch (error) {
      if (revision === 0) revisions.delete(id);
      throw error;
    }
    revisions.set(id, revision);
    await entries?.sync();
    return true;
  }

  async function removeIfExpired(id: string, now: number): Promise<void> {
    // One that cannot be read may be from a newer version, and is left alone.
    const game = await read(id).catch(() => ({ expires: Infinity }));
    if (game && game.expires >= now) return;
    await rm(pathOf(id), { force: true });
    revisions.delete(id);
  }

  return {
    read: (id) => locks.acquire(id, () => read(id)),
    holds: ({ id, revision }) => locks.acquire(id, async () => (await revisionOf(id)) === revision),
    write: (game, mostGames) => locks.acquire(game.id, () => write(game, mostGames)),
    async sweep(now) {
      for (const id of [...revisions.keys()])
        await locks.acquire(id, () => removeIfExpired(id, now));
    },
    watch: () => Promise.resolve(),
    async close() {
      await entries?.close();
      unlock();
    },
  };
}
