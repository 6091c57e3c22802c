import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { CACHE_FOLDER } from './folders.js';

const CHECKSUM_BYTES = 4;

/** A folder of the cache, and how many of its latest entries it keeps. */
interface Shelf {
  readonly folder: string;
  readonly most: number;
}

export const LEXICONS: Shelf = { folder: join(CACHE_FOLDER, 'lexicons'), most: 16 };
export const REVIEWS: Shelf = { folder: join(CACHE_FOLDER, 'reviews'), most: 20_000 };

function readSound(path: string): Uint8Array | undefined {
  try {
    const bytes = readFileSync(path);
    const content = bytes.subarray(CHECKSUM_BYTES);
    return content.length > 0 && bytes.readUInt32LE() === crc32(content) ? content : undefined;
  } catch {
    return undefined;
  }
}

async function store(path: string, content: Uint8Array): Promise<void> {
  const { writeWhole } = await import('./write.js');
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32LE(crc32(content));
  writeWhole(path, Buffer.concat([checksum, content]));
}

/** Call after adding entries. Another process may rename or remove any of them meanwhile. */
export function pruneCache({ folder, most }: Shelf): void {
  try {
    const names = existsSync(folder) ? readdirSync(folder) : [];
    const entries = (names.length > most ? names : [])
      .map((name) => join(folder, name))
      .map((entry) => ({ entry, time: statSync(entry, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
      .sort((a, b) => b.time - a.time);
    for (const { entry } of entries.slice(most)) rmSync(entry, { force: true });
  } catch {
    // It is only a cache.
  }
}

/** What `make` gives for this key, which is kept unless it is empty. A damaged or unwritable cache costs time, and nothing else. */
export async function cached(
  { folder }: Shelf,
  key: readonly (string | Uint8Array)[],
  make: () => Promise<Uint8Array>,
): Promise<Uint8Array> {
  const digest = key.reduce((hash, part) => hash.update(part), createHash('sha256')).digest('hex');
  const path = join(folder, digest);
  const found = readSound(path);
  if (found) return found;
  const made = await make();
  if (made.length > 0) await store(path, made).catch(() => undefined);
  return made;
}
