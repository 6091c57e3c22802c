import type { StoredGame } from '../stored-game.js';

/** Tells a game's states apart. After a restore from a backup revisions come again, but at other times. */
export type Stamp = Pick<StoredGame, 'id' | 'revision' | 'expires'>;

/** Where a server keeps its games. What a method has written is on disk by the time it resolves. */
export interface Store {
  read(id: string): Promise<StoredGame | undefined>;
  /** Whether `read` would give this very state of a game, at less cost. */
  holds(game: Stamp): Promise<boolean>;
  /**
   * Stores a game in place of its revision before, or revision 0 as a new game if there are fewer than
   * `mostGames`. Otherwise it changes nothing and gives `false`.
   */
  write(game: StoredGame, mostGames?: number): Promise<boolean>;
  /** Deletes the games that expired before then. */
  sweep(now: number): Promise<void>;
  /** Tells of other processes' writes. A call with no id means that some may have been missed. */
  watch(onChange: (id?: string) => void): Promise<void>;
  close(): Promise<void>;
}
