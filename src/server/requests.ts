// What the body of each request must be. The library judges the values that are its own.
import * as v from 'valibot';
import { GAMES } from '../index.js';
import { parseJson, validate } from '../input/json.js';
import { printable } from '../input/text.js';
import { CHALLENGE_RULES } from '../words.js';
import { isVisible } from './names.js';
import { Refusal, refusing } from './Refusal.js';

const GAME_IDS = GAMES.map(({ id }) => id);
const LONGEST_NAME = 40;

const name = v.pipe(
  v.string(),
  v.trim(),
  v.check(isVisible, 'must not be empty or invisible'),
  v.maxGraphemes(LONGEST_NAME, `may have at most ${LONGEST_NAME} characters`),
  v.check((text) => printable(text) === text, 'must be one line, with no control codes'),
);

const size = v.union(
  [
    v.pipe(
      v.string(),
      v.regex(/^\d+x\d+$/, 'must be rows x columns, as in "5x4"'),
      v.transform((text) => {
        const [rows, columns] = text.split('x').map(Number);
        return { rows, columns };
      }),
    ),
    v.strictObject({ rows: v.number(), columns: v.number() }),
  ],
  'must be rows x columns, as in "5x4"',
);

const clock = v.union(
  [
    v.pipe(
      v.number(),
      v.transform((minutes) => ({ minutes })),
    ),
    v.strictObject({
      minutes: v.number(),
      overtime: v.optional(v.number()),
      increment: v.optional(v.number()),
    }),
    v.strictObject({ days: v.number() }),
  ],
  'must be a number of minutes, {"minutes","overtime","increment"} or {"days"}',
);

export const NEW_GAME = v.strictObject({
  game: v.picklist(GAME_IDS, `is unknown; choose from ${GAME_IDS.join(', ')}`),
  name,
  seats: v.nullish(v.number()),
  size: v.nullish(size),
  rules: v.nullish(v.string()),
  challenge: v.nullish(v.picklist(CHALLENGE_RULES)),
  clock: v.nullish(clock),
});

export const JOIN = v.strictObject({
  invite: v.string(),
  name,
  token: v.optional(v.pipe(v.string(), v.regex(/^[\da-f]{32}$/, 'must be 32 random hex digits'))),
});

export const INVITE = v.strictObject({ invite: v.string() });

export const MOVE = v.pipe(
  v.strictObject({
    ply: v.pipe(
      v.number(),
      v.integer('must be a whole number'),
      v.minValue(0, 'must be 0 or more'),
    ),
    move: v.string(),
  }),
  v.transform((sent) => ({ ...sent, isResignation: sent.move.trim().toLowerCase() === 'resign' })),
);

export type NewGame = v.InferOutput<typeof NEW_GAME>;
export type Joining = v.InferOutput<typeof JOIN>;
export type SentMove = v.InferOutput<typeof MOVE>;

export function readBody<Body>(schema: v.GenericSchema<unknown, Body>, text: string): Body {
  if (!text.trimStart().startsWith('{'))
    throw new Refusal(400, 'bad-request', 'the body must be a JSON object');
  return refusing(400, () => validate(schema, parseJson(text, 'bad-request'), 'bad-request'));
}
