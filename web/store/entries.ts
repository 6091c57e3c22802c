// What is stored beside the games, each under a name of its own.
import { NO_PROGRESS, type PuzzleProgress } from 'gridwise/internal';
import type { DeckJson } from 'gridwise/practice';
import { useSource } from '../ui/signal.js';
import { entries } from './database.js';

export interface Kept<Value> {
  readonly read: () => Value;
  readonly use: () => Value;
  /** It may be asked again, if another tab came first. */
  readonly change: (change: (value: Value) => Value) => void;
  readonly remove: () => void;
}

export function entry<Value>(id: string, usual: Value): Kept<Value> {
  const read = (): Value => (entries.get(id)?.value ?? usual) as Value;
  return {
    read,
    use: () => useSource(entries, read),
    change: (change) =>
      entries.update(id, (row) => ({ id, value: change((row?.value ?? usual) as Value) })),
    remove: () => entries.update(id, () => undefined),
  };
}

export const progress = entry<PuzzleProgress>('progress', NO_PROGRESS);
export const storedDeck = entry<DeckJson | undefined>('deck', undefined);

/** By the name of a ruleset, the words that the player's other app has refused. */
export const struckWords = entry<Partial<Record<string, readonly string[]>>>('struck', {});

/** Of the files that were last brought in, those that could not be read. */
export const failedFiles = entry<readonly { readonly file: string; readonly cause: string }[]>(
  'failures',
  [],
);

/** The token with which an invite was tried. If the answer was lost, it is the only way to the seat. */
export const joining = entry<{ readonly invite?: string; readonly token?: string }>('joining', {});
