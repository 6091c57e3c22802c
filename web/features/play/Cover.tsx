// Racks stay secret while several people share one screen.
import type { WordPosition } from 'gridwise/words';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { WordMatch } from '../../store/word-games.js';
import { placeOfLastTap } from '../../ui/double-tap.js';

/**
 * Hides a rack. The keyboard goes just before the button, and the button to the side away from the last
 * tap, so that a second Enter or tap shows nothing.
 */
export function Cover({ name, onReveal }: { name: string; onReveal: () => void }): VNode {
  const cover = useRef<HTMLDivElement>(null);
  const [side, setSide] = useState('');
  useLayoutEffect(() => {
    const { left = 0, width = 0 } = cover.current?.getBoundingClientRect() ?? {};
    setSide(placeOfLastTap() < left + width / 2 ? 'far' : 'near');
  }, []);
  useEffect(() => cover.current?.focus({ preventScroll: true }), []);
  return (
    <div class={`rack cover ${side}`} ref={cover} tabIndex={-1}>
      <button class="primary" onClick={onReveal}>
        Show the rack of {name}
      </button>
    </div>
  );
}

/** With several people at one screen, a rack shows from when its owner asks until the turn is over. */
export function useViewer(
  { position, history }: WordMatch,
  people: readonly number[],
): [viewer: number, show: (isShown: boolean) => void] {
  const [revealed, setRevealed] = useState<WordPosition>();
  const last = history.at(-1);
  const isSameTurn = last?.move.kind === 'challenge' && last.seat === position.turn;
  const isRevealed = revealed === position || (isSameTurn && revealed === last.position);
  useLayoutEffect(() => setRevealed(isRevealed ? position : undefined), [position]);
  return [
    people.length === 1 ? people[0] : isRevealed ? position.turn : -1,
    (isShown) => setRevealed(isShown ? position : undefined),
  ];
}
