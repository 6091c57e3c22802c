import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { changeSettings, settings } from '../../store/settings.js';
import { Fault, Heading } from '../../ui/messages.js';
import { messageOf, sentence } from '../../ui/text.js';

interface Props {
  title: string;
  /** The label of the button. */
  action: string;
  onName: (name: string) => Promise<void>;
  children: ComponentChildren;
}

/** Asks for a name, which is all that a server wants to know of a player. */
export function NameForm({ title, action, onName, children }: Props): VNode {
  const [name, setName] = useState(() => settings.read().name ?? '');
  const [state, setState] = useState<{ isBusy?: boolean; fault?: string }>({});
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (state.isBusy) return;
    setState({ isBusy: true });
    changeSettings({ name });
    onName(name).catch((error: unknown) => setState({ fault: sentence(messageOf(error)) }));
  }
  return (
    <form class="narrow" onSubmit={submit}>
      <Heading>{title}</Heading>
      <p>{children}</p>
      <label class="field">
        Your name
        <input
          value={name}
          required
          autocomplete="nickname"
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <Fault>{state.fault}</Fault>
      <button class="primary" aria-disabled={state.isBusy}>
        {action}
      </button>
    </form>
  );
}
