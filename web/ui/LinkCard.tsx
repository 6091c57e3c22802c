import type { ComponentChildren, VNode } from 'preact';

/** A way on to another screen, with a line on what is there. */
export function LinkCard(props: {
  link: string;
  title: string;
  class?: string;
  children: ComponentChildren;
}): VNode {
  return (
    <a class={`card pick ${props.class ?? ''}`} href={props.link}>
      <strong>{props.title}</strong> <span>{props.children}</span>
    </a>
  );
}
