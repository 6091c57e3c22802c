import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isUnclaimed, usePageEvent } from '../../ui/events.js';
import { Fault } from '../../ui/messages.js';
import { notify } from '../../ui/notices.js';
import { attempt, sentence } from '../../ui/text.js';
import { draftOfText, type BoardDraft } from './board-draft.js';

interface Props {
  draft: BoardDraft;
  onDraft: (draft: BoardDraft) => void;
}

/** Says what was assumed, or else gives the fault. */
function take(text: string, { draft, onDraft }: Props): string | undefined {
  const { value, error } = attempt(() => draftOfText(text, draft));
  if (!value) return sentence(error);
  notify((value.notes ?? []).map(sentence).join(' '));
  onDraft(value);
  return undefined;
}

export function takePasted(text: string, props: Props): void {
  const fault = take(text, props);
  if (fault) notify(fault);
}

/** Takes a board that is pasted anywhere on the screen. */
export function usePastedBoards({ draft, onDraft }: Props): void {
  usePageEvent('paste', (event) => {
    const pasted = event.clipboardData?.getData('text');
    if (pasted && isUnclaimed(event)) takePasted(pasted, { draft, onDraft });
  });
}

export function Paste({ draft, onDraft }: Props): VNode {
  const [text, setText] = useState('');
  const [fault, setFault] = useState('');
  function load(): void {
    setFault(take(text, { draft, onDraft }) ?? '');
  }
  return (
    <details class="card">
      <summary>Paste a board</summary>
      <label class="field">
        CGP or a grid of letters
        <textarea
          rows={4}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <Fault>{fault}</Fault>
      <button onClick={load}>Load the board</button>
    </details>
  );
}
