// The definitions that a word list brings with it.
import { acceptContent, type FileContent } from '../../../input/content.js';
import { parseJson } from '../../../input/json.js';
import { LARGEST_WORD_LIST } from '../../../input/limits.js';
import { linesOf } from '../../../input/lines.js';
import { presetRuleset } from '../rules/presets.js';
import { looksLikeKwg } from './kwg.js';
import { spellerFor, type LexiconOptions } from './Lexicon.js';
import { tableOf } from './list-cells.js';
import { decodeList } from './list-encoding.js';
import { isJson } from './list-json.js';
import { layoutOf } from './list-layout.js';
import { isBlank, wholeRow } from './list-lines.js';
import { hasSections } from './list-stand-ins.js';
import type { Speller } from './Speller.js';

type Pair = readonly [word: string, definition: string];

const ROWS_TO_JUDGE_BY = 500;
const LABEL = /^\W*(def(inition)?s?|meanings?|gloss)\W*$/i;

/** More than one word, which sets a definition apart from hooks, labels and numbers. */
const isProse = (text: string): boolean => /\p{Ll}\S* +\S*\p{Ll}/u.test(text);

function pairsOfJson(text: string): Pair[] {
  const fieldOf = (item: unknown, name: RegExp): unknown =>
    Object.entries(item ?? {}).find(([key]) => name.test(key))?.[1];
  return Object.entries(parseJson(text, 'not-a-list') as object).flatMap(([key, item]) => {
    const word = fieldOf(item, /^word$/i) ?? key;
    const meaning: unknown = typeof item === 'string' ? item : fieldOf(item, LABEL);
    return typeof word === 'string' && typeof meaning === 'string'
      ? [[word, meaning] as const]
      : [];
  });
}

function pairsOfText(text: string, name: string, speller: Speller): Pair[] {
  const layout = layoutOf(text, name, speller);
  if (layout.isHunspell) return [];
  const rows: { word: string; rest: string; text: string }[] = [];
  let header = '';
  const lines = linesOf(text);
  for (const line of lines) {
    if (isBlank(line.text) || layout.isComment(line.text)) continue;
    const row = wholeRow(line, lines);
    if (row.number <= layout.heading) header = row.text;
    const entries = row.number > layout.heading ? layout.entriesOf(row.text) : 'title';
    if (typeof entries !== 'string' && entries.length === 1)
      rows.push({ ...entries[0], text: row.text });
  }
  const sample = rows.filter((row) => row.text.trim() !== row.word).slice(0, ROWS_TO_JUDGE_BY);
  if (sample.length === 0) return [];
  const table = tableOf(sample.map((row) => row.text));
  const cells = sample.map((row) => table.cellsOf(row.text));
  // Where the word leads, and a definition may itself hold what parts the cells, it is the rest of the row.
  const isRagged =
    table.mayShift ||
    (cells.some(({ length }) => length !== cells[0].length) && table.delimiter !== '\t');
  if (isRagged)
    return sample.some(({ rest }) => isProse(rest))
      ? rows.map(({ word, rest }) => [
          word,
          rest.replace(/^[\s,;:|=–—-]+/, '').replace(/^"(.*)"\s*$/s, '$1'),
        ])
      : [];
  const proseIn = (column: number): number =>
    cells.filter((row) => isProse(row[column] ?? '')).length;
  const named = table.cellsOf(header).findIndex((cell) => LABEL.test(cell));
  const [likeliest] = [...cells[0].keys()].sort((a, b) => proseIn(b) - proseIn(a));
  if (named < 0 && proseIn(likeliest) === 0) return [];
  return rows.map((row) => [
    row.word,
    table.cellsOf(row.text)[named < 0 ? likeliest : named] ?? '',
  ]);
}

/** By word in upper case, the definitions in a file that `readWordList` reads. Most lists have none. */
export function readDefinitions(
  file: FileContent,
  { ruleset = presetRuleset(), name = '' }: LexiconOptions = {},
): Map<string, string> {
  const content = acceptContent(file, LARGEST_WORD_LIST, 'a word list');
  const definitions = new Map<string, string>();
  if (typeof content !== 'string' && looksLikeKwg(content)) return definitions;
  const { text } = decodeList(content, ruleset);
  if (hasSections(text)) return definitions;
  const speller = spellerFor(ruleset);
  for (const [given, meaning] of isJson(text)
    ? pairsOfJson(text)
    : pairsOfText(text, name, speller)) {
    const word = speller.normalize(given);
    // Zyzzyva's lists refer to another word as <aah=v>.
    const definition = meaning
      .replace(/[<{](\p{L}+)=\w+[>}]/gu, (_, base: string) => base.toUpperCase())
      .replace(/\s+/g, ' ')
      .trim();
    if (definition && typeof speller.read(word) === 'number' && !definitions.has(word))
      definitions.set(word, definition);
  }
  return definitions;
}
