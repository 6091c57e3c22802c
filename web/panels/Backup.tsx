import type { VNode } from 'preact';
import { CAN_WORK_OFFLINE } from '../services/offline.js';
import { useIsAtRisk } from '../store/safety.js';
import { FileButton } from '../ui/fields.js';
import { bytesOf, download } from '../ui/files.js';
import { notify } from '../ui/notices.js';
import { messageOf, sentence } from '../ui/text.js';

const LARGEST_BACKUP_MEGABYTES = 400;

async function downloadAll(): Promise<void> {
  try {
    download('gridwise-games.json', await (await import('../store/backup.js')).writeBackup());
  } catch (error) {
    notify(sentence(messageOf(error)));
  }
}

async function restore(file: File): Promise<void> {
  try {
    const { restoreBackup } = await import('../store/backup.js');
    const { added, total } = await restoreBackup(await bytesOf(file, LARGEST_BACKUP_MEGABYTES));
    notify(`Games restored: ${added}.${added < total ? ` Here already: ${total - added}.` : ''}`);
  } catch (error) {
    notify(`${file.name}: ${messageOf(error)}.`);
  }
}

export function Backup(): VNode {
  return (
    <div class="actions">
      <button onClick={() => void downloadAll()}>Download all</button>
      <FileButton label="Restore a backup" onFile={(file) => void restore(file)} />
    </div>
  );
}

/** Says so where the browser has not agreed to keep what is stored. Show it once there is something to lose. */
export function StorageRisk(): VNode | null {
  if (!useIsAtRisk()) return null;
  return (
    <p class="aside risk">
      This browser may clear your games and cards, as Safari does after a week away.{' '}
      {CAN_WORK_OFFLINE ? 'Install the app from the browser’s menu, or keep' : 'Keep'} a{' '}
      <button class="word" onClick={() => void downloadAll()}>
        backup
      </button>
      .
    </p>
  );
}
