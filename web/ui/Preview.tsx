import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { usePageEvent } from './events.js';

/** Text under a board, in a box that never grows. If it must scroll, the keyboard can reach it. */
export function Preview({
  role,
  children,
}: {
  role?: 'status';
  children: ComponentChildren;
}): VNode {
  const box = useRef<HTMLDivElement>(null);
  const fit = (): void => {
    const { scrollHeight = 0, clientHeight = 0 } = box.current ?? {};
    if (scrollHeight > clientHeight) box.current?.setAttribute('tabindex', '0');
    else box.current?.removeAttribute('tabindex');
  };
  useEffect(fit);
  usePageEvent('resize', fit);
  return (
    <div class="preview" role={role} ref={box}>
      {children}
    </div>
  );
}
