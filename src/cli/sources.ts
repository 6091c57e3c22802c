// The records among files, folders and zips, as they come from a tournament.
import { openAsBlob, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { GridwiseError } from '../index.js';
import { inContext } from '../input/context.js';
import { LARGEST_RECORD } from '../input/limits.js';
import { A_RECORD, isClutter, isRecord, isZip, naturalOrder, recordsInZip } from '../internal.js';
import { fileError, parseFile } from '../node/io/files.js';

/** A file that may hold a game. It is read only when it is asked for, so that thousands take no memory. */
export interface Source {
  readonly file: string;
  /** A fault is reported with the file's name before it. */
  readonly parse: <Result>(use: (bytes: Uint8Array) => Result | Promise<Result>) => Promise<Result>;
}

const MOST_FILES = 100_000;

function failing(file: string, error: unknown): Source {
  return { file, parse: () => inContext(file, () => Promise.reject(error as Error)) };
}

async function inZip(path: string): Promise<Source[]> {
  const { BlobReader, configure, ZipReader } = await import('./zip.js');
  configure({ useWebWorkers: false });
  statSync(path);
  const entries = new ZipReader(new BlobReader(await openAsBlob(path))).getEntries();
  return (await recordsInZip(path, entries)).map(({ file, read }) => ({
    file,
    parse: (use) => inContext(file, async () => use(await read())),
  }));
}

function onDisk(file: string): Source {
  let piped: Promise<Uint8Array> | undefined;
  const read = (): Promise<Uint8Array> =>
    parseFile(file, LARGEST_RECORD, A_RECORD, (bytes) => bytes);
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
    const read = (): Promise<Uint8Array> =>
      entry.isFile()
        ? parseFile(path, LARGEST_RECORD, A_RECORD, (bytes) => bytes)
        : Promise.resolve(new Uint8Array());
    if (entry.isDirectory() || isZip(path) || (await isRecord({ file: path, read })))
      sources.push(...(await sourcesAt(path)));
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
