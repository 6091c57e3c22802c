import * as v from 'valibot';
import { GridwiseError } from '../../../input/errors.js';
import { parseSquare, squareName } from '../../../core/squares.js';
import { acceptContent, isFileContent, type FileContent } from '../../../input/content.js';
import { parseJson, refuseNewer, validate } from '../../../input/json.js';
import { LARGEST_RULESET_FILE } from '../../../input/limits.js';
import { composed, counted, quote } from '../../../input/text.js';
import { isLetters } from '../board/letters.js';
import { blankFormOf, MOST_LETTERS } from './Alphabet.js';
import { PRESET_NAMES, presetNameOf, presetRuleset } from './presets.js';
import { adopt, ANY_START, areSameRules, isBlocked, type Ruleset } from './ruleset.js';
import { LARGEST_RACK, LONGEST_LINE } from './sizes.js';

const LONGEST_TILE = 8;

type Settings = Partial<Omit<Ruleset, 'version'>>;
type Changes = Settings & { readonly version: number; readonly extends?: string };

function whole(least: number, most: number): v.GenericSchema<unknown, number> {
  const message = `must be a whole number from ${least} to ${most}`;
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(least, message),
    v.maxValue(most, message),
  );
}

function list<Item>(
  item: v.GenericSchema<unknown, Item>,
  least: number,
  most: number,
): v.GenericSchema<unknown, Item[]> {
  const message = `must be a list of ${least} to ${most} items`;
  return v.pipe(v.array(item, message), v.minLength(least, message), v.maxLength(most, message));
}

function schema(): v.GenericSchema<unknown, Changes> {
  const tileText = (shape: (text: string) => string): v.GenericSchema<unknown, string> =>
    v.pipe(
      v.string(),
      v.transform((text) => composed(shape(text))),
      v.check(
        (text) => text.length <= LONGEST_TILE && isLetters(text),
        `must be 1 to ${LONGEST_TILE} letters`,
      ),
    );
  const tile = v.strictObject({
    letter: tileText((text) => text.toUpperCase()),
    count: whole(0, 200),
    value: whole(0, 1000),
    blank: v.optional(tileText(String)),
    vowel: v.optional(v.boolean()),
  });
  const row = v.pipe(
    v.string(),
    v.regex(
      new RegExp(`^[.#dtqDTQ]{2,${LONGEST_LINE}}$`),
      `must be 2 to ${LONGEST_LINE} of the marks . # d t q D T Q`,
    ),
  );
  const limit = v.nullable(whole(1, 1000));
  const settings = v.partial(
    v.object({
      extends: v.pipe(v.string(), v.transform(presetNameOf), v.picklist(PRESET_NAMES)),
      name: v.pipe(
        v.string(),
        v.regex(/^\P{Cc}{1,60}$/u, 'must be 1 to 60 characters on one line'),
      ),
      language: v.pipe(v.string(), v.regex(/^[a-z]{2,3}$/, 'must be a language code such as "en"')),
      layout: list(row, 2, LONGEST_LINE),
      start: v.pipe(v.string(), v.toLowerCase()),
      tiles: list(tile, 1, MOST_LETTERS),
      blanks: whole(0, 200),
      ignoreAccents: v.boolean(),
      rackSize: whole(2, LARGEST_RACK),
      bonus: whole(0, 10_000),
      minBagToExchange: whole(1, 1000),
      maxExchanges: v.nullable(whole(0, 1000)),
      scorelessTurnsToEnd: limit,
      passesToEnd: limit,
      exchangesAreScoreless: v.boolean(),
      zeroPlaysAreScoreless: v.boolean(),
      canEndAtZero: v.boolean(),
      goingOut: v.picklist(['double', 'transfer', 'last-round']),
      rackPenalty: v.boolean(),
      forfeitEndsGame: v.boolean(),
    }),
  );
  return v.strictObject({ version: v.picklist([1, 2]), ...settings.entries });
}

/** Faults that lie between settings, where a schema does not see them. */
function findFault(ruleset: Ruleset, isExtension: boolean): string | undefined {
  const { layout, start, tiles, blanks: blankCount, rackSize } = ruleset;
  const uneven = layout.findIndex((row) => row.length !== layout[0].length);
  if (uneven >= 0) {
    return `layout[${uneven}] has ${layout[uneven].length} squares, but layout[0] has ${layout[0].length}`;
  }
  const square = parseSquare(start);
  if (square ? square.row < 0 || !layout.at(square.row)?.at(square.column) : start !== ANY_START) {
    const last = squareName({ row: layout.length - 1, column: layout[0].length - 1 });
    return `start must be a square from a1 to ${last}, or "${ANY_START}", not ${quote(start)}`;
  }
  if (square && isBlocked(ruleset, square))
    return `start is ${start}, which is blocked; name another square, or "${ANY_START}"`;
  const letters = tiles.map(({ letter }) => letter);
  const blanks = tiles.map(blankFormOf);
  for (const [index, letter] of letters.entries()) {
    if (letters.indexOf(letter) < index)
      return `tiles[${index}].letter ${quote(letter)} is listed twice`;
    if (blanks.indexOf(blanks[index]) < index || letters.includes(blanks[index]))
      return `tiles[${index}].blank ${quote(blanks[index])} already stands for another tile`;
  }
  const count = tiles.reduce((sum, tile) => sum + tile.count, blankCount);
  if (count >= rackSize && !(isExtension && tiles.length <= 2)) return undefined;
  return `tiles is the whole set and not a change to it, so it must list every letter; this one has ${counted(tiles.length, 'letter')} on ${counted(count, 'tile')}`;
}

/**
 * Reads a ruleset from JSON, as a file's content or already parsed. What it leaves out comes from
 * the preset that it extends, or else from the classic rules. A fault is named by its path.
 * An unchanged copy of a preset gives that very preset.
 */
export function parseRuleset(source: FileContent | object): Ruleset {
  const data = isFileContent(source)
    ? parseJson(acceptContent(source, LARGEST_RULESET_FILE, 'a ruleset'), 'bad-ruleset')
    : source;
  refuseNewer(data, 2, 'ruleset');
  const { extends: preset, ...given } = validate(schema(), data, 'bad-ruleset');
  const changes: Settings = Object.fromEntries(
    Object.entries<unknown>(given).filter(([, value]) => value !== undefined),
  );
  const { layout } = changes;
  const middle = layout && {
    start: squareName({ row: layout.length >> 1, column: layout[0].length >> 1 }),
  };
  const ruleset = {
    ...presetRuleset(preset),
    name: 'custom',
    ...middle,
    ...changes,
    version: 2 as const,
  };
  const fault = findFault(ruleset, preset !== undefined);
  if (fault) throw new GridwiseError('bad-ruleset', fault);
  const namesake = PRESET_NAMES.includes(ruleset.name) && presetRuleset(ruleset.name);
  return namesake && areSameRules(namesake, ruleset) ? namesake : adopt(ruleset);
}
