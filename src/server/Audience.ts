import type { SSEStreamingApi } from 'hono/streaming';
import type { Host } from './Host.js';
import { Refusal } from './Refusal.js';
import type { Stamp } from './stores/store.js';
import { deadlineOf, WITHDRAWN, type Table } from './table.js';
import { viewOf } from './view.js';

/** Often enough that no proxy takes a stream for dead, and that a client can tell when it is. */
const HEARTBEAT_MILLISECONDS = 15_000;
/** A reader this far behind is cut off. It gets the latest view when it comes back. */
const MOST_UNSENT = 16;
/** A quiet game is looked at this often, since nothing tells of a restore from a backup. */
const LONGEST_WAIT_MILLISECONDS = 15_000;

interface Listener {
  readonly seat: number | null;
  readonly stream: SSEStreamingApi;
  readonly hangUp: () => void;
  revision: number;
  unsent: number;
}

interface Room {
  readonly listeners: Set<Listener>;
  /** The latest that was told. */
  told?: Stamp;
  timer?: NodeJS.Timeout;
}

function send(listener: Listener, write: (stream: SSEStreamingApi) => Promise<unknown>): void {
  if (++listener.unsent > MOST_UNSENT) listener.hangUp();
  else void write(listener.stream).then(() => listener.unsent--);
}

/** Its listeners ask again, and then get the game as it is, or the reason why not. */
function dismiss({ listeners }: Room): void {
  for (const { hangUp } of listeners) hangUp();
}

/** The open streams of this process. It tells each of every change, and calls time for them. */
export class Audience {
  readonly #host: Host;
  readonly #onFault: (error: unknown) => void;
  readonly #rooms = new Map<string, Room>();

  constructor(host: Host, onFault: (error: unknown) => void) {
    this.#host = host;
    this.#onFault = onFault;
    host.onChange = (table) => this.#hear(table);
  }

  /** Sends the view now, and after each change. It gives what ends that. */
  admit(id: string, caller: Pick<Listener, 'seat' | 'stream' | 'hangUp'>): () => void {
    const room = this.#rooms.get(id) ?? { listeners: new Set() };
    const listener = { ...caller, revision: -1, unsent: 0 };
    this.#rooms.set(id, room);
    room.listeners.add(listener);
    this.refresh(id);
    // One timer for all streams would hold up every move while it wrote to thousands.
    const heartbeat = setInterval(
      () => send(listener, (stream) => stream.write(':\n\n')),
      HEARTBEAT_MILLISECONDS,
    );
    return () => {
      clearInterval(heartbeat);
      room.listeners.delete(listener);
      if (room.listeners.size > 0) return;
      clearTimeout(room.timer);
      this.#rooms.delete(id);
    };
  }

  /** Looks for news of a game, or of them all. */
  refresh(id?: string): void {
    for (const each of id === undefined ? this.#rooms.keys() : [id]) {
      const room = this.#rooms.get(each);
      if (!room) continue;
      const toldBefore = room.told?.revision ?? -1;
      this.#host.look(each).then(
        // Only a store that was restored can be behind what was told before it was asked.
        (table) => (table.revision < toldBefore ? dismiss(room) : this.#hear(table)),
        (error: unknown) => {
          if (!(error instanceof Refusal)) this.#onFault(error);
          dismiss(room);
        },
      );
    }
  }

  #hear(table: Table): void {
    const { id, revision, expires } = table;
    const room = this.#rooms.get(id);
    if (!room) return;
    const { told } = room;
    if (expires === WITHDRAWN) dismiss(room);
    // A slow read that a change has overtaken, or a restore: a fresh look tells which.
    else if (told && revision < told.revision) this.refresh(id);
    else if (revision === told?.revision && expires !== told.expires) dismiss(room);
    else this.#tell(room, table);
  }

  #tell(room: Room, table: Table): void {
    const { id, revision, expires } = table;
    const now = Date.now();
    room.told = { id, revision, expires };
    clearTimeout(room.timer);
    const wait = Math.min((deadlineOf(table) ?? Infinity) - now, LONGEST_WAIT_MILLISECONDS);
    room.timer = setTimeout(() => this.refresh(id), Math.max(1, wait));
    const views = new Map<number | null, string>();
    for (const listener of room.listeners) {
      if (listener.revision === revision) continue;
      const data = views.get(listener.seat) ?? JSON.stringify(viewOf(table, listener.seat, now));
      views.set(listener.seat, data);
      listener.revision = revision;
      send(listener, (stream) => stream.writeSSE({ data }));
    }
  }
}
