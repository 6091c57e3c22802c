import { parseRuleset, PRESET_NAMES, type Ruleset } from 'gridwise/words';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { choiceOf, rulesetFrom } from '../store/rulesets.js';
import { changeSettings, settings } from '../store/settings.js';
import { FileButton, Select } from '../ui/fields.js';
import { bytesOf } from '../ui/files.js';
import { Fault } from '../ui/messages.js';
import { attempt, messageOf, sentence } from '../ui/text.js';

/** Chooses a preset, or loads the user's own ruleset. */
export function RulesPicker({
  ruleset,
  onChoose,
}: {
  ruleset: Ruleset;
  onChoose: (ruleset: Ruleset) => void;
}): VNode {
  const [fault, setFault] = useState('');
  const { ownRuleset } = settings.use();
  const current = choiceOf(ruleset) === ownRuleset ? 'own' : choiceOf(ruleset);
  const options = [
    ...PRESET_NAMES,
    ...(ownRuleset ? [['own', 'your own'] as const] : []),
    ...(current.startsWith('{') ? [[current, `${ruleset.name}, with changes`] as const] : []),
  ];
  function choose(rules: string): void {
    const { value, error } = attempt(() => rulesetFrom(rules));
    setFault(error ? sentence(error) : '');
    if (value) onChoose(value);
  }
  async function load(file: File): Promise<void> {
    try {
      changeSettings({ ownRuleset: JSON.stringify(parseRuleset(await bytesOf(file, 1))) });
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
