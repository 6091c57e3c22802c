// The bundled English definitions. Each line of their file is a word in upper case, and after tabs its
// senses: a part of speech, and then a gloss or, for an irregular form, `=` and the base word. A last `!`
// marks a word that only looks like a regular form, as HIS does.
import { acceptContent, type FileContent } from '../../../input/content.js';
import { decodeText } from '../../../input/decode.js';
import { GridwiseError } from '../../../input/errors.js';
import { LARGEST_WORD_LIST } from '../../../input/limits.js';
import type { Ruleset } from '../rules/ruleset.js';
import { spellerFor } from './Lexicon.js';

/** Gives a word's short definitions, and none if it has none. The word may be in any case. */
export type Dictionary = (word: string) => readonly string[];

export const DEFINITIONS_HEADER = '#gridwise-definitions';

const PLURALS = [
  [/(?<![SXZ])S$/, ''],
  [/(?<=[SXZO]|[CS]H)ES$/, ''],
  [/IES$/, 'Y'],
] as const;

/** By part of speech, how a regular ending comes off, the likeliest first: HOPING is of HOPE, not HOP. */
const ENDINGS: Record<string, readonly (readonly [RegExp, string])[]> = {
  'n.': [...PLURALS, [/MEN$/, 'MAN']],
  'v.': [
    ...PLURALS,
    [/IED$/, 'Y'],
    [/(ED|ING)$/, 'E'],
    [/(ED|ING)$/, ''],
    [/(.)\1(ED|ING)$/, '$1'],
  ],
  'adj.': [
    [/I(ER|EST)$/, 'Y'],
    [/E(R|ST)$/, 'E'],
    [/E(R|ST)$/, ''],
    [/(.)\1E(R|ST)$/, '$1'],
  ],
};

/** Reads `gridwise/data/definitions.txt`, of the same release. */
export function parseDefinitions(content: FileContent): Dictionary {
  const text = decodeText(acceptContent(content, LARGEST_WORD_LIST, 'a file of definitions'));
  if (!text.startsWith(DEFINITIONS_HEADER))
    throw new GridwiseError('bad-definitions', 'this is not the file of bundled definitions');
  function sensesOf(word: string, part = ''): string[] {
    const start = text.indexOf(`\n${word}\t`);
    const line = start < 0 ? '' : text.slice(start + 1, text.indexOf('\n', start + 1));
    return line
      .split('\t')
      .slice(1)
      .filter((sense) => sense.startsWith(part));
  }
  const formOf = (base: string, part: string): string[] =>
    sensesOf(base, part)
      .filter((sense) => !sense.startsWith(`${part} =`))
      .map((sense) => `${part} form of ${base}:${sense.slice(part.length)}`);

  return (given) => {
    const word = given.trim().toUpperCase();
    if (!/^[A-Z]+$/.test(word)) return [];
    const own = sensesOf(word);
    const regular = Object.entries(ENDINGS)
      // AS is no plural, and SEED, which is a verb itself, is not of SEE.
      .filter(
        ([part]) =>
          word.length > 2 && !own.some((sense) => sense.startsWith(part) || sense.startsWith('!')),
      )
      .flatMap(
        ([part, endings]) =>
          endings
            .filter(([ending]) => ending.test(word))
            .map(([ending, stem]) => formOf(word.replace(ending, stem), part))
            .find((senses) => senses.length > 0) ?? [],
      );
    const listed = own.flatMap((sense) => {
      const [part, base] = sense.split(' =');
      return sense === '!' ? [] : sense.startsWith(`${part} =`) ? formOf(base, part) : sense;
    });
    return [...listed, ...regular];
  };
}

/**
 * A list's own definitions, and in English the bundled ones for the words that those lack. `bundled`
 * gives the content of their file, and is called only once it is needed.
 */
export function dictionaryFor(
  ruleset: Ruleset,
  own: ReadonlyMap<string, string>,
  bundled: () => FileContent | Promise<FileContent>,
): (word: string) => Promise<readonly string[]> {
  let english: Dictionary | undefined;
  return async (given) => {
    const word = spellerFor(ruleset).normalize(given.trim());
    const definition = own.get(word);
    if (definition !== undefined) return [definition];
    if (ruleset.language !== 'en') return [];
    english ??= parseDefinitions(await bundled());
    return english(word);
  };
}
