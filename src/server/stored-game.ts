import * as v from 'valibot';
import { GridwiseError, type SavedGame } from '../index.js';
import { parseJson, refuseNewer, validate } from '../input/json.js';

export interface Seat {
  /** Absent until someone takes the seat, as `token` is. */
  readonly name?: string;
  /** A digest, as `invite` is. */
  readonly token?: string;
  readonly invite?: string;
}

/** A game as a server keeps it. Times are in milliseconds since 1970. */
export interface StoredGame {
  readonly format: 'gridwise-server-game';
  readonly version: 1;
  readonly id: string;
  /** Counts the changes, so that of two that are made at once only one is stored. */
  readonly revision: number;
  readonly expires: number;
  readonly seats: readonly Seat[];
  /** Orders the bag. */
  readonly key: string;
  /** When the mover's clock was started, if it runs. */
  readonly since?: number;
  /** The next game's id, and the seat that asked for it. */
  readonly rematch?: { readonly id: string; readonly by: number };
  /** The game that this is the rematch of. */
  readonly previous?: string;
  readonly saved: SavedGame;
}

export const GAME_ID = /^[\da-f]{32}$/;

/** PostgreSQL's `integer` must hold the next. */
const LAST_REVISION = 2 ** 31 - 2;

const optionalText = v.optional(v.string());
const gameId = v.pipe(v.string(), v.regex(GAME_ID, 'must be 32 hex digits'));
const wholeUpTo = (most: number): v.GenericSchema<number> =>
  v.pipe(
    v.number(),
    v.check(
      (value) => Number.isInteger(value) && value >= 0 && value <= most,
      `must be a whole number from 0 to ${most}`,
    ),
  );
const time = v.pipe(v.number(), v.finite());

const SCHEMA = v.object({
  format: v.literal('gridwise-server-game'),
  version: v.literal(1),
  id: gameId,
  revision: wholeUpTo(LAST_REVISION),
  expires: time,
  seats: v.array(v.object({ name: optionalText, token: optionalText, invite: optionalText })),
  key: v.string(),
  since: v.optional(time),
  rematch: v.optional(v.object({ id: gameId, by: v.number() })),
  previous: v.optional(gameId),
  // Match.restore checks the rest.
  saved: v.pipe(
    v.looseObject({ game: v.string(), players: v.array(v.string()) }),
    v.transform((saved) => saved as unknown as SavedGame),
  ),
});

function contradictionIn(
  { id, seats, rematch, saved }: StoredGame,
  keptAs: string,
): string | undefined {
  if (id !== keptAs) return `id is that of another game, ${id}`;
  if (seats.length !== saved.players.length)
    return `seats has ${seats.length} entries, and saved.players ${saved.players.length}`;
  if (seats.some(({ name, token }) => (name === undefined) !== (token === undefined)))
    return 'a seat that is taken needs both a name and a token';
  if (rematch && !(rematch.by in seats)) return 'rematch.by is no seat';
  return saved.recorded ? 'saved is a record, which holds no bag' : undefined;
}

/** `id` is the one that the text was kept under. */
export function parseStoredGame(text: string, id: string): StoredGame {
  const data = parseJson(text, 'bad-save');
  refuseNewer(data, 1, 'stored game');
  const game = validate(SCHEMA, data, 'bad-save');
  const contradiction = contradictionIn(game, id);
  if (contradiction) throw new GridwiseError('bad-save', contradiction);
  return game;
}
