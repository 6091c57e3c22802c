import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { isUnclaimed, usePageEvent } from './events.js';

export type Choice = string | readonly [value: string, label: string];

interface SelectProps {
  label: string;
  value: string;
  options: readonly Choice[];
  onChange: (value: string) => void;
}

export function Select({ label, value, options, onChange }: SelectProps): VNode {
  const id = useId();
  const isLong = options.some((option) => typeof option !== 'string' && option[1].length > 18);
  return (
    <div class={isLong ? 'field long' : 'field'}>
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map((option) => {
          const [key, text] = typeof option === 'string' ? [option, option] : option;
          return (
            <option key={key} value={key}>
              {text}
            </option>
          );
        })}
      </select>
    </div>
  );
}

export function TextField(props: {
  label: string;
  value: string;
  placeholder?: string;
  onInput: (value: string) => void;
}): VNode {
  return (
    <label class="field">
      {props.label}
      <input
        value={props.value}
        placeholder={props.placeholder}
        spellcheck={false}
        autocomplete="off"
        autocapitalize="off"
        onInput={(event) => props.onInput(event.currentTarget.value)}
      />
    </label>
  );
}

export function Switch({
  label,
  isOn,
  onChange,
}: {
  label: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}): VNode {
  return (
    <label class="switch">
      <input
        type="checkbox"
        role="switch"
        checked={isOn}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

export function FileButton(props: {
  label: string;
  class?: string;
  /** One file by default. */
  takes?: 'files' | 'folder';
  onFile: (...files: File[]) => void;
}): VNode {
  const { label, takes, onFile } = props;
  return (
    <label class={`button file ${props.class ?? ''}`}>
      {label}
      <input
        type="file"
        class="unseen"
        multiple={takes === 'files'}
        {...(takes === 'folder' && { webkitdirectory: true })}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          if (files.length > 0) onFile(...files);
          currentTarget.value = '';
        }}
      />
    </label>
  );
}

/** A button that keeps the focus when it has nothing to do, as a disabled one would not. */
export function Action(props: {
  onClick?: ((event: MouseEvent) => void) | false;
  class?: string;
  label?: string;
  children: ComponentChildren;
}): VNode {
  return (
    <button
      class={props.class}
      aria-label={props.label}
      aria-disabled={!props.onClick}
      onClick={props.onClick || undefined}
    >
      {props.children}
    </button>
  );
}

/** First, back, on and last, from 0 to `count`. Off the board, the arrow keys step too. */
export function Stepper({
  at,
  count,
  onStep,
}: {
  at: number;
  count: number;
  onStep: (to: number) => void;
}): VNode {
  const steps = [
    ['First', '«', 0],
    ['Back', '‹', at - 1],
    ['Next', '›', at + 1],
    ['Last', '»', count],
  ] as const;
  const stepTo = (to: number): false | (() => void) =>
    to !== at && to >= 0 && to <= count && (() => onStep(to));
  usePageEvent('keydown', (event) => {
    const step = stepTo(
      at + Number(event.key === 'ArrowRight') - Number(event.key === 'ArrowLeft'),
    );
    if (step && isUnclaimed(event)) step();
  });
  return (
    <div class="actions stepper" role="group" aria-label="Step through the game">
      {steps.map(([label, sign, to]) => (
        <Action key={label} label={label} onClick={stepTo(to)}>
          {sign}
        </Action>
      ))}
    </div>
  );
}
