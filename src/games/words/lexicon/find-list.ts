// Which word list goes with a game, on whatever device it is opened.
import type { Ruleset } from '../rules/ruleset.js';
import { BUNDLED_LISTS, bundledListNamed } from './bundled.js';
import type { Lexicon } from './Lexicon.js';
import { isSameList, listKey } from './list-names.js';

/** What a game says of its words: the list that it was begun with, or in a record a mere name. */
export interface ListClaim {
  readonly lexicon?: Pick<Lexicon, 'name' | 'fingerprint'> | null;
  readonly wordList?: string;
}

/** The lists of one language that a device has, beside the bundled one. */
export interface Shelf<List> {
  named(name: string): Promise<List | undefined> | List | undefined;
  /** The one for a game that names none of them. */
  usual(): Promise<List | undefined> | List | undefined;
}

export function listNamedBy({ lexicon, wordList }: ListClaim): string | undefined {
  return lexicon?.name ?? wordList;
}

/** The list of that name if it is at hand, and else the usual one. `undefined` is the bundled one. */
export async function findList<List>(
  { language }: Ruleset,
  name: string | undefined,
  shelf: Shelf<List>,
): Promise<List | undefined> {
  if (name === undefined) return shelf.usual();
  if (name === BUNDLED_LISTS[language]?.name) return undefined;
  return (await shelf.named(name)) ?? shelf.usual();
}

/** Whether the players had this list. Where a game names none, one that the user gave is taken for theirs, and ours is not. */
export function isListOf(
  { lexicon, wordList }: ListClaim,
  list: Pick<Lexicon, 'name' | 'fingerprint'>,
): boolean {
  if (lexicon) return isSameList(lexicon, list);
  return wordList === undefined
    ? !bundledListNamed(list.name)
    : listKey(wordList) === listKey(list.name);
}
