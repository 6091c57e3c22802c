import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useOwnFrame } from './frames.js';

interface Props {
  children: ComponentChildren;
}

/** Draws its children, and each change of them, in a frame of their own. It is not for fields. */
export function Later({ children }: Props): VNode {
  const [shown, setShown] = useState<ComponentChildren>();
  useOwnFrame(shown !== children && (() => setShown(children)));
  return <>{shown}</>;
}

/** First draws its children in a frame of their own, and from then on with the rest of the page. */
export function After({ children }: Props): VNode {
  const [isDue, setIsDue] = useState(false);
  useOwnFrame(!isDue && (() => setIsDue(true)));
  return <>{isDue && children}</>;
}
