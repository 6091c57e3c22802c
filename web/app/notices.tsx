import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

/** Holds a notice that comes before the first render. */
let early = '';
let show = (text: string): void => {
  early = text;
};

/** Tells the user something that belongs to no one screen. It stays until dismissed or replaced. */
export function notify(text: string): void {
  show(text);
}

export function Notices(): VNode {
  const [text, setText] = useState(early);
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
