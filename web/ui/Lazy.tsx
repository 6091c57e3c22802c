import type { VNode } from 'preact';
import { Fault, Loading, Problem } from './messages.js';
import { useTask } from './task.js';
import { sentence } from './text.js';

const loaded = new Map<() => Promise<unknown>, unknown>();

/** Fetches code when it is first needed. `load` must be the same function each time. */
export function Lazy<Module>(props: {
  load: () => Promise<Module>;
  /** Whether it is a part of a screen, which has a heading already. */
  isPart?: boolean;
  children: (module: Module) => VNode | null;
}): VNode | null {
  const { load, isPart } = props;
  const { error } = useTask(
    () => (loaded.has(load) ? undefined : load().then((module) => void loaded.set(load, module))),
    [load],
  );
  if (loaded.has(load)) return props.children(loaded.get(load) as Module);
  if (!error) return isPart ? null : <Loading label="Loading" />;
  const message =
    'this needs a connection the first time. If you have one, Gridwise has been updated: close its tabs and open it again';
  if (isPart) return <Fault>{sentence(message)}</Fault>;
  // A browser remembers a failed import for as long as the page lives.
  return (
    <Problem title="This could not be loaded" message={message} onRetry={() => location.reload()} />
  );
}
