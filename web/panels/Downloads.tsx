import { exportNotes, recordOf, writeGcg } from 'gridwise/words';
import type { ComponentChildren, VNode } from 'preact';
import type { WordMatch } from '../store/word-games.js';
import { download, downloadSave } from '../ui/files.js';
import { notify } from '../ui/notices.js';
import { attempt, sentence } from '../ui/text.js';

/** Ways to take a word game elsewhere. */
export function Downloads({
  match,
  children,
}: {
  match: WordMatch;
  children?: ComponentChildren;
}): VNode {
  function downloadGcg(): void {
    const { error } = attempt(() => {
      const record = recordOf(match);
      download('words.gcg', writeGcg(record));
      exportNotes(record).map(sentence).forEach(notify);
    });
    if (error) notify(sentence(error));
  }
  return (
    <div class="actions">
      {children}
      <button class="quiet" onClick={() => downloadSave(match)}>
        Download
      </button>
      <button class="quiet" onClick={downloadGcg}>
        Download GCG
      </button>
    </div>
  );
}
