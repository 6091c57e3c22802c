import { deriveSeed } from '../../../../core/random.js';
import type { Run } from '../../board/runs.js';
import { forEachWord } from '../../lexicon/graph.js';
import type { Lexicon } from '../../lexicon/Lexicon.js';
import { tablesOf, type Ruleset } from '../../rules/ruleset.js';
import { LONGEST_LINE } from '../../rules/sizes.js';
import type { LowerLevel, WordFilter } from '../WordPolicy.js';

/** How often a level challenges a phony even where it knows none of the words of that length. */
const LEAST_CHANCES: Record<LowerLevel, number> = {
  random: 0.2,
  easy: 0.3,
  casual: 0.4,
  medium: 0.5,
  club: 0.7,
};

/** And where it knows them all. */
const MOST_CHANCE = 0.9;

/** One word in so many is asked about, which is plenty for a share. Short ones are too few for that. */
const SAMPLE_STEP = 16;
const SHORT_WORD = 3;

/** By length, the share of the list's words that a level knows. */
function sharesKnown(ruleset: Ruleset, lexicon: Lexicon, knows: WordFilter | undefined): number[] {
  const { alphabet } = tablesOf(ruleset);
  const asked = Array<number>(LONGEST_LINE + 1).fill(0);
  const known = [...asked];
  let index = 0;
  forEachWord(lexicon.data.graph, (codes) => {
    if (index++ % SAMPLE_STEP !== 0 && codes.length > SHORT_WORD) return;
    const tiles = codes.map((code) => alphabet.tile(code));
    asked[codes.length]++;
    known[codes.length] += Number(knows?.(tiles) ?? true);
  });
  return known.map((count, length) => count / (asked[length] || 1));
}

/**
 * Whether a lower level dares to challenge these phonies. A player who knows most of the two-letter
 * words trusts that an unknown one is wrong. Of the long words they know few, so they let more go.
 */
export function suspicionOf(
  level: LowerLevel,
  ruleset: Ruleset,
  lexicon: Lexicon,
  knows: WordFilter | undefined,
): (phonies: readonly Run<string>[], seed: number) => boolean {
  const shares = level === 'random' ? [] : sharesKnown(ruleset, lexicon, knows);
  const least = LEAST_CHANCES[level];
  return (phonies, seed) => {
    const share = Math.max(...phonies.map(({ tiles }) => shares.at(tiles.length) ?? 0));
    const chance = least + (MOST_CHANCE - least) * share;
    return deriveSeed(seed, JSON.stringify(phonies)) / 2 ** 32 < chance;
  };
}
