// The browser lays out and paints all that changed in one task, and takes no input meanwhile. So
// changes that can wait take turns, one to a frame.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Oldest first. */
const waiting = new Set<() => void>();
let isServing = false;

/** Resolves once the next frame has been drawn. A hidden tab draws none. */
export function afterFrame(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

async function serve(): Promise<void> {
  isServing = true;
  while (waiting.size > 0) {
    await afterFrame();
    const first = waiting.values().next().value;
    if (!first) break;
    waiting.delete(first);
    first();
    // The render that it asked for goes before the next frame is waited for.
    await new Promise((resolve) => setTimeout(resolve));
  }
  isServing = false;
}

/** Makes the change when its turn comes. One from a later render takes its place in the queue. */
export function useOwnFrame(change: (() => void) | false): void {
  const latest = useRef(change);
  latest.current = change;
  const [run] = useState(() => () => latest.current && latest.current());
  useLayoutEffect(() => {
    if (!change) return void waiting.delete(run);
    waiting.add(run);
    if (!isServing) void serve();
  });
  useLayoutEffect(() => () => void waiting.delete(run), []);
}

interface Pace {
  readonly perFrame: number;
  /** The rows that are drawn at once, if not a frame's worth. */
  readonly first?: number;
  /** The list starts again when this changes. */
  readonly version?: unknown;
}

/** How many of a list's rows to draw by now. It grows frame by frame. */
export function useRowsDrawn(rows: number, { perFrame, first = perFrame, version }: Pace): number {
  const [progress, setProgress] = useState({ version, drawn: first });
  const isCurrent = progress.version === version;
  const drawn = isCurrent ? progress.drawn : first;
  useOwnFrame(
    (drawn < rows || !isCurrent) && (() => setProgress({ version, drawn: drawn + perFrame })),
  );
  return drawn;
}
