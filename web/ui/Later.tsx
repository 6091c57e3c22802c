import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useOwnFrame } from './frames.js';

interface Props {
  children: ComponentChildren;
}

interface LaterProps extends Props {
  /** Whether only changes wait. It suits a part with buttons below it, which it would push down. */
  startsDrawn?: boolean;
}

/** Draws its children, and each change of them, in a frame of their own. It is not for fields. */
export function Later({ children, startsDrawn }: LaterProps): VNode {
  const [shown, setShown] = useState(() => (startsDrawn ? children : undefined));
  useOwnFrame(shown !== children && (() => setShown(children)));
  return <>{shown}</>;
}

/** First draws its children in a frame of their own, and from then on with the rest of the page. */
export function After({ children }: Props): VNode {
  const [isDue, setIsDue] = useState(false);
  useOwnFrame(!isDue && (() => setIsDue(true)));
  return <>{isDue && children}</>;
}
