import { GridwiseError } from '../../../core/errors.js';
import { fitsTiles } from '../game.js';
import type { Ruleset } from '../rules/ruleset.js';
import { spellerFor, Lexicon } from './Lexicon.js';

/** The name of the bundled list. */
export const ENGLISH = 'gridwise-english';

export function requireEnglish({ name, language }: Ruleset): void {
  if (language === 'en') return;
  throw new GridwiseError(
    'no-lexicon',
    `the ${name} rules need a word list of your own (--lexicon), because only English is bundled`,
  );
}

/** The lexicon for this ruleset's tiles, without the words that they cannot spell. */
export function fitLexicon(lexicon: Lexicon, ruleset: Ruleset): Lexicon {
  if (fitsTiles(lexicon, ruleset)) return lexicon;
  const speller = spellerFor(ruleset);
  const spellable = lexicon.words().filter((word) => typeof speller.read(word) === 'number');
  return Lexicon.fromWords(spellable, { ruleset, name: lexicon.name });
}
