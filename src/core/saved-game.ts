import * as v from 'valibot';
import { acceptContent, type FileContent } from '../input/content.js';
import { decodeText } from '../input/decode.js';
import { parseJson, refuseDeep, refuseNewer, validate } from '../input/json.js';
import { LARGEST_RECORD } from '../input/limits.js';
import type { SetClock } from './clock.js';
import { hasKeys } from '../input/options.js';

/** A run of events, as it is stored. */
export interface SavedLine {
  readonly moves: readonly string[];
  /** By an event's number in this line, from 1. */
  readonly notes?: Readonly<Record<string, string>>;
  /** For each event of the line, how long the clock ran before it. */
  readonly seconds?: readonly number[];
}

export interface SavedSideLine extends SavedLine {
  /** The line that it leaves: 0 for the main line, or an earlier side line's number, from 1. */
  readonly from: number;
  /** The number of the event in that line that its own first event replaces. */
  readonly replaces: number;
}

/** A match as it is stored. Positions and moves are in notation. */
export interface SavedGame {
  readonly format: 'gridwise-game';
  /** Saves are written as 2, or as 3 if the clock has `increment` or `days`. Version 1 has no key after `finished`. */
  readonly version: 1 | 2 | 3;
  /** A `Game.id`. */
  readonly game: string;
  /** The `Game.setup`, if the game has one. */
  readonly setup?: unknown;
  readonly seed: number;
  /** By seat: `human`, a level, or a name. */
  readonly players: readonly string[];
  readonly start: string;
  /** The events of the main line so far. */
  readonly moves: readonly string[];
  /** Moves that were taken back and can be redone, next first. */
  readonly undone: readonly string[];
  /** Lets a list of saves tell which can be resumed without replaying them. */
  readonly finished: boolean;
  /** Set if nothing is left to chance, so that secrets are known only where its events name them. */
  readonly recorded?: boolean;
  /** For a match that was read from another format, what its export needs of that file. */
  readonly source?: string;
  readonly clock?: Pick<SetClock, 'minutes'> & Partial<SetClock>;
  /** For each of `moves` and then `undone`, how long the clock ran before it. */
  readonly seconds?: readonly number[];
  /** How long the clock has run since the last event. */
  readonly thinking?: number;
  /** By an event's number in the main line, from 1. Number 0 is for the whole game. */
  readonly notes?: Readonly<Record<string, string>>;
  readonly sideLines?: readonly SavedSideLine[];
  /** Set if the match was left in a side line: its number, and that of its last event played. */
  readonly at?: { readonly line: number; readonly event: number };
}

/** A saved game in which nothing has happened yet. */
export function newSave(
  game: string,
  setup: unknown,
  players: readonly string[],
  start: string,
): SavedGame {
  const format = 'gridwise-game';
  return {
    format,
    version: 2,
    game,
    setup,
    seed: 0,
    players,
    start,
    moves: [],
    undone: [],
    finished: false,
  };
}

/** A reader of version 2 would take the newer clocks for plain ones, so their saves say that they are newer. */
export function savedClock(clock: SetClock | undefined): Partial<SavedGame> {
  return clock ? { clock, version: (clock.increment ?? clock.days) ? 3 : 2 } : {};
}

/** Tells a saved game from any other file, by the `format` that it names. It does not validate it. */
export function isSavedGame(content: FileContent): boolean {
  const text = decodeText(acceptContent(content, LARGEST_RECORD, 'a game record'));
  // With stray text above it, it is a damaged save all the same.
  const format = /^\s*[{[]/.test(text)
    ? /"format"\s*:\s*"gridwise-game"/
    : /^[ \t{]*"format": ?"gridwise-game"/m;
  return format.test(text);
}

/** Reads and validates a saved game. `Match.restore` then replays it. */
export function parseSavedGame(content: FileContent): SavedGame {
  return checkSavedGame(
    parseJson(acceptContent(content, LARGEST_RECORD, 'a saved game'), 'bad-save'),
  );
}

export function checkSavedGame(data: unknown): SavedGame {
  refuseNewer(data, 3, 'saved game');
  refuseDeep(data, 'bad-save');
  const texts = v.array(v.string());
  const integer = v.pipe(v.number(), v.safeInteger('must be an integer'));
  const count = v.pipe(integer, v.minValue(0));
  const time = v.pipe(v.number(), v.finite('must be finite'), v.minValue(0));
  const annotations = {
    seconds: v.optional(v.array(time)),
    notes: v.optional(v.record(v.string(), v.string())),
  };
  const first = {
    format: v.literal('gridwise-game'),
    version: v.picklist([1, 2, 3]),
    game: v.string(),
    setup: v.optional(v.unknown()),
    seed: integer,
    players: texts,
    start: v.string(),
    moves: texts,
    undone: texts,
    finished: v.boolean(),
  };
  // In version 1 the newer keys had no meaning, so a program may have used them for its own.
  if (!hasKeys(data, 'version') || (data as SavedGame).version === 1)
    return validate(v.object(first), data, 'bad-save');
  const schema = v.object({
    ...first,
    recorded: v.optional(v.boolean()),
    source: v.optional(v.string()),
    clock: v.optional(
      v.object({
        minutes: time,
        overtime: v.optional(time),
        increment: v.optional(time),
        days: v.optional(time),
      }),
    ),
    ...annotations,
    thinking: v.optional(time),
    sideLines: v.optional(
      v.array(v.object({ from: count, replaces: count, moves: texts, ...annotations })),
    ),
    at: v.optional(v.object({ line: count, event: count })),
  });
  return validate(schema, data, 'bad-save');
}
