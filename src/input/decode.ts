import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import type { Content } from './content.js';

// The library reads byte order marks and decodes. Unmarked bytes follow the fixed order in
// docs/command-line.md, because detectors misread short texts: chardet takes "8d niño" in
// Windows-1252 for ISO-8859-2, and jschardet misses "pass" in UTF-16 and weighs 700 kB.

/** By the byte order mark, or for UTF-16 by the zero half of an ASCII first character. */
function encodingAtStart(bytes: Uint8Array): string | null {
  if (bytes[0] > 0 && bytes[1] === 0) return 'utf-16le';
  return bytes[0] === 0 && bytes[1] > 0 ? 'utf-16be' : getBOMEncoding(bytes);
}

/** One stray byte must not make UTF-8 into Windows-1252, where fête would pass as the word FAATE. */
function isMostlyUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    const beyondAscii = legacyHookDecode(bytes).replace(/[\0-\x7f]+/g, '');
    return 2 * beyondAscii.replace(/\ufffd+/g, '').length > beyondAscii.length;
  }
}

/** Which form of Unicode the bytes are in, if any. */
export function unicodeEncodingOf(bytes: Uint8Array): string | undefined {
  return encodingAtStart(bytes) ?? (isMostlyUtf8(bytes) ? 'utf-8' : undefined);
}

/** Decodes by the byte order mark, which it drops, or else as `declared`, or else as what fits. */
export function decodeText(content: Content, declared?: string): string {
  if (typeof content === 'string') return content.replace(/^\ufeff/, '');
  return legacyHookDecode(content, declared ?? unicodeEncodingOf(content) ?? 'windows-1252');
}

/** Decodes a stream chunk by chunk, if its first bytes settle its encoding. */
export function streamDecoder(start: Uint8Array): ((chunk: Uint8Array) => string) | undefined {
  const encoding = encodingAtStart(start);
  if (!encoding) return undefined;
  const decoder = new TextDecoder(encoding);
  return (chunk) => decoder.decode(chunk, { stream: true });
}
