import { additionsOf, withAdditions, type Addition, movesOf } from 'gridwise/internal';
import {
  readRecord,
  readScoreSheet,
  type ChallengeRule,
  type Ruleset,
  type SheetNotation,
  type WrittenSheet,
} from 'gridwise/words';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { GameSlot } from '../../app/games.js';
import { notify } from '../../app/notices.js';
import { linkTo, rewriteAddress } from '../../app/route.js';
import { attempt, sentence } from '../../app/tasks.js';
import type { StudyExtras } from '../reviewed.js';
import { choiceOf, lastChosenRuleset, rulesetFrom } from '../rulesets.js';

/** All that was typed and chosen. The game follows from it. */
interface Sheet {
  readonly text: string;
  readonly players: readonly string[];
  readonly rules: string;
  readonly challenge: ChallengeRule;
  readonly wordList?: string;
  /** A sheet that was stored without one is in English notation. */
  readonly notation?: SheetNotation;
}

interface Kept extends StudyExtras {
  readonly sheet: Sheet;
  /** Notes and side lines that have no place on the sheet as it stands. They wait for one. */
  readonly left: readonly Addition[];
}

export interface KeptSheet extends Pick<Kept, 'sheet' | 'left'> {
  readonly slot: GameSlot;
  readonly written: WrittenSheet;
  /** All notes and side lines, tied to the turns as they were when the sheet was opened. */
  readonly additions: readonly Addition[];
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

function readStored(slot: GameSlot): KeptSheet {
  const { sheet, left = [] } = slot.extras<Kept>();
  if (!sheet) throw new Error('this score sheet is not stored in this browser');
  const written = read(sheet);
  const placed = slot.isStored ? additionsOf(readRecord(slot.read()).match, written.match) : [];
  return { slot, sheet, written, left, additions: [...placed, ...left] };
}

/** The stored sheet of that game, or without one a blank sheet. */
export function openSheet(id: string | null): KeptSheet {
  if (id !== null) return readStored(new GameSlot(id));
  const ruleset = lastChosenRuleset();
  const sheet: Sheet = {
    text: '',
    players: ['', ''],
    rules: choiceOf(ruleset),
    challenge: 'double',
    notation: usualNotation(ruleset),
  };
  return { slot: new GameSlot(), sheet, written: read(sheet), left: [], additions: [] };
}

/** Takes in the notes that another tab has added. A sheet that it has changed is left to it. */
function caughtUp(state: KeptSheet): KeptSheet {
  const { slot, sheet } = state;
  const isNews = slot.refresh();
  if (!slot.isStored) return state;
  if (JSON.stringify(slot.extras<Kept>().sheet) === JSON.stringify(sheet))
    return isNews ? readStored(slot) : state;
  notify('Another tab has changed this score sheet, so this one goes on as a copy.');
  return { ...state, slot: new GameSlot() };
}

function stored({ slot, additions }: KeptSheet, sheet: Sheet): KeptSheet {
  const written = read(sheet);
  const { match, left } = withAdditions(written.match, additions);
  if (slot.isStored || sheet.text.trim()) {
    const warnings = written.lines.flatMap(({ line, warnings: messages }) =>
      messages.map((message) => ({ line, message })),
    );
    slot.keep<Kept>({ sheet, left, warnings, told: movesOf(written.match) });
    slot.write(match);
  }
  return { slot, sheet, written, left, additions };
}

/** The sheet, which is stored at each change with the game that it comes to. */
export function useSheet(first: KeptSheet): KeptSheet & {
  readonly change: (changes: Partial<Sheet>) => void;
  readonly discardLeft: () => void;
} {
  const [state, setState] = useState(first);
  // Fields may change twice before a render.
  const latest = useRef(state);
  function update(next: (now: KeptSheet) => KeptSheet): void {
    const { value, error } = attempt(() => next((latest.current = caughtUp(latest.current))));
    if (value) setState((latest.current = value));
    else notify(sentence(error));
  }
  const { slot } = state;
  useLayoutEffect(() => {
    if (slot.isStored) rewriteAddress(linkTo('record', { id: slot.id }));
  }, [slot, slot.isStored]);
  return {
    ...state,
    change: (changes) => update((now) => stored(now, { ...now.sheet, ...changes })),
    discardLeft: () =>
      update((now) => {
        const additions = now.additions.filter((addition) => !now.left.includes(addition));
        return stored({ ...now, additions }, now.sheet);
      }),
  };
}
