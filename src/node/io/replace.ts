import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { quansync, type QuansyncGenerator } from 'quansync';
import { systemCode } from './files.js';

// Not write-file-atomic or atomically: both take a short write for a whole one, and both catch
// signals, which loses or delays Ctrl-C.

/** A draft is named after its writer's process, so that a later writer can tell it is abandoned. */
const DRAFT_NAME = /^\.gridwise-(\d+)-[\da-f]{8}\.tmp$/;

/** On Windows, a virus scanner or an indexer that has a file open holds up its rename for a moment. */
const PASSING_FAULTS = ['EPERM', 'EACCES', 'EBUSY'];
const RETRY_MILLISECONDS = [10, 20, 40, 80, 160, 320, 640];

const sweptFolders = new Set<string>();

// Each call in both forms: `installWordList` is synchronous, and the server must not block.
const list = quansync<string[], [string]>({ sync: fs.readdirSync, async: fs.promises.readdir });
const open = quansync<number, [string, string, number?]>({
  sync: fs.openSync,
  async: promisify(fs.open),
});
const write = quansync<unknown, [number, string | Uint8Array]>({
  sync: fs.writeFileSync,
  async: promisify(fs.writeFile),
});
const chown = quansync({ sync: fs.fchownSync, async: promisify(fs.fchown) });
const chmod = quansync({ sync: fs.fchmodSync, async: promisify(fs.fchmod) });
const flush = quansync({ sync: fs.fsyncSync, async: promisify(fs.fsync) });
const close = quansync({ sync: fs.closeSync, async: promisify(fs.close) });
const rename = quansync({ sync: fs.renameSync, async: fs.promises.rename });
const unlink = quansync({ sync: fs.unlinkSync, async: fs.promises.unlink });
const pause = quansync<unknown, [number]>({
  sync: (milliseconds) =>
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds),
  async: setTimeout,
});

function* renamePatiently(from: string, to: string): QuansyncGenerator<void> {
  for (const milliseconds of RETRY_MILLISECONDS) {
    try {
      return yield* rename(from, to);
    } catch (error) {
      if (!PASSING_FAULTS.includes(systemCode(error) ?? '')) throw error;
    }
    yield* pause(milliseconds);
  }
  return yield* rename(from, to);
}

/** For a step that the system may refuse, and that the content does not depend on. */
function* ifAllowed<Result>(
  step: QuansyncGenerator<Result>,
): QuansyncGenerator<Result | undefined> {
  try {
    return yield* step;
  } catch (error) {
    if (systemCode(error) === undefined) throw error;
    return undefined;
  }
}

function isAnotherProcess(id: number): boolean {
  try {
    return id !== process.pid && process.kill(id, 0);
  } catch (error) {
    return systemCode(error) !== 'ESRCH';
  }
}

/** Removes what killed writers left. Call it before this process begins to write in the folder. */
export const removeAbandonedDrafts = quansync(function* (folder: string) {
  if (sweptFolders.has(folder)) return;
  sweptFolders.add(folder);
  for (const name of (yield* ifAllowed(list(folder))) ?? []) {
    const writer = DRAFT_NAME.exec(name)?.[1];
    if (writer && !isAnotherProcess(Number(writer))) yield* ifAllowed(unlink(join(folder, name)));
  }
});

/**
 * Writes a draft beside the file, flushes it and renames it, so that the path always holds the old
 * content or the new, whole. Of two writers at once, the later wins. Call its `sync` or its
 * `async`.
 */
export const replaceFile = quansync(function* (
  path: string,
  content: string | Uint8Array,
  access?: { mode: number; uid?: number; gid?: number },
) {
  const name = `.gridwise-${process.pid}-${randomBytes(4).toString('hex')}.tmp`;
  const draft = join(dirname(path), name);
  const file = yield* open(draft, 'wx', access?.mode);
  try {
    try {
      yield* write(file, content);
      if (access) {
        // An id of -1 stays as it is.
        yield* ifAllowed(chown(file, access.uid ?? -1, access.gid ?? -1));
        yield* ifAllowed(chmod(file, access.mode));
      }
      yield* flush(file);
    } finally {
      yield* close(file);
    }
    yield* renamePatiently(draft, path);
  } catch (error) {
    yield* ifAllowed(unlink(draft));
    throw error;
  }
});
