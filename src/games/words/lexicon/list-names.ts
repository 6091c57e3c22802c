// What the name of a word list tells.
import { counted, printable } from '../../../input/text.js';
import { presetRuleset } from '../rules/presets.js';
import type { Ruleset } from '../rules/ruleset.js';
import { bundledListNamed } from './bundled.js';
import type { Lexicon } from './Lexicon.js';

/** By tile set, how the names of its word lists begin. */
const LIST_PREFIXES = {
  english: 'NWL|NSWL|TWL|OWL|CSW|CEL|ECWL',
  french: 'FRA|ODS|French',
  german: 'RD|Deutsch|German',
  spanish: 'FISE|FILE|Spanish',
  polish: 'OSPS|Polish',
  dutch: 'DSW|Dutch',
  norwegian: 'NSF|Norwegian',
  catalan: 'DISC|Catalan',
};

/** `NWL23.kwg` is the list `NWL23`. */
export function withoutExtension(name: string): string {
  return name.replace(/\.(kwg|txt|csv|tsv|json|dic)$/i, '');
}

/** The tile set that a well-known word list is for: `FRA24` is French, but `frank.txt` is nothing. */
export function tileSetOfList(name: string): string | undefined {
  return Object.entries(LIST_PREFIXES).find(
    ([tileSet, prefixes]) =>
      new RegExp(`^(${prefixes})([-_ ]?\\d\\w*)?$`, 'i').test(name) ||
      // No other tiles follow from a wrong guess at English, so any ending will do there.
      (tileSet === 'english' && new RegExp(`^(${prefixes})\\w*$`).test(name)),
  )?.[0];
}

/** The same text for all the ways of writing a list's name, such as `NWL18` and `nwl2018.txt`. */
export function listKey(name: string): string {
  return withoutExtension(name.trim())
    .normalize('NFC')
    .toLowerCase()
    .replace(/^([a-z]+)[-_ ]?(?:20)?(\d\d)$/, '$1$2');
}

/** Whether a game that was begun with one list may go on with the other, and nothing be said. */
export function isSameList(
  begunWith: Pick<Lexicon, 'name' | 'fingerprint'>,
  list: Pick<Lexicon, 'name' | 'fingerprint'>,
): boolean {
  // A bundled list only ever gains words.
  return (
    begunWith.fingerprint === list.fingerprint ||
    (begunWith.name === list.name && bundledListNamed(list.name) !== undefined)
  );
}

/** A list's name and size, for people. Of a bundled one it says that it is no official list. */
export function describeList({ name, size }: Pick<Lexicon, 'name' | 'size'>): string {
  const words = counted(size, 'word');
  const bundled = bundledListNamed(name);
  return bundled
    ? `the bundled ${bundled.title} list (${words}; no official tournament list)`
    : `${printable(name)} (${words})`;
}

/** The preset that a file's name stands for. `file2.txt` and `disc.txt` are anyone's, though FILE and DISC are lists. */
export function rulesetOfFileName(name: string): Ruleset | undefined {
  const isCommonplace =
    /^(file(?![-_ ]?20\d\d)|(disc|rd)(?![-_ ]?\d))/i.test(name) && !/\.kwg$/i.test(name);
  const tileSet = isCommonplace ? undefined : tileSetOfList(withoutExtension(name));
  return tileSet === undefined ? undefined : presetRuleset(tileSet);
}
