import { normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { GridwiseError } from '../../../../input/errors.js';
import type { Content } from '../../../../input/content.js';
import { decodeText } from '../../../../input/decode.js';
import { quote } from '../../../../input/text.js';

/** A claim of UTF is left to the bytes, which show it, or show that the file was re-encoded. */
const PRAGMA = /^\s*#character-encoding[ \t]+(?!utf)(\S+)/i;

/** A byte order mark hides the pragma, and rightly: an editor that adds one has re-encoded the file. */
export function decodeGcg(content: Content): string {
  if (typeof content === 'string') return decodeText(content);
  const label = PRAGMA.exec(String.fromCharCode(...content.subarray(0, 100)))?.[1];
  // "replacement" is the standard's name for the encodings that it will not decode.
  if (label !== undefined && [null, 'replacement'].includes(normalizeEncoding(label)))
    throw new GridwiseError('bad-gcg', `the encoding ${quote(label)} is not known`, { line: 1 });
  return decodeText(content, label);
}
