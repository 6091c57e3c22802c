// A KWG file numbers its tiles, and does not say of which set. Read with the wrong one, it gives
// nonsense for words, so what it holds and what it is called must both be asked.
import { GridwiseError } from '../../../input/errors.js';
import { BLANKED } from '../rules/sizes.js';
import { PRESET_NAMES, presetRuleset } from '../rules/presets.js';
import type { Ruleset } from '../rules/ruleset.js';
import { rulesetOfFileName } from './list-names.js';
import type { WordBuffer } from './WordBuffer.js';

/** With fewer words, how often each tile occurs says too little. */
const TELLING_WORDS = 200;
/** In nats a tile, by how much another set must fit better. Neighbouring languages differ by 0.3. */
const CLEAR_LEAD = 0.15;
/** No list of real words has so many whose letters are all in alphabetical order. */
const TELLING_ANAGRAMS = 12;

function onePresetALanguage(): Ruleset[] {
  const presets = PRESET_NAMES.map((name) => presetRuleset(name));
  return presets.filter(
    (each) => each === presets.find(({ language }) => language === each.language),
  );
}

/** By tile number, its share of all the tiles, and whether each word's tiles are sorted. */
function survey({ codes, length }: WordBuffer): { shares: number[]; isSorted: boolean } {
  const counts = Array<number>(BLANKED).fill(0);
  let isSorted = true;
  for (let at = 0; at < length; at++) {
    counts[codes[at]]++;
    if (codes[at] !== 0 && codes[at] < codes[at - 1]) isSorted = false;
  }
  const tiles = length - counts[0];
  return { shares: counts.slice(1).map((count) => count / tiles), isSorted };
}

/** The mean log-likelihood of the tiles, if they were drawn from this set. */
function fitOf({ tiles }: Ruleset, shares: readonly number[]): number {
  const total = tiles.reduce((sum, { count }) => sum + count + 0.5, 0);
  const likelihood = (index: number): number =>
    index < tiles.length ? (tiles[index].count + 0.5) / total : 0;
  return shares.reduce(
    (sum, share, index) => sum + (share && share * Math.log(likelihood(index))),
    0,
  );
}

/** Throws if the file is for other tiles, or holds no words. Says whether its tiles are certain. */
export function checkKwgTiles(words: WordBuffer, ruleset: Ruleset, name: string): boolean {
  const { shares, isSorted } = survey(words);
  if (/\.kad$/i.test(name) || (isSorted && words.count >= TELLING_ANAGRAMS))
    throw new GridwiseError(
      'not-a-list',
      "this is a KAD file: it has each word's letters in alphabetical order, and not the words. Give the KWG of the same name",
    );
  const readAlike = (one: Ruleset, other: Ruleset): boolean =>
    shares.every(
      (share, index) =>
        share === 0 || one.tiles.at(index)?.letter === other.tiles.at(index)?.letter,
    );
  const readsAlike = (other: Ruleset): boolean => readAlike(ruleset, other);
  const refuse = (sign: string, fitting: readonly Ruleset[]): never => {
    throw new GridwiseError(
      'wrong-lexicon',
      `by ${sign} this KWG file is for the tiles of the ${fitting.map((each) => each.name).join(' or ')} rules, and the ${ruleset.name} ones would misread it`,
    );
  };
  const named = rulesetOfFileName(name);
  if (words.count >= TELLING_WORDS) {
    const byFit = [ruleset, ...onePresetALanguage()].sort(
      (a, b) => fitOf(b, shares) - fitOf(a, shares) || 0,
    );
    const [own, rival] = [
      byFit.find(readsAlike) ?? ruleset,
      byFit.find((each) => !readsAlike(each)),
    ];
    const lead = fitOf(own, shares) - (rival ? fitOf(rival, shares) : -Infinity);
    if (rival && lead < -CLEAR_LEAD)
      refuse(
        'how often its tiles occur,',
        onePresetALanguage().filter((each) => readAlike(each, rival)),
      );
    if (lead > CLEAR_LEAD) return true;
  }
  if (named && !readsAlike(named)) refuse('its name', [named]);
  const highest = shares.findLastIndex((share) => share > 0) + 1;
  if (highest > ruleset.tiles.length)
    throw new GridwiseError(
      'bad-kwg',
      `the KWG file has tile ${highest}, but the ruleset has ${ruleset.tiles.length} letters`,
    );
  return named !== undefined;
}
