// The names that CGP and GCG have for boards, tile sets and word lists.
import { GridwiseError } from '../../../input/errors.js';
import { quote } from '../../../input/text.js';
import { tileSetOfList } from '../lexicon/list-names.js';
import { PRESET_NAMES, presetRuleset } from '../rules/presets.js';
import type { Ruleset } from '../rules/ruleset.js';

/** By preset, with the name that we write first. */
const BOARD_NAMES: Record<string, readonly string[]> = {
  classic: ['CrosswordGame', 'standard15'],
  super: ['SuperCrosswordGame', 'standard21'],
  friends: ['friends'],
  wordfeud: ['wordfeud'],
  crossplay: ['crossplay'],
};

const TILE_SET_NAMES: Record<string, readonly string[]> = {
  ...Object.fromEntries(PRESET_NAMES.map((name) => [name, [name]])),
  classic: ['english', 'classic'],
  super: ['english_super', 'english-super', 'super'],
};

export interface RuleNames {
  readonly board?: string;
  readonly tileSet?: string;
  readonly wordList?: string;
}

function presetNamed(names: Record<string, readonly string[]>, name: string): string | undefined {
  return Object.keys(names).find((preset) =>
    names[preset].some((each) => each.toLowerCase() === name.toLowerCase()),
  );
}

/** The preset that these names stand for. A word list's name tells the tiles if nothing else does. */
export function rulesetByNames(names: RuleNames): Ruleset {
  const implied = tileSetOfList(names.wordList ?? '');
  const { board = 'standard15', tileSet = implied ?? 'english' } = names;
  const refuse = (cause: string): never => {
    throw new GridwiseError('unknown-ruleset', `${cause}; give the ruleset yourself`);
  };
  const byBoard =
    presetNamed(BOARD_NAMES, board) ?? refuse(`the board ${quote(board)} is not known`);
  const byTiles =
    presetNamed(TILE_SET_NAMES, tileSet) ?? refuse(`the tile set ${quote(tileSet)} is not known`);
  if (byBoard === 'classic' || byTiles.startsWith(byBoard)) return presetRuleset(byTiles);
  if (byTiles === 'classic') return presetRuleset(byBoard);
  if (PRESET_NAMES.includes(`${byBoard}-${byTiles}`)) return presetRuleset(`${byBoard}-${byTiles}`);
  return refuse(`no preset has the board ${quote(board)} with the tile set ${quote(tileSet)}`);
}

/** The names of a ruleset's board and tiles, where they are those of a preset. */
export function namesOf(ruleset: Ruleset): RuleNames {
  const nameBy = (
    names: Record<string, readonly string[]>,
    part: (rules: Ruleset) => unknown,
  ): string | undefined =>
    Object.entries(names).find(
      ([preset]) => JSON.stringify(part(presetRuleset(preset))) === JSON.stringify(part(ruleset)),
    )?.[1][0];
  return {
    board: nameBy(BOARD_NAMES, ({ layout, start }) => [layout, start]),
    tileSet: nameBy(TILE_SET_NAMES, ({ tiles, blanks }) => [tiles, blanks]),
  };
}

/** Whether nothing in these names speaks against a ruleset. `custom` may be any. */
export function fitsNames(ruleset: Ruleset, names: RuleNames): boolean {
  const own = namesOf(ruleset);
  const implied = tileSetOfList(names.wordList ?? '');
  const { board, tileSet = implied === 'english' ? undefined : implied } = names;
  const fits = (table: typeof BOARD_NAMES, given?: string, name = ''): boolean =>
    given === undefined ||
    given === 'custom' ||
    (presetNamed(table, given) ?? given) === presetNamed(table, name);
  return fits(BOARD_NAMES, board, own.board) && fits(TILE_SET_NAMES, tileSet, own.tileSet);
}

/** Whether a `#game-type` or a `var` names the game that we play. */
export function isClassicVariant(name: string): boolean {
  return /^classic(_super)?$/i.test(name);
}
