import type { Grade as GradeName } from 'gridwise';
import type { VNode } from 'preact';

export function Grade({ grade }: { grade: GradeName | null | undefined }): VNode | null {
  return grade ? <span class={`badge ${grade}`}>{grade}</span> : null;
}
