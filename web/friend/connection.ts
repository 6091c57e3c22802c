import { useEffect, useMemo, useState } from 'preact/hooks';
import type { GameSlot, SentMove } from '../app/games.js';
import { notify } from '../app/notices.js';
import { messageOf, sentence } from '../app/tasks.js';
import { usePageEvent } from '../ui/events.js';
import { call, follow, persist, Refused, routeOf, type View } from './api.js';
import { keepView, lastView } from './seats.js';

export interface Connection {
  /** The latest, and when it came. At first it is the one that was stored, if any. */
  readonly heard?: { readonly view: View; readonly at: number };
  readonly isLost: boolean;
  /** Why the server will not show the game. */
  readonly refusal?: string;
  readonly isSending: boolean;
  /** Sends a move for the present ply until the server has answered, after a reload too. A refusal becomes a notice. */
  readonly send: (move: string) => Promise<void>;
}

/** Follows a game on the server, from this browser's seat in it or else as a spectator. */
export function useConnection(id: string, slot: GameSlot): Connection {
  const token = useMemo(() => slot.extras().friend?.token, [slot]);
  const [heard, setHeard] = useState(() => {
    const view = lastView(slot);
    return view && { view, at: performance.now() };
  });
  const [isLost, setIsLost] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const [sendingFor, setSendingFor] = useState<number>();
  const [screen] = useState(() => new AbortController());
  useEffect(() => () => screen.abort(), []);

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
    keepView(slot, view);
    setHeard({ view, at: performance.now() });
  }

  useEffect(() => {
    const stream = new AbortController();
    // A server that was restored from a backup has gone back, and ends its streams to say so.
    const startOver = (): void => void (newest.revision = -1);
    if (!document.hidden)
      follow({ id, token }, take, () => setIsLost(true), stream.signal, startOver).catch(
        (error: unknown) => {
          if (error instanceof Refused) setRefusal(error.message);
        },
      );
    return () => stream.abort();
  }, [wakes]);

  const isSending = sendingFor !== undefined && sendingFor === heard?.view.ply;
  async function deliver(unsent: SentMove): Promise<void> {
    setSendingFor(unsent.ply);
    slot.keep({ unsent });
    try {
      const post = (): Promise<View> => call(routeOf(id, '/moves'), token, unsent);
      take(await persist(post, screen.signal, () => setIsLost(true)));
    } catch (error) {
      if (!(error instanceof Refused)) return;
      setIsLost(false);
      setSendingFor(undefined);
      notify(
        error.status === 409
          ? 'The game had moved on, so that was not played.'
          : sentence(messageOf(error)),
      );
    }
    if (slot.extras().unsent?.ply === unsent.ply) slot.keep({ unsent: undefined });
  }

  useEffect(() => {
    const { unsent } = slot.extras();
    if (unsent) void deliver(unsent);
  }, []);

  async function send(move: string): Promise<void> {
    notify(isSending ? 'Your move is still being sent.' : '');
    if (heard && !isSending) await deliver({ ply: heard.view.ply, move });
  }

  return { heard, isLost, refusal, isSending, send };
}
