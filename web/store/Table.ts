import type { IDBPDatabase } from 'idb';
import { Source } from '../ui/signal.js';

export interface Row {
  readonly id: string;
}

/** It may be asked again, of a newer row. `undefined` is no row. */
export type Change<Kept> = (row: Kept | undefined) => Kept | undefined;

type Stored<Kept> = Kept & { readonly revision: number };

/** How a table reaches the disk and the other tabs. */
export interface Link {
  /** There is none where the browser refuses storage. */
  readonly database: IDBPDatabase | undefined;
  readonly announce: (id: string) => void;
  readonly report: () => void;
}

/** A row's key is its id and its revision. */
const revisions = (id: string, from = 0, to = Infinity): IDBKeyRange =>
  IDBKeyRange.bound([id, from], [id, to]);

let isLeaving = false;
addEventListener('pageshow', () => (isLeaving = false));

/**
 * Rows that are read at once from memory, and written behind. A write adds the row's next revision and
 * deletes those before. So it needs no read first, which a closing page would not wait for, and yet a
 * stale tab cannot replace a newer row: it takes that row, and makes its change again.
 */
export class Table<Kept extends Row> extends Source {
  readonly #name: string;
  readonly #rows = new Map<string, Kept>();
  readonly #revisions = new Map<string, number>();
  /** By id, the changes that no write has taken yet. */
  readonly #waiting = new Map<string, Change<Kept>[]>();
  readonly #writing = new Map<string, Promise<void>>();
  readonly #failed = new Set<string>();
  #all: readonly Kept[] | undefined;
  #link: Link | undefined;

  constructor(name: string) {
    super();
    this.#name = name;
    addEventListener('pagehide', () => {
      isLeaving = true;
      this.#flush();
    });
  }

  /** Whether some change could not be stored. The next one tries it again. */
  get hasFailed(): boolean {
    return this.#failed.size > 0;
  }

  async open(link: Link): Promise<void> {
    this.#link = link;
    // Keys are in order, so a row's latest revision comes last.
    for (const stored of ((await link.database?.getAll(this.#name)) ?? []) as Stored<Kept>[])
      this.#take(stored.id, stored);
  }

  get(id: string): Kept | undefined {
    return this.#rows.get(id);
  }

  /** The same array until a row changes. */
  all(): readonly Kept[] {
    return (this.#all ??= [...this.#rows.values()]);
  }

  update(id: string, change: Change<Kept>): void {
    const row = change(this.get(id));
    if (row === this.get(id)) return;
    this.#set(id, row);
    this.#waiting.set(id, [...(this.#waiting.get(id) ?? []), change]);
    queueMicrotask(() => this.#flush());
  }

  /** Takes in what another tab has written. With changes of our own on their way, their write does that. */
  async hear(id: string): Promise<void> {
    await this.#writing.get(id);
    const stored = await this.#read(id);
    if (!this.#waiting.has(id) && !this.#writing.has(id)) this.#take(id, stored);
  }

  /** Says whether every change so far is on disk. */
  async isSettled(): Promise<boolean> {
    this.#flush();
    while (this.#writing.size > 0) await Promise.all(this.#writing.values());
    return !this.hasFailed;
  }

  #set(id: string, row: Kept | undefined): void {
    if (row) this.#rows.set(id, row);
    else this.#rows.delete(id);
    this.#all = undefined;
    this.tell();
  }

  #take(id: string, stored: Stored<Kept> | undefined): void {
    const { revision = 0, ...row } = stored ?? {};
    this.#revisions.set(id, revision);
    this.#set(id, stored && (row as Kept));
  }

  async #read(id: string): Promise<Stored<Kept> | undefined> {
    return (
      (await this.#link?.database?.getAll(this.#name, revisions(id))) as Stored<Kept>[] | undefined
    )?.at(-1);
  }

  /** A row has one write at a time, so that none builds on one that has lost. A page that is going cannot wait for that. */
  #flush(): void {
    for (const [id, changes] of this.#waiting) {
      if (this.#writing.has(id) && !isLeaving && !document.hidden) continue;
      this.#waiting.delete(id);
      const write = this.#write(id, changes).then(() => {
        if (this.#writing.get(id) === write) this.#writing.delete(id);
        if (this.#waiting.has(id) && !this.#failed.has(id)) this.#flush();
      });
      this.#writing.set(id, write);
    }
  }

  async #write(id: string, changes: readonly Change<Kept>[]): Promise<void> {
    const before = this.#revisions.get(id) ?? 0;
    const unwritten = (): Change<Kept>[] => [...changes, ...(this.#waiting.get(id) ?? [])];
    try {
      if (await this.#commit(id, before + 1)) this.#link?.announce(id);
      else {
        const newer = await this.#read(id);
        const again = unwritten();
        this.#waiting.delete(id);
        this.#take(id, newer);
        for (const change of again) this.update(id, change);
      }
      this.#failed.delete(id);
    } catch {
      this.#revisions.set(id, before);
      this.#waiting.set(id, unwritten());
      this.#failed.add(id);
    }
    this.#link?.report();
  }

  /** Says whether this is now the row's latest revision. */
  async #commit(id: string, revision: number): Promise<boolean> {
    const row = this.get(id);
    const transaction = this.#link?.database?.transaction(this.#name, 'readwrite');
    if (!transaction) throw new Error('there is no storage');
    const { store } = transaction;
    this.#revisions.set(id, row ? revision : 0);
    const steps = Promise.all([
      row && store.add({ ...row, revision }),
      store.delete(revisions(id, 0, row ? revision - 1 : Infinity)),
      store.count(revisions(id, revision + 1)),
      transaction.done,
    ]);
    transaction.commit();
    return steps.then(
      ([, , newer]) => newer === 0,
      (error: unknown) => {
        if (error instanceof DOMException && error.name === 'ConstraintError') return false;
        throw error;
      },
    );
  }
}
