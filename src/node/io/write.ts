import { accessSync, constants, existsSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { GridwiseError } from '../../input/errors.js';
import { inContext } from '../../input/context.js';
import { fileError } from './files.js';
import { ensureFolder } from './folders.js';
import { followLinks } from './real-path.js';
import { removeAbandonedDrafts, replaceFile } from './replace.js';
import { STANDARD_OUTPUT, streamOpenOn, writeToStream } from './streams.js';

function writing(path: string, write: () => void): void {
  inContext(path === '-' ? 'standard output' : path, () => {
    try {
      ensureFolder(dirname(path));
      write();
    } catch (error) {
      throw fileError(error, 'write');
    }
  });
}

/**
 * Leaves a file whole, with the mode and owner that it had, or else untouched and throws. A device,
 * a pipe or our own output cannot be replaced, and is written to as it is. `-` is standard output.
 */
export function writeWhole(path: string, content: string | Uint8Array): void {
  writing(path, () => {
    const target =
      path === '-' ? undefined : statSync(path, { bigint: true, throwIfNoEntry: false });
    const stream = path === '-' ? STANDARD_OUTPUT : target && streamOpenOn(target);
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
