import { Lightbulb } from 'lucide';
import type { VNode } from 'preact';
import { Action } from '../ui/fields.js';
import { Icon } from '../ui/Icon.js';

export function HintButton({
  onClick,
  label = 'Hint',
}: {
  onClick: (() => void) | false | undefined;
  label?: string;
}): VNode {
  return (
    <Action onClick={onClick}>
      <Icon of={Lightbulb} />
      {label}
    </Action>
  );
}
