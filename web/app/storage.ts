import { parseSavedGame, type SavedGame } from 'gridwise';
import { notify } from './notices.js';
import { attempt } from './tasks.js';

// Each game is a key of its own, and its value is a saved game as the command line writes it. That
// format carries its own version. An id begins with the time, so ids sort by age.
const GAME_PREFIX = 'gridwise:game:';

export function readItem(key: string): string | null {
  return attempt(() => localStorage.getItem(key)).value ?? null;
}

export function writeItem(key: string, value: string): boolean {
  return attempt(() => localStorage.setItem(key, value)).error === undefined;
}

function randomWord(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

export const newSeed = randomWord;

export function newGameId(): string {
  return `${Date.now().toString(36)}-${randomWord().toString(36)}`;
}

export function startOf(id: string): Date {
  return new Date(parseInt(id, 36));
}

export function storedGameIds(): string[] {
  const keys = attempt(() => Object.keys(localStorage)).value ?? [];
  return keys
    .flatMap((key) => (key.startsWith(GAME_PREFIX) ? key.slice(GAME_PREFIX.length) : []))
    .sort()
    .reverse();
}

export function deleteGame(id: string): void {
  attempt(() => localStorage.removeItem(GAME_PREFIX + id));
}

/** One tab's hold on a stored game. It never writes over what another tab wrote. */
export class GameSlot {
  id: string;
  #lastSeen: string | null;
  #hasWarned = false;

  constructor(id = newGameId()) {
    this.id = id;
    this.#lastSeen = readItem(GAME_PREFIX + id);
  }

  read(): SavedGame {
    if (this.#lastSeen === null) throw new Error('this game is not stored in this browser');
    return parseSavedGame(this.#lastSeen);
  }

  /** Says whether the game is stored. Its id may have changed. */
  write(saved: SavedGame): boolean {
    const text = JSON.stringify(saved);
    if (text === this.#lastSeen) return true;
    if (readItem(GAME_PREFIX + this.id) !== this.#lastSeen) {
      this.id = newGameId();
      this.#lastSeen = null;
      notify(
        'This game was changed in another tab, so this tab goes on with a copy. Both are kept.',
      );
    }
    const isStored = writeItem(GAME_PREFIX + this.id, text);
    if (isStored) this.#lastSeen = text;
    else if (!this.#hasWarned)
      notify(
        'This browser’s storage is full or blocked, so the game is not being saved. You can play on, and download it.',
      );
    this.#hasWarned = !isStored;
    return isStored;
  }
}
