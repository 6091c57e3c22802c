import type { VNode } from 'preact';
import { Loading, Problem } from '../ui/messages.js';
import type * as WordScreens from '../words/words.js';
import { useTask } from './tasks.js';

/** Fetches the word screens when one is first needed. */
export function LazyWords({
  children,
}: {
  children: (screens: typeof WordScreens) => VNode;
}): VNode {
  const { value, error } = useTask(() => import('../words/words.js'), []);
  if (value) return children(value);
  if (!error) return <Loading label="Loading the word game" />;
  // A browser remembers a failed import for as long as the page lives.
  return (
    <Problem
      title="The word game could not be loaded"
      message="it needs a connection the first time. If you have one, Gridwise has been updated: close its tabs and open it again"
      onRetry={() => location.reload()}
    />
  );
}
