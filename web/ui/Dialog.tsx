import { createPortal, type ComponentChildren, type VNode } from 'preact';
import { useContext, useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Action } from './fields.js';
import { returnFocusTo } from './focus.js';
import { Root, topOf } from './root.js';

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/**
 * A modal dialog. It holds the keyboard itself, because `showModal` makes the browser restyle every
 * element of the page, which stalls a slow phone that shows a word board.
 */
export function Dialog({ title, onClose, children }: Props): ComponentChildren {
  const root = useContext(Root);
  const dialog = useRef<HTMLDialogElement>(null);
  const buttons = (): HTMLElement[] => [...(dialog.current?.querySelectorAll('button') ?? [])];
  useEffect(() => {
    // This is a frame after it opened, and a quick hand may have got to a button first.
    if (!dialog.current?.contains(root.activeElement)) buttons()[0].focus();
  }, []);
  useLayoutEffect(() => {
    const opener = root.activeElement;
    return () => returnFocusTo(opener);
  }, []);

  function handleKey(event: KeyboardEvent): void {
    if (event.key === 'Escape') onClose();
    if (event.key !== 'Tab') return;
    const stops = event.shiftKey ? buttons().reverse() : buttons();
    stops[(stops.findIndex((stop) => stop === root.activeElement) + 1) % stops.length].focus();
    event.preventDefault();
  }

  return createPortal(
    <div class="backdrop" tabIndex={-1} onKeyDown={handleKey}>
      <dialog ref={dialog} open aria-modal="true" aria-label={title}>
        <h2>{title}</h2>
        {children}
        <button onClick={onClose}>Cancel</button>
      </dialog>
    </div>,
    topOf(root),
  );
}

/** A button for what should not happen by a slip of the finger. It asks first. */
export function Confirmed(props: {
  question: string;
  /** The label of the button that goes through with it. */
  answer: string;
  detail?: string;
  /** Buttons that refine the answer. */
  choices?: ComponentChildren;
  class?: string;
  onConfirm: (() => void) | undefined;
  children: string;
}): VNode {
  const { onConfirm } = props;
  const [isAsking, setIsAsking] = useState(false);
  useEffect(() => setIsAsking(false), [onConfirm === undefined]);
  return (
    <>
      <Action class={props.class} onClick={onConfirm && (() => setIsAsking(true))}>
        {props.children}
      </Action>
      {isAsking && onConfirm && (
        <Dialog title={props.question} onClose={() => setIsAsking(false)}>
          {props.detail && <p>{props.detail}</p>}
          {props.choices}
          <button
            class="primary"
            onClick={() => {
              setIsAsking(false);
              onConfirm();
            }}
          >
            {props.answer}
          </button>
        </Dialog>
      )}
    </>
  );
}

export function Resign({ name, onResign }: { name: string; onResign?: () => void }): VNode {
  const question = name === 'You' ? 'Resign this game?' : `Does ${name} resign?`;
  return (
    <Confirmed question={question} answer="Yes, resign" onConfirm={onResign}>
      Resign
    </Confirmed>
  );
}
