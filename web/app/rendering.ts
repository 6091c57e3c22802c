import { options } from 'preact';
import { rescueFocus, watchFocus } from '../ui/focus.js';

/** The events that begin an input. Never render once a field has changed: that would set it back. */
const INPUTS = ['pointerdown', 'pointerup', 'keydown', 'beforeinput'];

/** The first is in time to change the history's entry, but a phone may send only the second. */
const LEAVING = ['beforeunload', 'pagehide'];

/**
 * Renders in a task of its own, apart from the input that asked for it and from the frame. An input
 * that comes sooner renders first, so no handler sees the state of before the last one.
 */
export function renderInOwnTasks(): void {
  watchFocus();
  let waiting: (() => void) | undefined;
  const flush = (): void => {
    const render = waiting;
    waiting = undefined;
    render?.();
  };
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    flush();
    // To move the focus lays the page out, which is a task's worth of work.
    setTimeout(rescueFocus);
  };
  options.debounceRendering = (render) => {
    waiting = render;
    port2.postMessage(null);
  };
  const catchUp = (): void => {
    flush();
    rescueFocus();
  };
  for (const type of INPUTS) addEventListener(type, catchUp, { capture: true });
  // Screens store their place as they render.
  for (const type of LEAVING) addEventListener(type, flush);
}
