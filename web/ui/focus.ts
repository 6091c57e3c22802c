/** Gives the keyboard to the board, if there is one. */
export function focusBoard(root: ParentNode = document): void {
  root.querySelector<HTMLElement>('.square[tabindex="0"]')?.focus({ preventScroll: true });
}

let lastFocused: EventTarget | null = null;

/** After each render that removes what had the keyboard, hands it on. */
export function keepFocus(): void {
  addEventListener('focusin', ({ target }) => (lastFocused = target));
  new MutationObserver(rescueFocus).observe(document.body, { childList: true, subtree: true });
}

/** The board gets it, or else the screen. */
function rescueFocus(): void {
  if (!(lastFocused instanceof Node) || lastFocused.isConnected) return;
  lastFocused = null;
  if (document.activeElement === document.body) focusBoard();
  if (document.activeElement === document.body)
    document.querySelector('main')?.focus({ preventScroll: true });
}
