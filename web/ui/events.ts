import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';

type PageEvents = WindowEventMap & Pick<DocumentEventMap, 'visibilitychange'>;

/** Listens on the whole page while the component is shown. */
export function usePageEvent<Type extends keyof PageEvents>(
  type: Type,
  listener: (event: PageEvents[Type]) => unknown,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const listen = (event: Event): void => void latest.current(event as PageEvents[Type]);
    addEventListener(type, listen);
    return () => removeEventListener(type, listen);
  }, [type]);
}

export function useMedia(query: string): boolean {
  const media = useMemo(() => matchMedia(query), [query]);
  const [matches, setMatches] = useState(media.matches);
  usePageEvent('resize', () => setMatches(media.matches));
  return matches;
}

/** Whether a key or a paste is the screen's to use: no field, dialog or other handler wants it. */
export function isUnclaimed(event: Event): boolean {
  const isShortcut =
    event instanceof KeyboardEvent && (event.ctrlKey || event.metaKey || event.altKey);
  const isInField =
    event.target instanceof Element &&
    event.target.closest('input:not([type="checkbox"]), select, textarea');
  return !event.defaultPrevented && !isShortcut && !isInField && !document.querySelector('dialog');
}
