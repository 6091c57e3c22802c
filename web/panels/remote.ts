import type { SavedGame } from 'gridwise';
import type { ComponentChildren } from 'preact';

/** A game on a server, as a table needs it. */
export interface Remote {
  /** Of its stored row. A spectator has none. */
  readonly id?: string;
  readonly record: SavedGame;
  /** -1 for a spectator. */
  readonly seat: number;
  readonly names: readonly string[];
  /** The mover's seconds now, or `undefined` before the server has been heard. */
  readonly secondsLeft: () => number | undefined;
  readonly send: (move: string) => Promise<void>;
  /** The move that the server has not answered yet. */
  readonly unsent?: string;
  /** Set while no move can be made. */
  readonly isBlocked: boolean;
  /** Said in place of whose turn it is, while the server is out of reach. */
  readonly trouble?: string;
  readonly rematch: ComponentChildren;
  /** The links for watching, and for another device. */
  readonly links: ComponentChildren;
}
