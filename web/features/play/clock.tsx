import type { Match } from 'gridwise';
import { formatClock } from 'gridwise/internal';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { usePageEvent } from '../../ui/events.js';
import { classes } from '../../ui/text.js';

const TICK_MILLISECONDS = 200;

function useTicks(isOn: boolean, onTick: () => void): void {
  const latest = useRef(onTick);
  latest.current = onTick;
  useEffect(() => {
    const timer = isOn ? setInterval(() => latest.current(), TICK_MILLISECONDS) : undefined;
    return () => clearInterval(timer);
  }, [isOn]);
}

export interface Timing<Position, Move> {
  /** The match with the time that has run since it last changed. */
  readonly now: () => Match<Position, Move>;
  /** It gives a promise where the move is sent away, and may yet be refused. */
  readonly play: (move: Move) => Promise<void> | undefined;
  readonly resign: (seat: number) => void;
}

/** Runs the mover's clock while the game is on screen, and forfeits for them when the time is up. */
export function useClock<Position, Move>(
  match: Match<Position, Move>,
  setMatch: (match: Match<Position, Move>) => void,
  isPaused = false,
): Timing<Position, Move> {
  const isRunning = match.clock !== undefined && !match.outcome && !isPaused;
  const startNow = (): number | undefined =>
    isRunning && !document.hidden ? performance.now() : undefined;
  const watch = useMemo(() => ({ match, since: startNow() }), [match, isRunning]);
  const now = (): Match<Position, Move> =>
    watch.since === undefined
      ? watch.match
      : watch.match.spend((performance.now() - watch.since) / 1000);
  const hasLapsed = ({ events }: Match<Position, Move>): boolean =>
    events.length > match.events.length;
  const act = (change: (timed: Match<Position, Move>) => Match<Position, Move>): void => {
    const timed = now();
    // A clock that is drawn later may still read this watch, so it stops at the time that has run.
    watch.match = timed;
    watch.since = undefined;
    setMatch(hasLapsed(timed) ? timed : change(timed));
  };
  const settle = useRef<() => void>(null);
  settle.current = () => {
    if (watch.since !== undefined) act((timed) => timed);
    else watch.since = startNow();
  };
  useTicks(isRunning, () => hasLapsed(now()) && settle.current?.());
  usePageEvent('visibilitychange', () => settle.current?.());
  useLayoutEffect(() => () => settle.current?.(), []);
  return {
    now,
    play(move) {
      act((timed) => timed.play(move));
      return undefined;
    },
    resign: (seat) => act((timed) => timed.resign(seat)),
  };
}

/** One seat's time. In overtime it counts up from a minus sign. */
export function Time<Position, Move>({
  timing,
  seat,
}: {
  timing: Timing<Position, Move>;
  seat: number;
}): VNode | null {
  const left = timing.now().secondsLeft?.[seat];
  const [, setShown] = useState('');
  useTicks(left !== undefined, () => setShown(formatClock(timing.now().secondsLeft?.[seat] ?? 0)));
  if (left === undefined) return null;
  return (
    <span class={classes({ time: true, fault: left < 0 })} role="timer">
      {formatClock(left, '−')}
    </span>
  );
}
