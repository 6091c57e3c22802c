import { parseRuleset, PRESET_NAMES, presetRuleset, type Ruleset } from 'gridwise/words';
import { readPreferences } from '../app/preferences.js';

/** From a preset's name, `own` for the remembered one, or a whole ruleset as JSON. */
export function rulesetFrom(choice: string): Ruleset {
  const text = choice === 'own' ? (readPreferences().ownRuleset ?? choice) : choice;
  return text.startsWith('{') ? parseRuleset(text) : presetRuleset(text);
}

/** What `rulesetFrom` needs, on any device, to give these rules back. */
export function choiceOf(ruleset: Ruleset): string {
  return PRESET_NAMES.find((name) => presetRuleset(name) === ruleset) ?? JSON.stringify(ruleset);
}
