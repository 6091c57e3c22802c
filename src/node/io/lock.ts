// One owner for a file or a folder. The system itself holds each lock: it grants one in a single
// step, and frees it when its process dies. So there is never a stale lock to judge and clear away,
// which is where lock files, proper-lockfile's too, let two processes in.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, constants, openSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { systemCode } from './files.js';
import { ensureFolder, LOCKS_FOLDER } from './folders.js';
import { realPathOf } from './real-path.js';

export type Unlock = () => void;

/** Some versions of Node pad an abstract socket's name to this, and so would not meet the others. */
const ABSTRACT_NAME_BYTES = 108;

/** The flag of macOS and the BSDs that locks a file as it is opened. Node has no name for it. */
const O_EXLOCK = 0x20;

async function listenAt(address: string): Promise<Unlock> {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen({ path: address, exclusive: true }), 'listening');
  return () => void server.close();
}

function openLocked(name: string): Unlock {
  const { O_CREAT, O_NONBLOCK, O_RDWR } = constants;
  ensureFolder(LOCKS_FOLDER);
  const file = openSync(join(LOCKS_FOLDER, name), O_CREAT | O_RDWR | O_NONBLOCK | O_EXLOCK);
  return () => closeSync(file);
}

function take(name: string): Promise<Unlock> | Unlock {
  switch (process.platform) {
    case 'linux':
    case 'android':
      return listenAt(`\0${name}`.padEnd(ABSTRACT_NAME_BYTES, '-'));
    case 'win32':
      return listenAt(`\\\\.\\pipe\\${name}`);
    default:
      return openLocked(name);
  }
}

/**
 * Locks a folder, or a file that need not exist yet, by whatever path it is reached. It gives what
 * frees the lock, or nothing if that is held already.
 */
export async function lock(path: string): Promise<Unlock | undefined> {
  const target = statSync(path, { bigint: true, throwIfNoEntry: false });
  // A device or a pipe keeps nothing that a second writer could erase.
  if (target && !target.isFile() && !target.isDirectory()) return () => undefined;
  // Each write gives a file another inode.
  const identity = target?.isDirectory() ? `${target.dev} ${target.ino}` : realPathOf(path);
  try {
    return await take(`gridwise-${createHash('sha256').update(identity).digest('hex')}`);
  } catch (error) {
    if (['EADDRINUSE', 'EAGAIN'].includes(systemCode(error) ?? '')) return undefined;
    throw error;
  }
}
