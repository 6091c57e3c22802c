import type { ComponentChildren, VNode } from 'preact';
import { copyLink, downloadSave } from '../app/share.js';
import { analysisLink, type SmallMatch } from './links.js';

/** Ways to take a small game elsewhere. */
export function Share({
  match,
  children,
}: {
  match: SmallMatch;
  children: ComponentChildren;
}): VNode {
  return (
    <div class="actions">
      {children}
      <button class="quiet" onClick={() => void copyLink(analysisLink(match))}>
        Copy link
      </button>
      <button class="quiet" onClick={() => downloadSave(match)}>
        Download
      </button>
    </div>
  );
}
