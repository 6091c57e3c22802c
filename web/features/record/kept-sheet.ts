import type { SavedGame } from 'gridwise';
import { additionsOf, gameKey, seatingOf, withAdditions, type Addition } from 'gridwise/internal';
import {
  parseWordSetup,
  readRecord,
  readScoreSheet,
  type Ruleset,
  type SheetNotation,
  type WrittenSheet,
} from 'gridwise/words';
import { useRef, useState } from 'preact/hooks';
import { games } from '../../store/database.js';
import { newGameId, saveGame, standingOf } from '../../store/games.js';
import { asPlayed } from '../../store/matches.js';
import type { Sheet } from '../../store/rows.js';
import { choiceOf, lastChosenRuleset, rulesetFrom } from '../../store/rulesets.js';
import type { WordMatch } from '../../store/word-games.js';
import { notify } from '../../ui/notices.js';
import { linkTo, rewriteAddress } from '../../ui/route.js';
import { useSource } from '../../ui/signal.js';
import { attempt, hashOf, sentence } from '../../ui/text.js';

export interface KeptSheet {
  readonly id: string;
  readonly sheet: Sheet;
  readonly written: WrittenSheet;
  /** The sheet's game with its notes and side lines. */
  readonly match: WordMatch;
  /** All notes and side lines, tied to the turns as they were when the sheet was opened. */
  readonly additions: readonly Addition[];
  /** Those that have no place on the sheet as it stands. */
  readonly left: readonly Addition[];
  /** The row's game that this was made from, or stored as. */
  readonly saved?: SavedGame;
}

/** What a blank sheet starts in. */
export function usualNotation({ language }: Ruleset): SheetNotation {
  return language === 'fr' ? 'french' : 'english';
}

function read(sheet: Sheet): WrittenSheet {
  const { text, players, rules, challenge, wordList, notation = 'english' } = sheet;
  const names = players.map((name, seat) => name.trim() || `Player ${seat + 1}`);
  return readScoreSheet(text, {
    players: names,
    ruleset: rulesetFrom(rules),
    challenge,
    wordList,
    notation,
  });
}

function withSheet(
  kept: Pick<KeptSheet, 'id' | 'additions' | 'saved'>,
  sheet: Sheet,
  written = read(sheet),
): KeptSheet {
  const { match, left } = withAdditions(written.match, kept.additions);
  return { ...kept, sheet, written, left, match: asPlayed(match, written.match.toJSON().moves) };
}

function readStored(id: string): KeptSheet {
  const { sheet, saved, left = [] } = games.get(id) ?? {};
  if (!sheet || !saved) throw new Error('this score sheet is not stored in this browser');
  // A preset may have changed since a sheet named it, so the rules are those that its game holds.
  const own = { ...sheet, rules: choiceOf(parseWordSetup(saved).ruleset) };
  const written = read(own);
  const additions = [...additionsOf(readRecord(saved).match, written.match), ...left];
  return withSheet({ id, saved, additions }, own, written);
}

/** The stored sheet of that game, or without one a blank sheet. */
export function openSheet(id: string | null): KeptSheet {
  if (id !== null) return readStored(id);
  const ruleset = lastChosenRuleset();
  const sheet: Sheet = {
    text: '',
    players: ['', ''],
    rules: choiceOf(ruleset),
    challenge: 'double',
    notation: usualNotation(ruleset),
  };
  return withSheet({ id: newGameId(), additions: [] }, sheet);
}

function stored(state: KeptSheet): KeptSheet {
  const { id, sheet, written, match, left } = state;
  if (!state.saved && !sheet.text.trim()) return state;
  const saved = match.toJSON();
  const record = readRecord(saved);
  saveGame(id, state.saved, saved, {
    ...{ sheet, left, line: undefined, key: hashOf(gameKey(record)), seating: seatingOf(record) },
    standing: { ...standingOf(match), faultyLine: written.fault?.line },
    warnings: written.lines.flatMap(({ line, warnings }) =>
      warnings.map((message) => ({ line, message })),
    ),
  });
  rewriteAddress(linkTo('record', { id }));
  return { ...state, saved };
}

/** The sheet, which is stored at each change with the game that it comes to, and follows other tabs. */
export function useSheet(first: KeptSheet): KeptSheet & {
  readonly change: (changes: Partial<Sheet>) => void;
  readonly discardLeft: () => void;
} {
  // Fields may change twice before a render.
  const latest = useRef(first);
  const [, redraw] = useState({});
  const saved = useSource(games, () => games.get(first.id)?.saved);
  if (saved && saved !== latest.current.saved) latest.current = readStored(first.id);

  function update(next: (now: KeptSheet) => KeptSheet): void {
    const { value, error } = attempt(() => stored(next(latest.current)));
    if (value) latest.current = value;
    else notify(sentence(error));
    redraw({});
  }

  return {
    ...latest.current,
    change: (changes) => update((now) => withSheet(now, { ...now.sheet, ...changes })),
    discardLeft: () =>
      update((now) =>
        withSheet(
          { ...now, additions: now.additions.filter((addition) => !now.left.includes(addition)) },
          now.sheet,
        ),
      ),
  };
}
