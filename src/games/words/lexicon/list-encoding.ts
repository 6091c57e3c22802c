// A list that is not Unicode does not name its encoding. The ruleset's letters tell which it is.
import type { Content } from '../../../input/content.js';
import { decodeText, unicodeEncodingOf } from '../../../input/decode.js';
import { GridwiseError } from '../../../input/errors.js';
import type { Ruleset } from '../rules/ruleset.js';
import type { ListNote } from './list-notes.js';

const USUAL = 'windows-1252';
const ENCODINGS = [
  USUAL,
  ...['iso-8859-2', 'windows-1250', 'windows-1251', 'koi8-r', 'windows-1253', 'windows-1254'],
  ...['windows-1255', 'windows-1257', 'iso-8859-15', 'macintosh'],
];
const ASCII = 128;
const BYTES_TO_JUDGE_BY = 1_000_000;
/** In nats, by how much an encoding must fit better than one that gives other text. */
const CLEAR_LEAD = 4;
/** The log-likelihood of a character that is in no tile. A tile's is the log of its count. */
const FITS = { western: -5, letter: -7, other: -12 };

interface Reading {
  readonly encoding: string;
  /** What it makes of the bytes that were counted. */
  readonly text: string;
  readonly fit: number;
}

const isLetter = (byte = 0): boolean => byte >= ASCII || ((byte | 32) >= 97 && (byte | 32) <= 122);

/** How often each byte beyond ASCII stands in a word, and whether such bytes are most of the letters. */
function survey(bytes: Uint8Array): { counts: Map<number, number>; isOtherScript: boolean } {
  const counts = new Map<number, number>();
  let balance = 0;
  bytes.subarray(0, BYTES_TO_JUDGE_BY).forEach((byte, at) => {
    if (!isLetter(byte) || !(isLetter(bytes[at - 1]) || isLetter(bytes[at + 1]))) return;
    balance += byte >= ASCII ? 1 : -3;
    if (byte >= ASCII) counts.set(byte, (counts.get(byte) ?? 0) + 1);
  });
  return { counts, isOtherScript: balance > 0 };
}

function fitOf(character: string, { tiles }: Ruleset): number {
  const upper = character.toUpperCase();
  const tile = tiles.find(({ letter }) => letter === upper);
  if (tile) return Math.log(tile.count + 0.5);
  if (/[À-ÖØ-öø-ÿŒœ‘’“”–—…·«»]/u.test(character)) return FITS.western;
  return /[\p{Lu}\p{Ll}]/u.test(character) ? FITS.letter : FITS.other;
}

/** Throws if the bytes are clearly not Windows-1252, and no other encoding is clearly theirs. */
function legacyEncodingOf(bytes: Uint8Array, ruleset: Ruleset): string {
  const { counts, isOtherScript } = survey(bytes);
  const weights = [...counts.values()];
  const readings = ENCODINGS.map((encoding): Reading => {
    // A space comes first, so that no two bytes pass for a byte order mark.
    const text = decodeText(Uint8Array.of(32, ...counts.keys()), encoding).slice(1);
    const fit = weights.reduce((sum, weight, at) => sum + weight * fitOf(text[at], ruleset), 0);
    return { encoding, text, fit };
  });
  const [best, ...others] = readings.toSorted((a, b) => b.fit - a.fit);
  const isUsual = best.fit - readings[0].fit < CLEAR_LEAD;
  if (isUsual && !isOtherScript) return USUAL;
  const rival = others.find(({ text }) => text !== best.text);
  if (!isUsual && (!rival || best.fit - rival.fit >= CLEAR_LEAD)) return best.encoding;
  throw new GridwiseError(
    'bad-encoding',
    `its encoding is neither UTF-8 nor Windows-1252, and the ${ruleset.name} tiles do not tell which other it is, such as Windows-1251 or Latin-2. Save it as UTF-8`,
  );
}

/** A list's text, with a note if it was in an encoding that had to be inferred. */
export function decodeList(content: Content, ruleset: Ruleset): { text: string; note?: ListNote } {
  if (typeof content === 'string') return { text: decodeText(content) };
  const unicode = unicodeEncodingOf(content);
  // What is no text at all is told so by its reader.
  const isBinary = content.subarray(0, 1000).includes(0);
  const encoding = unicode ?? (isBinary ? USUAL : legacyEncodingOf(content, ruleset));
  const text = decodeText(content, encoding);
  if (unicode || encoding === USUAL) return { text };
  const message = `took its encoding to be ${encoding}, which fits the ${ruleset.name} tiles best`;
  return { text, note: { code: 'encoding', count: 1, examples: [], message } };
}
