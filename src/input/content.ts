import { GridwiseError } from './errors.js';
import { refuseLargerThan } from './limits.js';

/** A file's content: its bytes, or text that is already decoded. */
export type FileContent = string | Uint8Array | ArrayBuffer;

/** A file's content, once `acceptContent` has passed it. */
export type Content = string | Uint8Array;

export function isFileContent(value: unknown): value is FileContent {
  return typeof value === 'string' || value instanceof Uint8Array || value instanceof ArrayBuffer;
}

/** The first step of every public reader. `what` names the file in its messages. */
export function acceptContent(content: FileContent, limit: number, what: string): Content {
  if (!isFileContent(content))
    throw new GridwiseError('bad-content', `${what} must be given as text or bytes`);
  const accepted = content instanceof ArrayBuffer ? new Uint8Array(content) : content;
  refuseLargerThan(limit, accepted.length, what);
  return accepted;
}
