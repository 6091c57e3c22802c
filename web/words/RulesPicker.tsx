import { parseRuleset, PRESET_NAMES, type Ruleset } from 'gridwise/words';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { changePreferences, readPreferences } from '../app/preferences.js';
import { bytesOf } from '../app/share.js';
import { attempt, messageOf, sentence } from '../app/tasks.js';
import { FileButton, Select } from '../ui/fields.js';
import { Fault } from '../ui/messages.js';
import { choiceOf, rulesetFrom } from './rulesets.js';

/** Chooses a preset or loads the user's own ruleset, and remembers it. */
export function RulesPicker({
  ruleset,
  onChoose,
}: {
  ruleset: Ruleset;
  onChoose: (ruleset: Ruleset) => void;
}): VNode {
  const [fault, setFault] = useState('');
  const { ownRuleset } = readPreferences();
  const current = choiceOf(ruleset) === ownRuleset ? 'own' : choiceOf(ruleset);
  const options = [
    ...PRESET_NAMES,
    ...(ownRuleset ? [['own', 'your own'] as const] : []),
    ...(current.startsWith('{') ? [[current, `${ruleset.name}, as it came`] as const] : []),
  ];
  function choose(rules: string): void {
    const { value, error } = attempt(() => rulesetFrom(rules));
    setFault(error ? sentence(error) : '');
    if (!value) return;
    changePreferences({ rules });
    onChoose(value);
  }
  async function load(file: File): Promise<void> {
    try {
      changePreferences({ ownRuleset: JSON.stringify(parseRuleset(await bytesOf(file, 1))) });
      choose('own');
    } catch (error) {
      setFault(`${file.name}: ${messageOf(error)}.`);
    }
  }
  return (
    <>
      <div class="fields">
        <Select label="Ruleset" value={current} options={options} onChange={choose} />
        <FileButton label="Load a ruleset" onFile={(file) => void load(file)} />
      </div>
      <Fault>{fault}</Fault>
    </>
  );
}
