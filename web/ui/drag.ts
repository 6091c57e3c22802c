import { topOf, type PageRoot } from './root.js';

/** A press that moves less than this many pixels is a click. */
const SLACK = 6;

/** Where something was dropped: the `data-square` or `data-slot` under the pointer. */
export interface DropTarget {
  readonly square?: string;
  readonly slot?: string;
}

function ghostOf(source: Element, root: PageRoot): HTMLElement {
  const { width, height } = source.getBoundingClientRect();
  const ghost = document.createElement('div');
  ghost.className = 'ghost';
  ghost.ariaHidden = 'true';
  Object.assign(ghost.style, { width: `${width}px`, height: `${height}px` });
  ghost.append(source.cloneNode(true));
  return topOf(root).appendChild(ghost);
}

/** The click that ends a drag must not act as well. */
function swallowNextClick(): void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const stop = (): void => listening.abort();
  addEventListener('click', (event) => event.stopPropagation(), options);
  // There may be no such click, and the next input may come before a timer does.
  addEventListener('pointerdown', stop, options);
  addEventListener('keydown', stop, options);
  setTimeout(stop);
}

/** Follows a press on a `.movable` that holds a piece or tile, by mouse, pen or finger. */
export function beginDrag(
  press: PointerEvent,
  onDrop: (target: DropTarget) => void,
  onLift?: () => void,
): void {
  const source =
    press.target instanceof Element
      ? press.target.closest('.movable')?.querySelector('.piece, .tile')
      : null;
  if (!source || press.button !== 0 || !press.isPrimary) return;
  const root = source.getRootNode() as PageRoot;
  const listening = new AbortController();
  let ghost: HTMLElement | undefined;

  const move = ({ clientX, clientY }: PointerEvent): void => {
    if (!ghost && Math.hypot(clientX - press.clientX, clientY - press.clientY) < SLACK) return;
    if (!ghost) onLift?.();
    ghost ??= ghostOf(source, root);
    ghost.style.translate = `calc(${clientX}px - 50%) calc(${clientY}px - 50%)`;
  };
  const end = (event: PointerEvent): void => {
    listening.abort();
    ghost?.remove();
    if (!ghost || event.type !== 'pointerup') return;
    swallowNextClick();
    const target = root
      .elementFromPoint(event.clientX, event.clientY)
      ?.closest<HTMLElement>('[data-square], [data-slot]');
    onDrop({ square: target?.dataset.square, slot: target?.dataset.slot });
  };
  const { signal } = listening;
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', end, { signal });
  addEventListener('pointercancel', end, { signal });
  // A second finger makes it a pinch.
  addEventListener('pointerdown', (event) => event !== press && end(event), { signal });
}
