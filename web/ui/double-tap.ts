import type { PageRoot } from './root.js';

const MILLISECONDS = 400;
/** How far apart a finger's two taps may land. */
const PIXELS = 30;

interface Tap {
  readonly event: MouseEvent;
  readonly control: Element;
  readonly name: string | null;
}

function controlOf(target: EventTarget | null): Element | null {
  return target instanceof Element
    ? target.closest('button, a, summary, label, [role="gridcell"]')
    : null;
}

function nameOf(control: Element): string | null {
  return control.getAttribute('aria-label') ?? control.textContent;
}

/** Whether this is the second of two taps, and the first has changed what lies under them. */
function hitsReplacement({ event: first, control, name }: Tap, second: MouseEvent): boolean {
  const isDouble = second.detail > 1;
  if (!isDouble && second.timeStamp - first.timeStamp > MILLISECONDS) return false;
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  if (!control.isConnected) return isDouble || distance < PIXELS;
  const hit = controlOf(second.target);
  if (hit === control) return nameOf(control) !== name;
  return (
    distance < PIXELS &&
    controlOf(
      (control.getRootNode() as PageRoot).elementFromPoint(first.clientX, first.clientY),
    ) !== control
  );
}

let lastTapAt = Infinity;

/** In pixels from the left of the window. */
export const placeOfLastTap = (): number => lastTapAt;

/** Lets no double tap act on what its first half put there. A control that stays takes both. */
export function guardDoubleTaps(root: EventTarget = window): void {
  let last: Tap | undefined;
  let presses = 0;
  const watch = (event: MouseEvent): void => {
    // A key, or a script.
    if (event.detail === 0) return;
    lastTapAt = event.clientX;
    // A drag or a scroll between two taps parts them.
    if (presses > 1) last = undefined;
    presses = 0;
    if (last && hitsReplacement(last, event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      return;
    }
    const control = controlOf(event.target);
    last = control ? { event, control, name: nameOf(control) } : undefined;
  };
  root.addEventListener('keydown', () => (last = undefined), { capture: true });
  root.addEventListener('pointerdown', () => presses++, { capture: true });
  root.addEventListener('click', (event) => watch(event as MouseEvent), { capture: true });
}
