import type { VNode } from 'preact';
import { CoachState, ListPicker } from '../../panels/ListPicker.js';
import { RulesPicker } from '../../panels/RulesPicker.js';
import { useCoach } from '../../store/lists.js';
import { lastChosenRuleset, rememberRuleset } from '../../store/rulesets.js';
import { settings } from '../../store/settings.js';

/** The rules for boards and score sheets, and the word list of their language. Showing it also keeps that for offline use. */
export function WordSettings(): VNode {
  settings.use();
  const ruleset = lastChosenRuleset();
  const coach = useCoach(ruleset);
  return (
    <>
      <RulesPicker ruleset={ruleset} onChoose={rememberRuleset} />
      <CoachState coach={coach} />
      <ListPicker ruleset={ruleset} coach={coach} />
    </>
  );
}
