// A word list as JSON.
import { GridwiseError } from '../../../input/errors.js';
import { parseJson } from '../../../input/json.js';
import { quote } from '../../../input/text.js';
import { isWordlike, mostly } from './list-lines.js';
import { lettersOf } from './list-study.js';

const isText = (value: unknown): value is string => typeof value === 'string';
const isRecord = (value: unknown): value is object => typeof value === 'object' && value !== null;

export function isJson(text: string): boolean {
  return /^\s*(\[\s*(["{\]]|\[\s*["\d])|\{)/.test(text);
}

function wordOf(item: unknown): unknown {
  return isRecord(item) ? Object.entries(item).find(([key]) => /^word$/i.test(key))?.[1] : item;
}

/** The words of an object: its keys, unless those number or group the words that are its values. */
function wordsOfObject(data: object): unknown[] | undefined {
  const entries: [string, unknown][] = Object.entries(data);
  const values = entries.map(([, value]) => value);
  const named = entries.find(
    ([key, value]) => /^word(s|_?list)$/i.test(key) && Array.isArray(value),
  );
  if (named && (entries.length === 1 || !values.every(Array.isArray))) return named[1] as unknown[];
  if ('version' in data && entries.length < 50) return undefined;
  if (new Set(values.map((value) => typeof value)).size !== 1) return undefined;
  const items = values.flat().map(wordOf);
  const holdsWords = mostly(items, 0.8, (item) => isText(item) && isWordlike(item));
  const isIndex = ([key, value]: [string, unknown]): boolean =>
    !isWordlike(key) ||
    [value].flat().every((item) => lettersOf(String(wordOf(item))) === lettersOf(key));
  const areGroups = values.every(Array.isArray);
  if (holdsWords && (entries.every(isIndex) || (areGroups && entries.length === 1))) return items;
  // The keys of a word's own record recur from word to word, and those of a group do not.
  const inner = values.flatMap((value) =>
    isRecord(value) && !areGroups ? Object.keys(value) : [],
  );
  const areNested = inner.length > 1 && new Set(inner).size > 0.9 * inner.length;
  if ((holdsWords && areGroups) || areNested)
    throw new GridwiseError(
      'bad-columns',
      `the words may be the keys of this JSON, such as ${quote(entries[0][0])}, or what is under them. Give one array of words`,
    );
  return Object.keys(data);
}

/** The words of JSON, one a line. An array of arrays becomes a table. */
export function linesOfJson(text: string): string {
  const data = parseJson(text, 'not-a-list') as object;
  const items: unknown[] | undefined = Array.isArray(data) ? data : wordsOfObject(data);
  const isFlat = (row: unknown): row is unknown[] => Array.isArray(row) && !row.some(isRecord);
  if (items?.length && items.every(isFlat))
    return items
      .map((row) => row.map((cell) => String(cell).replace(/[\s"]+/g, ' ')).join('\t'))
      .join('\n');
  const words = items?.map(wordOf);
  if (words?.every(isText)) return words.map((word) => word.trim().replace(/\s+/g, '-')).join('\n');
  throw new GridwiseError(
    'not-a-list',
    'this is no word list: it is JSON, but neither an array of words nor an object with words for keys',
  );
}
