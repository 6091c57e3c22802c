// Lists in which a digit stands for a tile, as 1 does for Spanish CH. Each line keeps its number.
import { GridwiseError } from '../../../input/errors.js';
import { linesOf } from '../../../input/lines.js';
import type { Ruleset } from '../rules/ruleset.js';

/** From 1, as Zyzzyva has them. */
const SPANISH_TILES = ['CH', 'LL', 'RR', 'Ñ'];

/** Whether it is a Scrabble3D dictionary, which has sections as an INI file does. */
export function hasSections(text: string): boolean {
  const start = text.slice(0, 100_000);
  return (
    /^[ \t]*\[(Header|Replace|Categories)\][ \t]*$/im.test(start) &&
    /^[ \t]*\[Words\][ \t]*$/im.test(start)
  );
}

/** The words of such a dictionary, without their meanings, and with its replacements made. */
export function linesOfSections(text: string): string {
  const standIns = new Map<string, string>();
  let section = '';
  return Array.from(linesOf(text), ({ number, text: line }) => {
    const [key, value = ''] = line.split('=', 2).map((part) => part.trim());
    const heading = /^\[(\p{L}{4,})\]$/u.exec(key);
    if (heading) section = heading[1].toLowerCase();
    else if (section === 'words')
      return Array.from(key, (each) => standIns.get(each) ?? each).join('');
    else if (section === 'replace' && value) standIns.set(key, value);
    else if (section === 'header' && /^key$/i.test(key) && value)
      throw new GridwiseError(
        'not-a-list',
        'this Scrabble3D dictionary has a Key, so its words are encrypted; give a list in plain text',
        { line: number },
      );
    return '';
  }).join('\n');
}

/** Spells out 1 to 4 in Spanish words, if the list has them more often than the tiles themselves. */
export function withoutSpanishDigits(text: string, { language }: Ruleset): string {
  if (language !== 'es' || !/[1-4]/.test(text)) return text;
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  // Definitions spell the tiles out in lower case, whatever the words do.
  const isUpper = count(/[1-4]\p{Lu}/gu) > count(/[1-4]\p{Ll}/gu);
  const against = count(isUpper ? /CH|LL|RR|[05-9]\p{Lu}/gu : /^\S*?(ch|ll|rr|[05-9]\p{Ll})/gmu);
  const isNumbering = /^\s*1\p{L}+\s+2\p{L}+\s+3\p{L}/u.test(text) && !/\p{L}[1-4]/u.test(text);
  if (isNumbering || count(/[1-4]\p{L}/gu) <= against) return text;
  return text.replace(/[\p{L}\d]+/gu, (word) =>
    /\p{L}/u.test(word)
      ? word.replace(/[1-4]/g, (digit) => {
          const tile = SPANISH_TILES[Number(digit) - 1];
          return /\p{Ll}/u.test(word) ? tile.toLowerCase() : tile;
        })
      : word,
  );
}
