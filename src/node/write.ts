import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { inContext } from '../core/errors.js';
import { fileError } from './files.js';

/** Writes beside the file and renames, so that a kill leaves the old content or the new, whole. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  inContext(path, () => {
    try {
      mkdirSync(dirname(path), { recursive: true });
      const { buffer, byteOffset, byteLength } =
        typeof content === 'string' ? Buffer.from(content) : content;
      writeFileAtomic.sync(path, Buffer.from(buffer, byteOffset, byteLength));
    } catch (error) {
      throw fileError(error, 'write');
    }
  });
}
