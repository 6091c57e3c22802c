import type { ComponentChildren, VNode } from 'preact';
import { Loading, Problem } from './messages.js';
import type { Task } from './task.js';

/** Shows what a task gives, and until then that it runs, or why it failed. */
export function Awaited<Value>(props: {
  task: Task<Value>;
  label: string;
  /** Offered if it fails. */
  otherWay?: ComponentChildren;
  children: (value: Value) => VNode | null;
}): VNode | null {
  const { task, label } = props;
  if (task.value !== undefined) return props.children(task.value);
  if (task.error)
    return (
      <Problem title="That did not work" message={task.error} onRetry={task.retry}>
        {props.otherWay}
      </Problem>
    );
  return <Loading label={label} />;
}
