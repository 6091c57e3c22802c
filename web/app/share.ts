import { notify } from './notices.js';

export function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'text/plain;charset=utf-8' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

export function downloadSave(match: { readonly game: { readonly id: string } }): void {
  download(`${match.game.id}.json`, `${JSON.stringify(match, null, 2)}\n`);
}

export async function copyLink(link: string): Promise<void> {
  const { href } = new URL(link, location.href);
  try {
    await navigator.clipboard.writeText(href);
    notify('The link is copied.');
  } catch {
    notify(`Copy this link: ${href}`);
  }
}

/** A file's bytes. One past the limit is refused before it is read. */
export async function bytesOf(file: File, megabytes: number): Promise<Uint8Array> {
  if (file.size > megabytes * 1e6) throw new Error(`it may be at most ${megabytes} MB`);
  return new Uint8Array(await file.arrayBuffer());
}
