import { normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { GridwiseError } from '../../../../input/errors.js';
import type { Content } from '../../../../input/content.js';
import { decodeText } from '../../../../input/decode.js';
import { linesOf } from '../../../../input/lines.js';
import { quote } from '../../../../input/text.js';

/** A claim of UTF is left to the bytes, which show it, or show that the file was re-encoded. */
const PRAGMA = /^\s*#character-encoding[ \t]+(?!utf)(\S.*)/i;
const SEARCHED_BYTES = 2000;

/** The standard has `iso-8859-1` and `latin1`, where people also write `ISO 8859-1` and `latin-1`. */
function encodingNamed(label: string): string | undefined {
  const spellings = [label.replace(/[\s_]+/g, '-'), label.replace(/[-\s_]/g, ''), label];
  return (
    [...spellings, label.split(/\s/)[0]]
      .map((spelling) => normalizeEncoding(spelling) ?? undefined)
      // "replacement" is the standard's name for the encodings that it will not decode.
      .find((encoding) => encoding && encoding !== 'replacement')
  );
}

/** A byte order mark overrules the pragma: an editor that adds one has re-encoded the file. */
export function decodeGcg(content: Content): string {
  if (typeof content === 'string') return decodeText(content);
  const start = String.fromCharCode(...content.subarray(0, SEARCHED_BYTES));
  for (const { number: line, text } of linesOf(start)) {
    const label = PRAGMA.exec(text)?.[1].trim();
    if (label === undefined) continue;
    const encoding = encodingNamed(label);
    if (encoding) return decodeText(content, encoding);
    throw new GridwiseError('bad-gcg', `the encoding ${quote(label)} is not known`, { line });
  }
  return decodeText(content);
}
