/** What an entry takes beside its key's characters, roughly. */
const ENTRY_BYTES = 150;
/** A `Map` holds at most 2^24 entries. */
const MOST_ENTRIES = 16_000_000;

/** A transposition table for any game, keyed by a position's notation. It is cleared when full. */
export class PositionTable<Entry> {
  readonly #entries = new Map<string, Entry>();
  readonly #mostBytes: number;
  #bytes = 0;

  constructor(bytes: number) {
    this.#mostBytes = bytes;
  }

  get(key: string): Entry | undefined {
    return this.#entries.get(key);
  }

  set(key: string, entry: Entry): void {
    if (this.#bytes > this.#mostBytes || this.#entries.size > MOST_ENTRIES) {
      this.#entries.clear();
      this.#bytes = 0;
    }
    if (!this.#entries.has(key)) this.#bytes += ENTRY_BYTES + 2 * key.length;
    this.#entries.set(key, entry);
  }
}
