// Which rules a GCG file was played under.
import { GridwiseError } from '../../../../input/errors.js';
import { inContext } from '../../../../input/context.js';
import { rulesetByNames } from '../../notation/rule-names.js';
import { PRESET_NAMES, presetRuleset } from '../../rules/presets.js';
import { parseRuleset } from '../../rules/ruleset-file.js';
import { tablesOf, type Ruleset } from '../../rules/ruleset.js';
import { isDescription, parseDescription, type Description } from './description.js';
import { RULES_PRAGMA } from './pragma-names.js';
import type { EventLine, GcgLines, PragmaLine } from './syntax.js';
import type { Warning } from './types.js';

function allPragmas({ pragmas, events }: GcgLines): PragmaLine[] {
  return [...pragmas, ...events.flatMap((event) => event.pragmas)];
}

export function findPragma(lines: GcgLines, wanted: string): PragmaLine | undefined {
  return allPragmas(lines).find(({ name, text }) => name === wanted && text);
}

export function descriptionIn(lines: GcgLines): Description & { line: number } {
  const pragma = allPragmas(lines).find(isDescription);
  const line = pragma?.line ?? 1;
  return { ...(pragma && inContext(line, () => parseDescription(pragma))), line };
}

function hasTilesOf(ruleset: Ruleset, { kind, rack, action }: EventLine): boolean {
  const { alphabet, counts } = tablesOf(ruleset);
  const word = kind === 'play' ? action.split(' ')[1] : '';
  // A letter that the set has none of can only be a blank's.
  const isInSet = (tile: string): boolean =>
    alphabet.has(tile) && counts[alphabet.code(tile)] !== 0;
  return alphabet.split(rack + word).every((tile) => isInSet(tile) || !/\p{L}/u.test(tile));
}

/** For a file that names no tiles: the English ones, or else the one preset that has all it uses. */
function rulesetByTiles(events: readonly EventLine[]): { ruleset: Ruleset; warning?: Warning } {
  const line = events.find((event) => !hasTilesOf(presetRuleset(), event))?.line;
  const names = PRESET_NAMES.filter(
    (name) => line !== undefined && events.every((event) => hasTilesOf(presetRuleset(name), event)),
  );
  if (line === undefined || names.length === 0) return { ruleset: presetRuleset() };
  const cause = 'the record names no tile set, and has a tile that the English one lacks';
  if (names.length > 1) {
    const message = `${cause}; give the ruleset yourself: ${names.join(' or ')}`;
    throw new GridwiseError('unknown-ruleset', message, { line });
  }
  const message = `${cause}; it is read with the ${names[0]} tiles, the only preset that fits`;
  return { ruleset: presetRuleset(names[0]), warning: { line, message } };
}

export function rulesetOf(lines: GcgLines): { ruleset: Ruleset; warning?: Warning } {
  const described = descriptionIn(lines);
  const pragma = findPragma(lines, RULES_PRAGMA);
  const own = described.rules ?? pragma?.text;
  if (own) {
    const isName = typeof own === 'string' && !own.startsWith('{');
    const line = described.rules ? described.line : (pragma?.line ?? 1);
    return { ruleset: inContext(line, () => (isName ? presetRuleset(own) : parseRuleset(own))) };
  }
  const [board, tileSet, list] = ['board-layout', 'tile-distribution', 'lexicon'].map((name) =>
    findPragma(lines, name),
  );
  const names = { board: board?.text, tileSet: tileSet?.text, wordList: list?.text };
  inContext(board?.line ?? 1, () => rulesetByNames({ board: names.board }));
  const line = (tileSet ?? list)?.line ?? 1;
  const ruleset = inContext(line, () => rulesetByNames(names));
  return tileSet || ruleset !== presetRuleset() ? { ruleset } : rulesetByTiles(lines.events);
}
