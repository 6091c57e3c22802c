import * as v from 'valibot';
import type { SavedGame } from '../../../core/saved-game.js';
import { inContext } from '../../../input/context.js';
import { validate } from '../../../input/json.js';
import type { Lexicon } from '../lexicon/Lexicon.js';
import { CHALLENGE_RULES, type ChallengeRule } from '../rules/challenges.js';
import { presetRuleset } from '../rules/presets.js';
import { parseRuleset } from '../rules/ruleset-file.js';
import { areKindredRules, type Ruleset } from '../rules/ruleset.js';

/** What a saved word game holds beside its moves. */
export interface WordSetup {
  readonly ruleset: Ruleset;
  readonly lexicon: Pick<Lexicon, 'name' | 'size' | 'fingerprint'> | null;
  /** Left out for `void`. */
  readonly challenge?: ChallengeRule;
  /** In a game from GCG, the name that it gave for its word list. */
  readonly wordList?: string;
  /** Likewise the name of its variant, if that is one that we do not play. */
  readonly variant?: string;
}

/** A game keeps the rules that it began with. Version 1 had no settings for these two. */
const VERSION_1_RULES = { zeroPlaysAreScoreless: true, forfeitEndsGame: true };

function rulesetOfSave(saved: Record<string, unknown>): Ruleset {
  if (saved.version !== 1) return parseRuleset(saved);
  const ruleset = parseRuleset({ ...VERSION_1_RULES, ...saved });
  // Games under `german` were once saved with `ignoreAccents` off. It has no bearing on their moves.
  const german = { ...ruleset, ignoreAccents: true };
  const isOldGerman = ruleset.name === 'german' && areKindredRules(german, presetRuleset('german'));
  return isOldGerman ? parseRuleset(german) : ruleset;
}

/** The rules that a saved word game holds, and the identity of the word list it was begun with. */
export function parseWordSetup(saved: SavedGame): WordSetup {
  const lexicon = v.nullable(
    v.object({ name: v.string(), size: v.number(), fingerprint: v.string() }),
  );
  const schema = v.object({
    setup: v.object({
      ruleset: v.looseObject({}),
      lexicon,
      challenge: v.optional(v.picklist(CHALLENGE_RULES)),
      wordList: v.optional(v.string()),
      variant: v.optional(v.string()),
    }),
  });
  const { setup } = validate(schema, saved, 'bad-save');
  const ruleset = inContext('setup.ruleset', () => rulesetOfSave(setup.ruleset));
  return { ...setup, ruleset };
}
