// Each game is a key of its own, and its value is a saved game as the command line writes it. What
// only the app needs is under a second key. An id begins with the time, so ids sort by age.
import { parseSavedGame, type Match, type SavedGame } from 'gridwise';
import { freshSeed } from 'gridwise/internal';
import { notify, withdrawNotice } from './notices.js';
import { askToPersist, namesUnder, readEntry, readItem, writeEntry, writeItem } from './storage.js';

const GAME_PREFIX = 'gridwise:game:';
export const EXTRAS_PREFIX = 'gridwise:extras:';

export const gameKey = (id: string): string => GAME_PREFIX + id;
export const extrasKey = (id: string): string => EXTRAS_PREFIX + id;
/** In IndexedDB, for its size. */
export const reviewKey = (id: string): string => `gridwise:review:${id}`;

const NOT_SAVED =
  'This browser’s storage is full or blocked, so the game is not being saved. You can play on, and download it.';

/** How the main line stands, for a list that does not replay its games. */
export interface Standing {
  readonly size: string;
  readonly scores?: readonly number[];
  /** Set once it is over. `null` is a draw. */
  readonly winner?: number | null;
}

/** A seat in a game on the server, and how that game last stood. */
export interface FriendSeat {
  readonly id: string;
  readonly token: string;
  /** For the other seats, in order, if this one began the game. */
  readonly invites?: readonly string[];
  readonly seen?: {
    readonly seat: number | null;
    readonly revision: number;
    readonly ply: number;
    readonly turn: number;
    /** `null` for a seat that is free. */
    readonly players: readonly (string | null)[];
    readonly rematchBy: number | null;
  };
}

export interface SentMove {
  readonly ply: number;
  readonly move: string;
}

export interface Extras {
  readonly friend: FriendSeat;
  /** A move that the server has not answered yet. */
  readonly unsent: SentMove;
  readonly standing: Standing;
  /** Set for a game that came here to be studied, and not to be played. */
  readonly isStudy: boolean;
  /** The score sheet that it was typed as. */
  readonly sheet: object;
}

export interface BoardPosition {
  readonly board: readonly (readonly string[])[];
  readonly scores?: readonly number[];
}

export function standingOf<Position extends BoardPosition, Move>(
  match: Match<Position, Move>,
): Standing {
  const { position, outcome } = match.mainLine();
  const { board, scores } = position;
  return { size: `${board.length}x${board[0].length}`, scores, winner: outcome?.winner };
}

export function startOf(id: string): Date {
  return new Date(parseInt(id, 36));
}

export function newGameId(start = new Date()): string {
  return `${start.getTime().toString(36)}-${freshSeed().toString(36)}`;
}

/** Latest first. */
export function storedGameIds(): string[] {
  return namesUnder(GAME_PREFIX).sort().reverse();
}

export function deleteGame(id: string): void {
  writeItem(gameKey(id), null);
  writeItem(extrasKey(id), null);
  import('idb-keyval').then(({ del }) => del(reviewKey(id))).catch(() => undefined);
}

/** One tab's hold on a stored game. */
export class GameSlot {
  readonly id: string;
  #lastSeen: string | null;
  #hasWarned = false;
  #unstored: object = {};

  constructor(id = newGameId()) {
    this.id = id;
    this.#lastSeen = readItem(gameKey(id));
  }

  /** Whether what was last read or written is in storage. */
  get isStored(): boolean {
    return this.#lastSeen !== null && !this.#hasWarned;
  }

  read(): SavedGame {
    if (this.#lastSeen === null) throw new Error('this game is not stored in this browser');
    return parseSavedGame(this.#lastSeen);
  }

  /** Catches up with what another tab wrote, and says whether there was any. */
  refresh(): boolean {
    const text = readItem(gameKey(this.id));
    const isNews = text !== null && text !== this.#lastSeen;
    this.#lastSeen = text;
    return isNews;
  }

  write<Position extends BoardPosition, Move>(match: Match<Position, Move>): void {
    this.writeSaved(match.toJSON(), standingOf(match));
  }

  writeSaved(saved: SavedGame, standing?: Standing): void {
    const text = JSON.stringify(saved);
    const isStored = text === this.#lastSeen || writeItem(gameKey(this.id), text);
    if (isStored) {
      this.#lastSeen = text;
      this.keep({ standing });
      withdrawNotice(NOT_SAVED);
      if (saved.moves.length > 0) askToPersist();
    } else if (!this.#hasWarned) notify(NOT_SAVED);
    this.#hasWarned = !isStored;
  }

  /** Each screen knows the keys that are its own. */
  extras<Known = Extras>(): Partial<Known> {
    return { ...readEntry<Known>(extrasKey(this.id)), ...this.#unstored };
  }

  keep<Known = Extras>(changes: Partial<Known>): void {
    const extras = { ...this.extras(), ...changes };
    this.#unstored = writeEntry(extrasKey(this.id), extras) ? {} : extras;
  }
}
