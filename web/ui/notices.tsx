import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

let current = '';
let show: ((text: string) => void) | undefined;

/** Tells the user something that belongs to no one screen. It stays until dismissed or replaced. */
export function notify(text: string): void {
  current = text;
  show?.(text);
}

/** `lasting` is shown while there is nothing newer to say. */
export function Notices({ lasting }: { lasting?: string }): VNode {
  const [news, setNews] = useState(current);
  const [dismissed, setDismissed] = useState<string>();
  show = setNews;
  const text = news || (lasting === dismissed ? '' : lasting);
  return (
    <div role="status" class="notices">
      {text && (
        <p>
          <span>{text}</span>
          <button onClick={() => (news ? notify('') : setDismissed(lasting))}>Dismiss</button>
        </p>
      )}
    </div>
  );
}
