import { printable } from '../../input/text.js';
import { searchWords, type FoundWord, type WordSearch } from '../../practice/index.js';
import type { Lexicon, Ruleset } from '../../words.js';
import { table } from '../output.js';
import { wrapText } from '../wrap.js';

export type Conditions = Omit<WordSearch, 'ruleset'>;

/** `found` meets every condition. `anagrams` leaves out the pattern, and `matches` the anagram. */
export function lookUp(
  lexicon: Lexicon,
  ruleset: Ruleset,
  { length, has, match, anagram, by, top }: Conditions,
): { found?: FoundWord[]; anagrams?: string[]; matches?: string[] } {
  const all = { length, has, match, anagram, by, top };
  if (Object.values(all).every((condition) => condition === undefined)) return {};
  const found = searchWords(lexicon, { ...all, ruleset });
  const without = (left: 'match' | 'anagram'): string[] =>
    (all[left] === undefined
      ? found
      : searchWords(lexicon, { ...all, [left]: undefined, ruleset })
    ).map(({ word }) => word);
  return {
    anagrams: anagram === undefined ? undefined : without('match'),
    matches: match === undefined ? undefined : without('anagram'),
    found,
  };
}

/** A word a line. In a study list, which is one with a length, tiles or an order, its hooks stand around it. */
export function foundLines(found: readonly FoundWord[], { length, has, by }: Conditions): string[] {
  if (found.length === 0) return ['No word fits.'];
  if ((length ?? has ?? by) === undefined) return found.map(({ word }) => word);
  const small = (letters: readonly string[]): string => letters.join('').toLowerCase();
  return table(
    found.map(({ word, hooks, combinations }) => [
      small(hooks.front),
      word,
      small(hooks.back),
      by === 'probability' ? String(combinations) : '',
    ]),
    'rllr',
  );
}

export function definitionLines(definitions: readonly string[]): string[] {
  return definitions.length > 0
    ? definitions.flatMap((definition) => wrapText(printable(definition), 2, 4))
    : ['There is no definition of it.'];
}
