// The records among the files of a folder or a zip, as they come from a tournament.
import { isSavedGame } from '../core/saved-game.js';
import { decodeText } from '../input/decode.js';
import { GridwiseError } from '../input/errors.js';
import { LARGEST_RECORD, refuseLargerThan } from '../input/limits.js';

/** A file that may hold a game. It is read only when it is asked for, so that thousands take no memory. */
export interface Found {
  readonly file: string;
  readonly read: () => Promise<Uint8Array>;
}

/** What is used of an entry of `@zip.js/zip.js`, which the command line and the app bundle. */
interface ZipEntry {
  readonly filename: string;
  readonly directory: boolean;
  readonly encrypted: boolean;
  readonly uncompressedSize: number;
  getData?(into: WritableStream<Uint8Array>, options: { checkCrc32: boolean }): Promise<unknown>;
}

export const A_RECORD = 'a game record';

export const isZip = (name: string): boolean => /\.zip$/i.test(name);

/** What macOS and version control leave lying about. */
export const isClutter = (path: string): boolean => /(^|[/\\])(\.[^./\\]|__MACOSX)/.test(path);

/** By its name, or for the few endings that a record may also have, by its content. */
export async function isRecord({ file, read }: Found): Promise<boolean> {
  if (/\.gcg$/i.test(file)) return true;
  if (!/(\.(json|txt)|(^|[/\\])[^./\\]+)$/i.test(file)) return false;
  try {
    const bytes = await read();
    return isSavedGame(bytes) || /^\s*#player1\s/im.test(decodeText(bytes.subarray(0, 4000)));
  } catch (error) {
    // It may well be one, and its reader will say what is wrong.
    return error instanceof GridwiseError && error.code === 'bad-zip';
  }
}

function refuseDamaged(error: unknown): never {
  if (error instanceof GridwiseError || !(error instanceof Error)) throw error;
  throw new GridwiseError('bad-zip', `the zip file is damaged, or is none: ${error.message}`);
}

async function unpack(entry: ZipEntry): Promise<Uint8Array> {
  if (isZip(entry.filename))
    throw new GridwiseError('bad-zip', 'a zip inside a zip is not opened; unpack it first');
  if (entry.encrypted) throw new GridwiseError('bad-zip', 'it is encrypted; unpack it first');
  refuseLargerThan(LARGEST_RECORD, entry.uncompressedSize, A_RECORD);
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  // The size that an entry states may be a lie.
  const write = (chunk: Uint8Array): void => {
    refuseLargerThan(LARGEST_RECORD, (size += chunk.length), A_RECORD);
    chunks.push(chunk.slice());
  };
  await entry.getData?.(new WritableStream({ write }), { checkCrc32: true }).catch(refuseDamaged);
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

export async function recordsInZip(
  path: string,
  entries: Promise<readonly ZipEntry[]>,
): Promise<Found[]> {
  const records = [];
  for (const entry of await entries.catch(refuseDamaged)) {
    const found = { file: `${path}/${entry.filename}`, read: () => unpack(entry) };
    if (
      !entry.directory &&
      !isClutter(entry.filename) &&
      (isZip(found.file) || (await isRecord(found)))
    )
      records.push(found);
  }
  return records;
}
