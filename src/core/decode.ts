import { GridwiseError } from './errors.js';

/** A file's content: its bytes, or text that is already decoded. */
export type FileContent = string | Uint8Array | ArrayBuffer;

/** A file's content, once `acceptContent` has passed it. */
export type Content = string | Uint8Array;

export interface Line {
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

export const MEGABYTE = 1_000_000;

export function refuseLargerThan(limit: number, size: number, what: string): void {
  if (size > limit) {
    throw new GridwiseError('too-large', `${what} may be at most ${limit / MEGABYTE} MB`);
  }
}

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

/** UTF-16 by its byte order mark, or by the zero half of an ASCII first character. */
export function utf16Order([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
  return undefined;
}

export function decodeLatin1(bytes: Uint8Array): string {
  return new TextDecoder('latin1').decode(bytes);
}

/** Decodes UTF-16, else strict UTF-8, else Latin-1, and drops a byte order mark. */
export function decodeText(content: Content): string {
  if (typeof content === 'string') return content.replace(/^\ufeff/, '');
  const utf16 = utf16Order(content);
  if (utf16) return new TextDecoder(utf16).decode(content);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(content);
  } catch {
    // UTF-8 with a damaged byte stays UTF-8: as Latin-1, every accent in it would be misread.
    const lenient = new TextDecoder().decode(content);
    const damaged = lenient.replace(/[^\ufffd]+/g, '').length;
    const sound = lenient.replace(/[\0-\x7f\ufffd]+/g, '').length;
    return (content[0] === 0xef && content[1] === 0xbb) || sound > damaged
      ? lenient
      : decodeLatin1(content);
  }
}

/** The lines of a text with any line ends, one at a time, so that a reader can stop early. */
export function* linesOf(text: string): Generator<Line> {
  const lineEnd = /\r{0,2}\n|\r/g;
  let number = 1;
  for (let start = 0; start < text.length; number++) {
    const end = lineEnd.exec(text);
    yield { number, text: text.slice(start, end?.index) };
    start = end ? lineEnd.lastIndex : text.length;
  }
}
