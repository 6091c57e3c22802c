import { parseRuleset, PRESET_NAMES, presetRuleset, type Ruleset } from 'gridwise/words';
import { attempt } from '../ui/text.js';
import { changeSettings, settings } from './settings.js';

const parsed = new Map<string, Ruleset>();

/** From a preset's name, `own` for the remembered one, or a whole ruleset as JSON. */
export function rulesetFrom(choice: string): Ruleset {
  const text = choice === 'own' ? (settings.read().ownRuleset ?? choice) : choice;
  if (!text.startsWith('{')) return presetRuleset(text);
  const ruleset = parsed.get(text) ?? parseRuleset(text);
  parsed.set(text, ruleset);
  return ruleset;
}

/** What `rulesetFrom` needs, on any device, to give these rules back. */
export function choiceOf(ruleset: Ruleset): string {
  return PRESET_NAMES.find((name) => presetRuleset(name) === ruleset) ?? JSON.stringify(ruleset);
}

export function lastChosenRuleset(): Ruleset {
  return attempt(() => rulesetFrom(settings.read().rules ?? 'classic')).value ?? presetRuleset();
}

/** For the next blank board or score sheet. */
export function rememberRuleset(ruleset: Ruleset): void {
  const choice = choiceOf(ruleset);
  changeSettings({ rules: choice === settings.read().ownRuleset ? 'own' : choice });
}

/** The usual rules of a language. */
export function rulesetIn(language: string): Ruleset {
  const chosen = lastChosenRuleset();
  const preset = PRESET_NAMES.find((name) => presetRuleset(name).language === language);
  return chosen.language === language ? chosen : presetRuleset(preset);
}
