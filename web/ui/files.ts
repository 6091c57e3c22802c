import { notify } from './notices.js';

export function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

export function downloadSave(match: { readonly game: { readonly id: string } }): void {
  download(`${match.game.id}.json`, `${JSON.stringify(match, null, 2)}\n`);
}

export function copyLink(link: string, remark = ''): Promise<void> {
  return copyText(new URL(link, location.href).href, `The link is copied. ${remark}`.trim());
}

/** Over plain HTTP a page has no clipboard, and shows the text in its place. */
export async function copyText(text: string, done: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(done);
  } catch {
    notify(`Copy this: ${text}`);
  }
}

/** A file's bytes. One past the limit is refused before it is read. */
export async function bytesOf(file: File, megabytes: number): Promise<Uint8Array> {
  if (file.size > megabytes * 1e6) throw new Error(`it may be at most ${megabytes} MB`);
  return new Uint8Array(await file.arrayBuffer());
}
