import { counted, isClutter, isRecord, isZip, naturalOrder, type Found } from 'gridwise/internal';
import pLimit from 'p-limit';
import { failedFiles } from '../../store/entries.js';
import { importGame, recordBytes } from '../../store/importing.js';
import type { FoundFile } from '../../ui/drops.js';
import { notify } from '../../ui/notices.js';
import { messageOf, sentence } from '../../ui/text.js';
import { changeWork } from './work.js';

const inTurn = pLimit(1);

/** A file that is chosen by itself is always taken for a record. In a folder or a zip, other files are passed over. */
async function recordsIn({ path, file }: FoundFile): Promise<Found[]> {
  const isChosen = path === file.name;
  if (!isChosen && isClutter(path)) return [];
  if (isZip(path)) return (await import('./zip.js')).recordsInZipFile(path, file);
  const found = { file: path, read: () => recordBytes(file) };
  return isChosen || (await isRecord(found)) ? [found] : [];
}

async function store(files: readonly FoundFile[]): Promise<string> {
  failedFiles.remove();
  const records: Found[] = [];
  const counts = { added: 0, known: 0, failed: 0 };
  const failing = (file: string) => (error: unknown) => {
    counts.failed++;
    failedFiles.change((all) => [...all, { file, cause: messageOf(error) }]);
  };
  for (const each of files)
    await recordsIn(each).then((found) => records.push(...found), failing(each.path));
  const compare = naturalOrder();
  for (const [done, { file, read }] of records.sort((a, b) => compare(a.file, b.file)).entries()) {
    changeWork({ reading: { done, total: records.length } });
    await read()
      .then((bytes) => importGame(bytes, file))
      .then(({ isNew }) => counts[isNew ? 'added' : 'known']++, failing(file));
  }
  const { added, known, failed } = counts;
  if (added + known + failed === 0) return 'No game record is in there.';
  return [
    `${counted(added, 'game')} added.`,
    known > 0 && `${known} here already.`,
    failed > 0 && `${counted(failed, 'file')} could not be read.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Stores each game as it is read, so the same files can be brought again after a reload. */
export function bringFiles(files: Promise<readonly FoundFile[]>): void {
  void inTurn(async () => {
    changeWork({ reading: { done: 0, total: 0 } });
    notify(await files.then(store).catch((error: unknown) => sentence(messageOf(error))));
    changeWork({ reading: undefined });
  });
}
