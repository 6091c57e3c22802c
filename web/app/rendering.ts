import { options } from 'preact';
import { rescueFocus } from '../ui/focus.js';

/** The events whose handlers read state. */
const INPUTS = ['pointerdown', 'pointerup', 'click', 'keydown', 'input', 'change'];

/**
 * Renders in a task of its own, apart from the input that asked for it and from the frame. An input
 * that comes sooner renders first, so no handler sees the state of before the last one.
 */
export function renderInOwnTasks(): void {
  let waiting: (() => void) | undefined;
  const flush = (): void => {
    const render = waiting;
    waiting = undefined;
    if (!render) return;
    render();
    rescueFocus();
  };
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = flush;
  options.debounceRendering = (render) => {
    waiting = render;
    port2.postMessage(null);
  };
  for (const type of INPUTS) addEventListener(type, flush, { capture: true });
}
