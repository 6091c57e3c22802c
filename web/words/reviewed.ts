import { Match, type SavedGame } from 'gridwise';
import {
  parseWordSetup,
  readGcg,
  words,
  type Warning,
  type WordGame,
  type WordPosition,
} from 'gridwise/words';
import { namesOf } from '../app/matches.js';
import { readPreferences } from '../app/preferences.js';
import { attempt } from '../app/tasks.js';
import { rulesetFrom } from './rulesets.js';
import type { WordTurn } from './sheet.js';

export type WordSource = { readonly gcg: string | Uint8Array } | { readonly saved: SavedGame };

/** A game to step through, from either kind of file. */
export interface Reviewed {
  readonly game: WordGame;
  readonly names: readonly string[];
  readonly turns: readonly (WordTurn & {
    readonly withdrawn?: boolean;
    readonly notes?: readonly string[];
  })[];
  readonly position: WordPosition;
  readonly warnings: readonly Warning[];
}

/** A record that names no rules and fails under the classic ones gets a try under the chosen ones. */
function replayOf(gcg: string | Uint8Array): ReturnType<typeof readGcg> {
  try {
    return readGcg(gcg);
  } catch (error) {
    const { value } = attempt(() =>
      readGcg(gcg, { ruleset: rulesetFrom(readPreferences().rules ?? 'classic') }),
    );
    if (value) return value;
    throw error;
  }
}

export function readReviewed(source: WordSource): Reviewed {
  if ('saved' in source) {
    const { saved } = source;
    const game = words({
      ruleset: parseWordSetup(saved).ruleset,
      lexicon: null,
      seats: saved.players.length,
    });
    const { history, position } = Match.restore(game, saved);
    return { game, names: namesOf(saved.players), turns: history, position, warnings: [] };
  }
  const { ruleset, players, events, turns, position, warnings } = replayOf(source.gcg);
  // A note on a withdrawal or a bonus goes with the turn above it.
  const notes: string[][] = [];
  for (const { kind, pragmas } of events) {
    if (['play', 'exchange', 'pass'].includes(kind) && notes.length < turns.length) notes.push([]);
    notes.at(-1)?.push(...pragmas.flatMap(({ name, text }) => (name === 'note' ? text : [])));
  }
  return {
    game: words({ ruleset, lexicon: null, seats: players.length }),
    names: players.map(({ nickname, name }) => name || nickname),
    turns: turns.map((turn, index) => ({ ...turn, notes: notes[index] })),
    position,
    warnings,
  };
}
