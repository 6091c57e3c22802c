// Other programs refuse a pragma that they do not know. So what GCG has no pragma for goes into
// the free text of `#description`, as in `#description Gridwise {"challenge":"double"}`.
import * as v from 'valibot';
import type { Forfeit } from '../../../../core/event.js';
import { GridwiseError } from '../../../../input/errors.js';
import { validate } from '../../../../input/json.js';
import { printable } from '../../../../input/text.js';
import { CHALLENGE_RULES, type ChallengeRule } from '../../rules/challenges.js';
import type { Pragma } from './types.js';

/** A player who left while the others played on. */
export interface Departure {
  /** From 1. */
  readonly player: number;
  readonly reason: Forfeit;
  /** How many event lines came before it. */
  readonly after: number;
  readonly note?: string;
}

export interface Description {
  /** A preset's name or a whole ruleset, where the standard pragmas cannot name the rules. */
  readonly rules?: string | object;
  readonly challenge?: ChallengeRule;
  /** The word list's name, where it is none that other programs would have. */
  readonly words?: string;
  readonly solo?: boolean;
  readonly left?: readonly Departure[];
  /** The number of the player who ended the game by resigning, from 1. */
  readonly resigned?: number;
  readonly outOfTime?: number;
  /** The note on the whole game. */
  readonly note?: string;
}

const PREFIX = 'Gridwise ';

/** macondo's mark, in a note, on a pass that is a turn lost to a challenge. */
export const LOST_CHALLENGE_MARK = '#unsuccessful-challenge';

export function isDescription({ name, text }: Pragma): boolean {
  return name === 'description' && text.startsWith(`${PREFIX}{"`);
}

export function parseDescription({ text }: Pragma): Description {
  const schema = v.partial(
    v.object({
      rules: v.union([v.string(), v.looseObject({})]),
      challenge: v.picklist(CHALLENGE_RULES),
      words: v.string(),
      solo: v.boolean(),
      left: v.array(
        v.object({
          player: v.picklist([1, 2, 3, 4]),
          reason: v.picklist(['resignation', 'time']),
          after: v.number(),
          note: v.optional(v.string()),
        }),
      ),
      resigned: v.number(),
      outOfTime: v.number(),
      note: v.string(),
    }),
  );
  let data: unknown;
  try {
    data = JSON.parse(text.slice(PREFIX.length));
  } catch {
    throw new GridwiseError(
      'bad-gcg',
      'the description is cut short or damaged, and may hold the rules',
    );
  }
  return validate(schema, data, 'bad-gcg');
}

/** MAGPIE finds a # even in mid-line, and an accent after `\n` would be composed with its n. */
const UNSAFE = /#|(?<=\\(?:[a-z]|u[\da-f]{4}))\p{M}+/gu;

/** None if there is nothing to say. */
export function descriptionPragmas(description: Description): Pragma[] {
  const json = printable(JSON.stringify(description)).replace(UNSAFE, (text) =>
    text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );
  return json === '{}' ? [] : [{ name: 'description', text: PREFIX + json }];
}
