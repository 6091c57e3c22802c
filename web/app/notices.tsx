import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

let show: (text: string) => void = () => undefined;

/** Tells the user something that belongs to no one screen. It stays until dismissed or replaced. */
export function notify(text: string): void {
  show(text);
}

export function Notices(): VNode {
  const [text, setText] = useState('');
  show = setText;
  return (
    <div role="status" class="notices">
      {text && (
        <p>
          <span>{text}</span>
          <button onClick={() => setText('')}>Dismiss</button>
        </p>
      )}
    </div>
  );
}
