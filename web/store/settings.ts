import type { Knowledge } from 'gridwise/words';
import { giveCue, type Cue } from '../services/feedback.js';
import { entry } from './entries.js';

export interface Settings {
  /** For games with friends, and to find the player in records, as are the `aliases`. */
  readonly name?: string;
  readonly aliases?: readonly string[];
  readonly vocabulary?: Knowledge;
  readonly coach?: boolean;
  readonly sound?: boolean;
  readonly vibration?: boolean;
  readonly allowOffensive?: boolean;
  /** By language, the name of the installed list that is used in place of the bundled one. */
  readonly lists?: Partial<Record<string, string>>;
  /** When the installed lists last changed, which outdates the reviews. */
  readonly listsChanged?: number;
  /** The ruleset last chosen for finding plays: a preset's name, or `own`. */
  readonly rules?: string;
  /** The user's own ruleset, as JSON text. */
  readonly ownRuleset?: string;
  /** By game, the options last chosen for it. */
  readonly options?: Partial<Record<string, Partial<Record<string, string>>>>;
}

export const settings = entry<Settings>('settings', {});

export function changeSettings(changes: Settings): void {
  settings.change((kept) => ({ ...kept, ...changes }));
}

export function chooseOption(game: string, name: string, value: string): void {
  settings.change((kept) => ({
    ...kept,
    options: { ...kept.options, [game]: { ...kept.options?.[game], [name]: value } },
  }));
}

export const VOCABULARIES: readonly (readonly [Knowledge, string])[] = [
  ['everyday', 'Everyday'],
  ['club', 'Club'],
  ['agreed', 'In every list'],
  ['all', 'All'],
];

export function vocabularyOf({ vocabulary = 'everyday' }: Settings): Knowledge {
  return vocabulary;
}

/** For a review. With none, it takes all words only where the list is known to be the players' own. */
export function reviewVocabularyOf(chosen: Settings): Knowledge | undefined {
  return vocabularyOf(chosen) === 'all' ? undefined : vocabularyOf(chosen);
}

export function ownNames({ name, aliases = [] }: Settings): string[] {
  return [name ?? '', ...aliases].filter((each) => each.trim() !== '');
}

export function cue(name: Cue): void {
  giveCue(name, settings.read());
}
