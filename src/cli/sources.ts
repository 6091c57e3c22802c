// The records among files, folders and zips, as they come from a tournament.
import { openAsBlob, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { FileEntry } from '@zip.js/zip.js';
import { GridwiseError, isSavedGame } from '../index.js';
import { inContext } from '../input/context.js';
import { decodeText } from '../input/decode.js';
import { LARGEST_RECORD, refuseLargerThan } from '../input/limits.js';
import { naturalOrder } from '../internal.js';
import { fileError, parseFile } from '../node/io/files.js';

/** A file that may hold a game. It is read only when it is asked for, so that thousands take no memory. */
export interface Source {
  readonly file: string;
  /** A fault is reported with the file's name before it. */
  readonly parse: <Result>(use: (bytes: Uint8Array) => Result | Promise<Result>) => Promise<Result>;
}

const WHAT = 'a game record';
const MOST_FILES = 100_000;
/** Files of these endings are opened to see whether they are records. */
const MAY_BE_RECORD = /(\.(json|txt)|(^|[/\\])[^./\\]+)$/i;
const isRecordName = (name: string): boolean => /\.gcg$/i.test(name);
const isZip = (name: string): boolean => /\.zip$/i.test(name);
/** What macOS and version control leave lying about. */
const isClutter = (path: string): boolean => /(^|[/\\])(\.[^./\\]|__MACOSX)/.test(path);

function failing(file: string, error: unknown): Source {
  return { file, parse: () => inContext(file, () => Promise.reject(error as Error)) };
}

function looksLikeRecord(bytes: Uint8Array): boolean {
  try {
    return isSavedGame(bytes) || /^\s*#player1\s/im.test(decodeText(bytes.subarray(0, 4000)));
  } catch {
    return false;
  }
}

function damaged(error: unknown): unknown {
  if (error instanceof GridwiseError || !(error instanceof Error)) return error;
  return new GridwiseError('bad-zip', `the zip file is damaged, or is none: ${error.message}`);
}

async function unpack(entry: FileEntry): Promise<Uint8Array> {
  if (entry.encrypted) throw new GridwiseError('bad-zip', 'it is encrypted; unpack it first');
  refuseLargerThan(LARGEST_RECORD, entry.uncompressedSize, WHAT);
  const chunks: Uint8Array[] = [];
  let size = 0;
  // The size that an entry states may be a lie.
  const write = (chunk: Uint8Array): void => {
    refuseLargerThan(LARGEST_RECORD, (size += chunk.length), WHAT);
    chunks.push(chunk);
  };
  await entry
    .getData(new WritableStream({ write }), { checkCrc32: true })
    .catch((error: unknown) => {
      throw damaged(error);
    });
  return Buffer.concat(chunks);
}

async function inZip(path: string): Promise<Source[]> {
  const { BlobReader, configure, ZipReader } = await import('./zip.js');
  configure({ useWebWorkers: false });
  statSync(path);
  const sources: Source[] = [];
  const entries = await new ZipReader(new BlobReader(await openAsBlob(path)))
    .getEntries()
    .catch((error: unknown) => {
      throw damaged(error);
    });
  for (const entry of entries) {
    const { filename: name } = entry;
    if (entry.directory || isClutter(name)) continue;
    const file = `${path}/${name}`;
    if (isZip(name))
      sources.push(
        failing(
          file,
          new GridwiseError('bad-zip', 'a zip inside a zip is not opened; unpack it first'),
        ),
      );
    const isRecord =
      isRecordName(name) ||
      (MAY_BE_RECORD.test(name) &&
        (await unpack(entry).then(looksLikeRecord, () => entry.encrypted)));
    if (isRecord)
      sources.push({ file, parse: (use) => inContext(file, async () => use(await unpack(entry))) });
  }
  return sources;
}

function onDisk(file: string): Source {
  let piped: Promise<Uint8Array> | undefined;
  const read = (): Promise<Uint8Array> => parseFile(file, LARGEST_RECORD, WHAT, (bytes) => bytes);
  return {
    file,
    async parse(use) {
      // A pipe can be read only once.
      const isPlain = file !== '-' && statSync(file, { throwIfNoEntry: false })?.isFile();
      const bytes = await (isPlain ? read() : (piped ??= read()));
      return inContext(file === '-' ? 'standard input' : file, async () => use(bytes));
    },
  };
}

async function inFolder(folder: string): Promise<Source[]> {
  const sources: Source[] = [];
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (isClutter(entry.name)) continue;
    if (entry.isDirectory() || isZip(path) || isRecordName(path))
      sources.push(...(await sourcesAt(path)));
    else if (
      entry.isFile() &&
      MAY_BE_RECORD.test(entry.name) &&
      statSync(path).size <= LARGEST_RECORD &&
      looksLikeRecord(readFileSync(path))
    )
      sources.push(onDisk(path));
    if (sources.length > MOST_FILES)
      throw new GridwiseError('too-large', `a folder may hold at most ${MOST_FILES} records`);
  }
  return sources;
}

async function sourcesAt(path: string): Promise<Source[]> {
  try {
    if (path !== '-' && statSync(path, { throwIfNoEntry: false })?.isDirectory())
      return await inFolder(path);
    return isZip(path) ? await inZip(path) : [onDisk(path)];
  } catch (error) {
    return [failing(path, fileError(error, 'read'))];
  }
}

/** A file that is named is always taken for a record. In a folder or a zip, other files are passed over. */
export async function sourcesIn(paths: readonly string[]): Promise<Source[]> {
  const sources: Source[] = [];
  for (const path of paths) {
    const found = await sourcesAt(path);
    if (found.length > 1) {
      const compare = naturalOrder();
      found.sort((a, b) => compare(a.file, b.file));
    }
    sources.push(
      ...(found.length > 0
        ? found
        : [
            failing(
              path,
              new GridwiseError('empty-input', 'it holds no GCG file and no saved game'),
            ),
          ]),
    );
  }
  return sources;
}
