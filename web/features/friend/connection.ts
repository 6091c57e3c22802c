import { useEffect, useState } from 'preact/hooks';
import { Refused, type View } from '../../services/api.js';
import { follow, persist } from '../../services/stream.js';
import { changeGame } from '../../store/games.js';
import type { GameRow } from '../../store/rows.js';
import { changeSeat, deliver, keepView, lastView } from '../../store/seats.js';
import { usePageEvent } from '../../ui/events.js';
import { notify } from '../../ui/notices.js';
import { useTask } from '../../ui/task.js';

export interface Connection {
  /** The latest, and when it came. At first it is the one that was stored, if any. */
  readonly heard?: { readonly view: View; readonly at: number };
  readonly isLost: boolean;
  /** Why the server will not show the game. */
  readonly refusal?: string;
  /** The move that the server has not answered yet. */
  readonly unsent?: string;
  /** Stores a move for the present ply. It is then sent until the server has answered, from any screen. */
  readonly send: (move: string) => Promise<void>;
}

/** Follows a game on the server, from this browser's seat in it or else as a spectator. */
export function useConnection(id: string, row: GameRow | undefined): Connection {
  const token = row?.friend?.token;
  const [heard, setHeard] = useState(() => {
    const view = lastView(id);
    return view && { view, at: performance.now() };
  });
  const [isLost, setIsLost] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  // A browser allows only six connections to a server, so a tab that is not shown holds none.
  const [wakes, setWakes] = useState(0);
  const wake = (): void => setWakes((count) => count + 1);
  usePageEvent('visibilitychange', wake);
  usePageEvent('online', wake);
  usePageEvent('offline', wake);

  // A move's reply and the stream race each other. What was stored yields to either.
  const [newest] = useState({ revision: -1 });
  function take(view: View): void {
    setIsLost(false);
    setRefusal(undefined);
    if (view.revision < newest.revision) return;
    newest.revision = view.revision;
    keepView(id, view);
    setHeard({ view, at: performance.now() });
  }

  useEffect(() => {
    const stream = new AbortController();
    // A server that was restored from a backup has gone back, and ends its streams to say so.
    const startOver = (): void => void (newest.revision = -1);
    if (!document.hidden)
      follow({ id, token }, take, () => setIsLost(true), stream.signal, startOver).catch(
        (error: unknown) => {
          if (!(error instanceof Refused)) return;
          setRefusal(error.message);
          if (error.status === 404) changeSeat(id, { isGone: true });
        },
      );
    return () => stream.abort();
  }, [wakes]);

  const waiting = row?.unsent;
  useTask(
    (signal) =>
      waiting &&
      persist(
        () => deliver(id),
        signal,
        () => setIsLost(true),
      ).then((view) => view && take(view)),
    [waiting?.ply, waiting?.move, wakes],
  );
  const unsent =
    waiting?.move === 'resign' || waiting?.ply === heard?.view.ply ? waiting?.move : undefined;

  function send(move: string): Promise<void> {
    if (unsent !== undefined && move !== 'resign') notify('Your move is still being sent.');
    else if (row && heard) changeGame(row.id, { unsent: { ply: heard.view.ply, move } });
    return Promise.resolve();
  }

  return { heard, isLost, refusal, unsent, send };
}
