import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Something that changes, and that components can follow. */
export class Source {
  readonly #listeners = new Set<() => void>();

  listen(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  tell(): void {
    for (const listener of this.#listeners) listener();
  }
}

/** What `read` gives now. The component is drawn again when that is another. */
export function useSource<Value>(source: Source, read: () => Value): Value {
  const [, redraw] = useState({});
  const shown = useRef({ read, value: read() });
  shown.current = { read, value: read() };
  useLayoutEffect(() => {
    const check = (): void => {
      if (shown.current.read() !== shown.current.value) redraw({});
    };
    check();
    return source.listen(check);
  }, [source]);
  return shown.current.value;
}
