import { createPortal, type ComponentChildren, type VNode } from 'preact';
import { useContext, useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Action } from './fields.js';
import { Root, topOf } from './root.js';

interface Props {
  title: string;
  /** A drawer slides in from an edge, and a tap beside it closes it. */
  isDrawer?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, isDrawer, onClose, children }: Props): ComponentChildren {
  const root = useContext(Root);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    // Closing it gives the keyboard back, which removing it would not.
    return () => shown?.close();
  }, []);
  return createPortal(
    <dialog
      ref={dialog}
      class={isDrawer ? 'drawer' : ''}
      aria-label={title}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
      onClick={({ target }) => isDrawer && target === dialog.current && onClose()}
    >
      {isDrawer ? (
        <div class="panel">
          <header class="task">
            <h2>{title}</h2>
            <button onClick={onClose}>Close</button>
          </header>
          {children}
        </div>
      ) : (
        <>
          <h2>{title}</h2>
          {children}
          <button onClick={onClose}>Cancel</button>
        </>
      )}
    </dialog>,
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
  label?: string;
  onConfirm: (() => void) | undefined;
  children: ComponentChildren;
}): VNode {
  const { onConfirm } = props;
  const [isAsking, setIsAsking] = useState(false);
  useEffect(() => setIsAsking(false), [onConfirm === undefined]);
  return (
    <>
      <Action
        class={props.class}
        label={props.label}
        onClick={onConfirm && (() => setIsAsking(true))}
      >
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
