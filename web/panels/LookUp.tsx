import type { Ruleset } from 'gridwise/words';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ShowWords } from '../boards/Words.js';
import type { Coach } from '../services/coach.js';
import type { LookedUp } from '../services/words.worker.js';
import { addCards } from '../store/deck.js';
import { useCoach } from '../store/lists.js';
import { lastChosenRuleset } from '../store/rulesets.js';
import { settings, vocabularyOf } from '../store/settings.js';
import { Dialog } from '../ui/Dialog.js';
import { TextField } from '../ui/fields.js';
import { useTask } from '../ui/task.js';
import { sentence } from '../ui/text.js';
import { CoachState } from './ListPicker.js';

/** Whether a word is in the list, what it means, and its hooks. It can become a card. */
export function Meaning({
  coach,
  word,
  isCarded,
}: {
  coach: Coach | undefined;
  word: string;
  isCarded?: boolean;
}): VNode {
  const { value, error } = useTask(
    (signal) => coach?.ask((api) => api.lookUp(word), signal),
    [coach, word],
  );
  const [added, setAdded] = useState<{ word: string; text: string }>();
  async function makeCard(): Promise<void> {
    const cards =
      (await coach?.ask((api) => api.cards([word], { knows: vocabularyOf(settings.read()) }))) ??
      [];
    const text =
      cards.length === 0
        ? 'No card is made of this word.'
        : addCards(cards) > 0
          ? 'It is in your cards.'
          : 'It was in your cards already.';
    setAdded({ word, text });
  }
  if (!value) return <div role="status">{error && <p class="fault">{sentence(error)}</p>}</div>;
  return (
    <div role="status" class="meaning">
      <p>
        <strong>{value.word}</strong> is {!value.isListed && <strong>not </strong>}in the word list.
      </p>
      <Definitions {...value} />
      <p class="aside">Before it: {value.front.join(' ') || 'none'}</p>
      <p class="aside">After it: {value.back.join(' ') || 'none'}</p>
      {added?.word === word ? (
        <p>{added.text}</p>
      ) : (
        value.isListed && !isCarded && <button onClick={() => void makeCard()}>Make a card</button>
      )}
    </div>
  );
}

function Definitions({ definitions, isListed }: LookedUp): VNode | null {
  if (!definitions) return <p class="aside">Its meaning needs a connection the first time.</p>;
  if (definitions.length === 0)
    return isListed ? <p class="aside">There is no definition of it.</p> : null;
  return (
    <ul>
      {definitions.map((definition) => (
        <li key={definition}>{definition}</li>
      ))}
    </ul>
  );
}

/** Lets each word inside be tapped for its meaning. Without a `coach`, one is loaded for the `ruleset` at the first tap. */
export function Meanings(props: {
  coach?: Coach;
  ruleset?: Ruleset;
  named?: string;
  children: ComponentChildren;
}): VNode {
  const [shown, setShown] = useState<readonly string[]>();
  const own = useCoach(shown && !props.coach ? props.ruleset : undefined, props.named);
  return (
    <ShowWords value={(props.coach ?? props.ruleset) && setShown}>
      {props.children}
      {shown && (
        <Dialog title={shown.join(' and ')} isDrawer onClose={() => setShown(undefined)}>
          <CoachState coach={own} />
          {shown.map((word) => (
            <Meaning key={word} coach={props.coach ?? own.value} word={word} />
          ))}
        </Dialog>
      )}
    </ShowWords>
  );
}

export function LookUp({ coach, isOpen }: { coach: Coach | undefined; isOpen?: boolean }): VNode {
  const [text, setText] = useState('');
  return (
    <details class="card" open={isOpen}>
      <summary>Look up a word</summary>
      <TextField label="Word to look up" value={text} onInput={setText} />
      {text.trim() && <Meaning coach={coach} word={text.trim()} />}
    </details>
  );
}

/** For a screen that has no rules of its own. */
export function FreeLookUp(): VNode {
  const coach = useCoach(lastChosenRuleset());
  return (
    <>
      <LookUp coach={coach.value} isOpen />
      <CoachState coach={coach} />
    </>
  );
}
