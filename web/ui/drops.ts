import { usePageEvent } from './events.js';

/** Takes the files that are dropped anywhere on the screen. */
export function useDrops(onDrop: (dropped: DataTransfer) => void): void {
  usePageEvent('dragover', (event) => event.preventDefault());
  usePageEvent('drop', (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    onDrop(event.dataTransfer);
  });
}

export interface FoundFile {
  readonly path: string;
  readonly file: File;
}

async function filesUnder(entry: FileSystemEntry): Promise<FoundFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found = [];
  // A reader gives about a hundred at a time.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (some.length === 0) return found;
    found.push(...(await Promise.all(some.map(filesUnder))).flat());
  }
}

export const foundFile = (file: File): FoundFile => ({
  path: file.webkitRelativePath || file.name,
  file,
});

/** With those in any folder. Call it during the drop, after which the browser takes the items away. */
export async function filesIn({ items }: DataTransfer): Promise<FoundFile[]> {
  const found = [...items].map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesUnder(entry) : file ? [foundFile(file)] : [];
  });
  return (await Promise.all(found)).flat();
}
