import { closeSync, createReadStream, fstatSync, openSync, readFileSync } from 'node:fs';
import { GridwiseError } from '../../input/errors.js';
import { inContext } from '../../input/context.js';
import { refuseLargerThan } from '../../input/limits.js';

const CAUSES = new Map([
  ['ENOENT', 'there is no such file or folder'],
  ['ENOTDIR', 'a part of the path is not a folder'],
  ['EEXIST', 'a part of the path is not a folder'],
  ['EISDIR', 'it is a folder'],
  ['EACCES', 'permission is denied'],
  ['EPERM', 'permission is denied'],
  ['EROFS', 'the disk is read-only'],
  ['ENOSPC', 'the disk is full'],
  ['EDQUOT', 'the disk quota is used up'],
  ['EFBIG', 'it would pass the limit on the size of a file'],
  ['EIO', 'the disk failed'],
  ['ELOOP', 'its symbolic links go round in a circle'],
  ['ENAMETOOLONG', 'the name is too long'],
  ['EPIPE', 'its reader has closed it'],
]);

export function systemCode(error: unknown): string | undefined {
  return error instanceof Error && 'syscall' in error && 'code' in error
    ? String(error.code)
    : undefined;
}

/** Turns a failed system call into bad input, in plain words. Any other error stays as it is. */
export function fileError(error: unknown, action: 'read' | 'write'): unknown {
  const code = systemCode(error);
  if (code === undefined) return error;
  return new GridwiseError(`cannot-${action}`, `cannot ${action} it: ${CAUSES.get(code) ?? code}`);
}

async function readStream(
  stream: AsyncIterable<Buffer>,
  limit: number,
  what: string,
): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    refuseLargerThan(limit, size, what);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Reads a file, a pipe or (for `-`) standard input, and stops as soon as it passes the limit. */
async function readLimited(path: string, limit: number, what: string): Promise<Uint8Array> {
  try {
    if (path === '-') return await readStream(process.stdin, limit, what);
    const file = openSync(path, 'r');
    try {
      const stats = fstatSync(file);
      refuseLargerThan(limit, stats.size, what);
      if (stats.isFile()) return readFileSync(file);
      return await readStream(createReadStream(path, { fd: file, autoClose: false }), limit, what);
    } finally {
      closeSync(file);
    }
  } catch (error) {
    throw fileError(error, 'read');
  }
}

const placedFaults = new WeakSet<Error>();

/** Whether `parseFile` threw this, so that it names its own place. */
export const isFaultOfFile = (error: Error): boolean => placedFaults.has(error);

/** Reads and parses a file. A fault is reported with the file's name before it. */
export function parseFile<Result>(
  path: string,
  limit: number,
  what: string,
  parse: (bytes: Uint8Array) => Result | Promise<Result>,
): Promise<Result> {
  return inContext(path === '-' ? 'standard input' : path, async () =>
    parse(await readLimited(path, limit, what)),
  ).catch((error: unknown) => {
    if (error instanceof Error) placedFaults.add(error);
    throw error;
  });
}
