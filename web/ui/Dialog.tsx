import { createPortal, type ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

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
  const dialog = useRef<HTMLDialogElement>(null);
  const buttons = (): HTMLElement[] => [...(dialog.current?.querySelectorAll('button') ?? [])];
  useEffect(() => {
    const opener = document.activeElement;
    buttons()[0].focus();
    return () => {
      if (opener instanceof HTMLElement) setTimeout(() => opener.focus());
    };
  }, []);

  function handleKey(event: KeyboardEvent): void {
    if (event.key === 'Escape') onClose();
    if (event.key !== 'Tab') return;
    const stops = event.shiftKey ? buttons().reverse() : buttons();
    stops[(stops.findIndex((stop) => stop === document.activeElement) + 1) % stops.length].focus();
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
    document.body,
  );
}
