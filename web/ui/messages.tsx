import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { linkTo } from './route.js';
import type { Task } from './task.js';
import { attempt, sentence } from './text.js';

const tab = { heading: '', count: 0 };

/** The tab's title has the screen's heading, after the count of games that wait for the player. */
export function nameTab(changes: Partial<typeof tab>): void {
  const { heading, count } = Object.assign(tab, changes);
  document.title = `${count > 0 ? `(${count}) ` : ''}${heading} · Gridwise`;
}

export function Heading({ children, isUnseen }: { children: string; isUnseen?: boolean }): VNode {
  useEffect(() => nameTab({ heading: children }), [children]);
  return <h1 class={isUnseen ? 'unseen' : ''}>{children}</h1>;
}

/** Stays in the page when it is empty, so that screen readers announce what appears in it. */
export function Fault({ children }: { children?: string }): VNode {
  return (
    <p class="fault" role="alert">
      {children || undefined}
    </p>
  );
}

export function Problem(props: {
  title: string;
  message: string;
  onRetry?: () => void;
  children?: ComponentChildren;
}): VNode {
  return (
    <div class="narrow">
      <Heading>{props.title}</Heading>
      <Fault>{sentence(props.message)}</Fault>
      {props.children}
      <div class="actions">
        {props.onRetry && (
          <button class="primary" onClick={props.onRetry}>
            Try again
          </button>
        )}
        <a class="button" href={linkTo('')}>
          First page
        </a>
      </div>
    </div>
  );
}

/** Shows what a link or a stored game opens as, or else why it does not. */
export function Opened<Value>(props: {
  params: URLSearchParams;
  open: () => Value;
  children: (value: Value) => VNode;
}): VNode {
  const [opened] = useState(() => attempt(props.open));
  if (opened.error === undefined) return props.children(opened.value);
  const title = props.params.has('id') ? 'This game cannot be opened' : 'This link is damaged';
  return <Problem title={title} message={opened.error} />;
}

export function Loading({
  label,
  share,
  onCancel,
}: {
  label: string;
  share?: number;
  onCancel?: () => void;
}): VNode {
  return (
    <div class="narrow loading">
      <Heading>{label}</Heading>
      {share === undefined ? (
        <progress aria-label={label} />
      ) : (
        <progress aria-label={label} value={share} />
      )}
      {onCancel && <button onClick={onCancel}>Cancel</button>}
    </div>
  );
}

/** That a task is running, with a way to stop it, or that it failed, with a way to retry. */
export function TaskState({ task, label }: { task: Task<unknown>; label: string }): VNode | null {
  if (!task.isRunning && !task.error) return null;
  return (
    <p class="task">
      <span>{task.error ? sentence(task.error) : `${label}…`}</span>
      <button class="quiet" onClick={task.error ? task.retry : task.cancel}>
        {task.error ? 'Try again' : 'Stop'}
      </button>
    </p>
  );
}
