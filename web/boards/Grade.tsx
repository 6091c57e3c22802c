import type { Grade } from 'gridwise';
import type { VNode } from 'preact';

export function GradeBadge({ grade }: { grade: Grade | null | undefined }): VNode | null {
  return grade ? <span class={`badge ${grade}`}>{grade}</span> : null;
}
