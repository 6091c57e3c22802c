import type { ComponentChildren, VNode } from 'preact';

/** What just happened and what is next. Screen readers announce it as it changes. */
export function Status({ now, recent }: { now: string; recent: ComponentChildren }): VNode {
  return (
    <div class="status" role="status">
      <p class="aside">{recent}</p>
      <p class="now">{now}</p>
    </div>
  );
}
