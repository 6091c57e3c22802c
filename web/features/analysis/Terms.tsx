import { withRuleset, type Ruleset, type WordRecord } from 'gridwise/words';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ListPicker } from '../../panels/ListPicker.js';
import { RulesPicker } from '../../panels/RulesPicker.js';
import { importGame } from '../../store/importing.js';
import type { CoachTask } from '../../store/lists.js';
import type { WordMatch } from '../../store/word-games.js';
import { Fault } from '../../ui/messages.js';
import { linkTo, visit } from '../../ui/route.js';
import { attempt, sentence } from '../../ui/text.js';

const MOST_WARNINGS = 50;

export function Warnings({ warnings }: Pick<WordRecord, 'warnings'>): VNode | null {
  if (warnings.length === 0) return null;
  return (
    <details class="card" open={warnings.length <= 3}>
      <summary class="warning">
        The record has {warnings.length === 1 ? 'a slip' : `${warnings.length} slips`}
      </summary>
      {warnings.slice(0, MOST_WARNINGS).map(({ line, message }, index) => (
        <p key={index} class="aside">
          {sentence(`line ${line}: ${message}`)}
        </p>
      ))}
      {warnings.length > MOST_WARNINGS && (
        <p class="aside">And {warnings.length - MOST_WARNINGS} more.</p>
      )}
    </details>
  );
}

interface Props {
  match: WordMatch;
  ruleset: Ruleset;
  coach: CoachTask;
  named: string | undefined;
  onUse: (list: string) => void;
}

/** The rules and the word list of a study. Other rules score the game anew, so that makes a copy. */
export function Terms({ match, ruleset, coach, named, onUse }: Props): VNode {
  const [chosen, setChosen] = useState(ruleset);
  const [fault, setFault] = useState('');
  async function rescore(): Promise<void> {
    const { value, error } = attempt(() => withRuleset(match, chosen));
    if (value) visit(linkTo('review', { id: (await importGame(value.toJSON())).id }));
    else setFault(sentence(`the game does not fit those rules: ${error}`));
  }
  return (
    <section class="card" aria-label="Rules and words">
      <RulesPicker
        ruleset={chosen}
        onChoose={(next) => {
          setChosen(next);
          setFault('');
        }}
      />
      {chosen !== ruleset && (
        <button onClick={() => void rescore()}>Open a copy under these rules</button>
      )}
      <Fault>{fault}</Fault>
      <ListPicker ruleset={ruleset} coach={coach} named={named} onUse={onUse} />
    </section>
  );
}
