import type { ComponentChildren, VNode } from 'preact';
import type { SmallMatch } from '../boards/SmallBoard.js';
import { analysisLink } from '../store/small-games.js';
import { copyLink, downloadSave } from '../ui/files.js';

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
      <button
        class="quiet"
        onClick={() =>
          void copyLink(
            analysisLink(match),
            match.toJSON().sideLines && 'It holds this line alone; Download has the others too.',
          )
        }
      >
        Copy link
      </button>
      <button class="quiet" onClick={() => downloadSave(match)}>
        Download
      </button>
    </div>
  );
}
