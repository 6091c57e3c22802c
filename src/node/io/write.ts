import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readlinkSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { GridwiseError } from '../../input/errors.js';
import { inContext } from '../../input/context.js';
import { fileError } from './files.js';
import { removeAbandonedDrafts, replaceFile } from './replace.js';
import { streamOpenOn, writeToStream } from './streams.js';

function writing(path: string, write: () => void): void {
  inContext(path, () => {
    try {
      mkdirSync(dirname(path), { recursive: true });
      write();
    } catch (error) {
      throw fileError(error, 'write');
    }
  });
}

/** Where a path's symbolic links lead. Unlike `realpath`, it needs no file to be there yet. */
function followLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followLinks(resolve(realpathSync.native(dirname(path)), readlinkSync(path)));
}

/**
 * Leaves a file whole, with the mode and owner that it had, or else untouched and throws. A device,
 * a pipe or our own output cannot be replaced, and is written to as it is.
 */
export function writeWhole(path: string, content: string | Uint8Array): void {
  writing(path, () => {
    const target = statSync(path, { bigint: true, throwIfNoEntry: false });
    const stream = target && streamOpenOn(target);
    if (stream) writeToStream(stream, content);
    else if (target && !target.isFile()) writeFileSync(path, content);
    else {
      const file = followLinks(path);
      removeAbandonedDrafts.sync(dirname(file));
      replaceFile.sync(file, content, statSync(file, { throwIfNoEntry: false }));
    }
  });
}

/** Call before long work, so that its result is not lost, and no file is lost to it. */
export function checkWritable(path: string, mayOverwrite = false): void {
  if (existsSync(path) && !mayOverwrite) {
    throw new GridwiseError(
      'file-exists',
      `${path} exists, and was left as it is; add --force to overwrite it`,
    );
  }
  writing(path, () => {
    const target = statSync(path, { bigint: true, throwIfNoEntry: false });
    if (target?.isDirectory())
      throw new GridwiseError('cannot-write', 'cannot write it: it is a folder');
    if (target && streamOpenOn(target)) return;
    accessSync(target && !target.isFile() ? path : dirname(followLinks(path)), constants.W_OK);
  });
}
