import QuickLRU from 'quick-lru';
import { GridwiseError } from '../index.js';
import { counted, quote } from '../input/text.js';
import { GameFault } from './GameFault.js';
import { Refusal } from './Refusal.js';
import type { Joining, NewGame, SentMove } from './requests.js';
import type { Rulebook } from './Rulebook.js';
import { digestOf, newSecret } from './secrets.js';
import { GAME_ID } from './stored-game.js';
import type { Store } from './stores/store.js';
import {
  checkNameIsFree,
  invitedSeat,
  newTable,
  seatOf,
  toStored,
  withdrawn,
  WITHDRAWN,
  withMove,
  withoutRematch,
  withRematch,
  withSeat,
  withTimeCalled,
  type Table,
} from './table.js';

/** How many games stay replayed in memory, at the least. The cache may hold twice as many. */
const CACHED_GAMES = 1000;

interface Ticket {
  readonly id: string;
  readonly seat: number;
  readonly token: string;
}

/** Has any fault in the work name its game. */
async function naming<Result>(id: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof Refusal ? error : new GameFault(id, error);
  }
}

/** Makes each change to a game, and has it stored before anyone hears of it. */
export class Host {
  onChange: (table: Table) => void = () => undefined;
  readonly #store: Store;
  readonly #rulebook: Rulebook;
  readonly #mostGames: number;
  readonly #onFault: (fault: GameFault) => void;
  readonly #tables = new QuickLRU<string, Table>({ maxSize: CACHED_GAMES });

  constructor(
    store: Store,
    rulebook: Rulebook,
    mostGames: number,
    onFault: (fault: GameFault) => void,
  ) {
    this.#store = store;
    this.#rulebook = rulebook;
    this.#mostGames = mostGames;
    this.#onFault = onFault;
  }

  async create(terms: NewGame): Promise<Ticket & { readonly invites: readonly string[] }> {
    const [id, key, token] = [newSecret(), newSecret(), newSecret()];
    const match = await this.#rulebook.start(terms, key);
    const invites = match.players.slice(1).map(newSecret);
    const seats = [
      { name: terms.name, token: digestOf(token) },
      ...invites.map((invite) => ({ invite: digestOf(invite) })),
    ];
    await this.#add(newTable({ id, key, seats, match }, Date.now()));
    return { id, seat: 0, token, invites };
  }

  /** A caller who brings a token can ask again, if the answer is lost. */
  async join(id: string, joining: Joining): Promise<Omit<Ticket, 'id'>> {
    const { invite, name, token = newSecret() } = joining;
    const taker = { name, token: digestOf(token) };
    const joined = await this.#change(id, (table, now) => {
      if (table.seats.some((seat) => seat.token === taker.token)) return table;
      const seat = invitedSeat(table, invite);
      checkNameIsFree(table, name);
      return withSeat(table, seat, taker, now);
    });
    return { seat: seatOf(joined, token), token };
  }

  /** The offer of a rematch goes with it, so that another can be made. */
  async withdraw(id: string, token: string): Promise<void> {
    const { previous } = await this.#change(id, (table) => withdrawn(table, seatOf(table, token)));
    if (previous && (await this.#store.read(previous)))
      await this.#change(previous, (table, now) => withoutRematch(table, id, now));
  }

  look(id: string): Promise<Table> {
    return this.#change(id, (table) => table);
  }

  move(id: string, token: string, sent: SentMove): Promise<Table> {
    return this.#change(id, (table, now) => withMove(table, seatOf(table, token), sent, now));
  }

  /**
   * Takes the caller's seat in the next game, which the first to ask begins. Each step can be repeated,
   * so a retry completes one that was cut short. Seats move up by one, and tokens stay the same.
   */
  async rematch(id: string, token: string): Promise<Ticket> {
    const proposed = newSecret();
    const last = await this.#change(id, (table, now) =>
      withRematch(table, proposed, seatOf(table, token), now),
    );
    const { seats, match } = last;
    const nextId = last.rematch?.id ?? proposed;
    if (!(await naming(nextId, () => this.#store.read(nextId)))) {
      const key = newSecret();
      const again = await this.#rulebook.again(match.toJSON(), key);
      const free = seats.map(() => ({}));
      await this.#add(
        newTable({ id: nextId, key, seats: free, match: again, previous: id }, Date.now()),
      );
    }
    const before = seatOf(last, token);
    const seat = (before + seats.length - 1) % seats.length;
    await this.#change(nextId, (table, now) => withSeat(table, seat, seats[before], now));
    return { id: nextId, seat, token };
  }

  /** Another request may have added the same game just now, which is as good. */
  async #add(table: Table): Promise<void> {
    const { id } = table;
    if (await naming(id, async () => (await this.#write(table)) || this.#store.read(id))) return;
    const most = counted(this.#mostGames, 'game');
    throw new Refusal(429, 'too-many-games', `this server is full: it keeps at most ${most}`);
  }

  /** The store has the last word, since another process may have written. */
  async #read(id: string): Promise<Table> {
    const cached = this.#tables.get(id);
    if (cached && cached.expires !== WITHDRAWN && (await this.#store.holds(cached))) return cached;
    const stored = GAME_ID.test(id) ? await this.#store.read(id) : undefined;
    if (!stored || stored.expires === WITHDRAWN)
      throw new Refusal(
        404,
        'no-game',
        'there is no such game here; it may have expired, or been withdrawn',
      );
    const { revision, expires, seats, key, since, rematch, previous, saved } = stored;
    if (cached?.revision === revision && cached.expires === expires) return cached;
    const { match, missingList } = await this.#rulebook.restore(saved, key);
    if (missingList !== undefined && !match.outcome) {
      const cause = `its word list, ${quote(missingList)}, is gone or has changed; install that again, and restart`;
      this.#onFault(new GameFault(id, cause));
    }
    const table = {
      id,
      revision,
      expires,
      seats,
      key,
      since,
      rematch,
      previous,
      match,
      missingList,
    };
    this.#tables.set(id, table);
    // A write that seemed to fail may have been made, and then nobody has heard of it.
    this.onChange(table);
    return table;
  }

  async #write(table: Table): Promise<boolean> {
    if (!(await this.#store.write(toStored(table), this.#mostGames))) return false;
    this.#tables.set(table.id, table);
    this.onChange(table);
    return true;
  }

  /** A clock that has run out comes first. If another change wins a race, this one is judged anew. */
  #change(id: string, change: (table: Table, now: number) => Table): Promise<Table> {
    return naming(id, async () => {
      let beaten: number | undefined;
      for (;;) {
        const table = await this.#read(id);
        if (table.revision === beaten)
          throw new GridwiseError('bad-save', `the store takes no change to revision ${beaten}`);
        beaten = table.revision;
        const now = Date.now();
        const timed = withTimeCalled(table, now);
        if (timed === table) {
          const next = change(table, now);
          if (next === table || (await this.#write(next))) return next;
        } else {
          try {
            await this.#write(timed);
          } catch (error) {
            // That time is up follows from what is stored, so it can be told unwritten.
            if (change(timed, now) !== timed) throw error;
            this.#onFault(new GameFault(id, error));
            return timed;
          }
        }
      }
    });
  }
}
