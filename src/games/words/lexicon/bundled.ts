import { GridwiseError } from '../../../input/errors.js';
import type { Ruleset } from '../rules/ruleset.js';

export interface BundledList {
  /** As saved games have it. */
  readonly name: string;
  /** `gridwise/data/FILE.kwg` holds it. */
  readonly file: string;
  /** The preset whose tiles that file has. */
  readonly preset: string;
  /** Its language, for people. */
  readonly title: string;
}

/** By a ruleset's `language`. */
export const BUNDLED_LISTS: Readonly<Partial<Record<string, BundledList>>> = Object.freeze({
  en: { name: 'gridwise-english', file: 'english', preset: 'classic', title: 'English' },
  fr: { name: 'gridwise-french', file: 'french', preset: 'french', title: 'French' },
  es: { name: 'gridwise-spanish', file: 'spanish', preset: 'spanish', title: 'Spanish' },
});

/** By language, a Debian package with a free list, and its file. */
const FREE_LISTS: Partial<Record<string, readonly [string, string]>> = {
  de: ['wngerman', 'ngerman'],
  pl: ['wpolish', 'polish'],
  nl: ['wdutch', 'dutch'],
  ca: ['wcatalan', 'catalan'],
  no: ['wnorwegian', 'bokmaal'],
  sv: ['wswedish', 'swedish'],
};

export function bundledListNamed(name: string): BundledList | undefined {
  return Object.values(BUNDLED_LISTS).find((list) => list?.name === name);
}

/** The bundled list for these rules. Without one, the error says where to get a free list. */
export function bundledListFor({ name, language }: Ruleset): BundledList {
  const list = BUNDLED_LISTS[language];
  if (list) return list;
  const [debian, file] = FREE_LISTS[language] ?? [];
  const advice =
    debian &&
    `. Debian's ${debian} is a free one: sudo apt install ${debian} && gridwise lexicon /usr/share/dict/${file ?? ''} --rules ${name} --skip-names --install`;
  throw new GridwiseError(
    'no-lexicon',
    `the ${name} rules need a word list of your own (--lexicon), because none is bundled for their language${advice ?? ''}`,
  );
}
