import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** Shows a change one frame after the rest of the page, so that no one frame has to draw it all. */
export function Later({ children }: { children: ComponentChildren }): VNode {
  const [shown, setShown] = useState(children);
  useEffect(() => setShown(children), [children]);
  return <>{shown}</>;
}
