import { GridwiseError } from '../../../input/errors.js';
import { acceptContent, type FileContent } from '../../../input/content.js';
import { decodeText } from '../../../input/decode.js';
import { LARGEST_GRID_FILE } from '../../../input/limits.js';
import { linesOf } from '../../../input/lines.js';
import { checkOptions } from '../../../input/options.js';
import { parseOperations, ruleNamesIn, rulesetOfOperations } from '../notation/cgp-rules.js';
import { positionOfCgp, SCORES_UNKNOWN, splitCgp } from '../notation/cgp.js';
import { fitsNames } from '../notation/rule-names.js';
import { buildPosition } from '../rules/build-position.js';
import { CHALLENGE_RULES, type ChallengeRule } from '../rules/challenges.js';
import { countsBeyond, type WordPosition } from '../rules/position.js';
import { presetRuleset } from '../rules/presets.js';
import type { Ruleset } from '../rules/ruleset.js';
import { fromGrid, readTypedRack } from './boards.js';
import { parseGrid } from './grid.js';

export interface ReadPositionOptions {
  /** Takes the place of the board and the tiles that the text names. */
  readonly ruleset?: Ruleset;
  /** The rules unless the text names another board or other tiles. Classic by default. */
  readonly fallback?: Ruleset;
  /** The mover's rack, as people type it. It takes the place of a CGP's own. */
  readonly rack?: string;
  /** By seat, the mover's first. They take the place of a CGP's own. */
  readonly scores?: readonly number[];
}

/** A position as it was read from any kind of text. */
export interface PositionFile {
  readonly ruleset: Ruleset;
  /** It has no seed, like a view. */
  readonly position: WordPosition;
  /** What was skipped or assumed, for the user to see. */
  readonly notes: readonly string[];
  /** For a grid, the squares that were taken as blanks. */
  readonly blanks?: readonly string[];
  /** What a CGP names, if it does. */
  readonly wordList?: string;
  readonly challenge?: ChallengeRule;
}

/** Four rows or more, or any rows with racks and scores after them. No row of a grid has a slash. */
const CGP_LINE =
  /^\s*(cgp\s+)?[^\s/,;|]+(\/[^\s/,;|]+){3}|^\s*\S+\/\S+\s+\S*\/\S*\s+\S+\/\S+\s+\d/i;

/** As the only line, even this much is a CGP, though a damaged one. */
const CGP_START = /^\s*(cgp\s+)?[^\s/,;|]*\d[^\s/,;|]*\//i;

function contentLines(text: string, most: number): string[] {
  const lines: string[] = [];
  for (const line of linesOf(text))
    if (!/^\s*(#|$)/.test(line.text) && lines.push(line.text) === most) break;
  return lines;
}

/** Whether text holds CGP, in one line or many, and not a grid. It does not validate it. */
export function isCgp(text: string): boolean {
  const lines = contentLines(text, 3).map((line) => line.slice(0, 2000));
  return (
    lines.some((line) => CGP_LINE.test(line)) || (lines.length === 1 && CGP_START.test(lines[0]))
  );
}

function racksWith(ruleset: Ruleset, position: WordPosition, text: string): WordPosition['racks'] {
  const { board } = position;
  const tiles = readTypedRack(ruleset, text);
  if (tiles.length === 0) throw new GridwiseError('no-tiles', 'the rack is empty');
  // The other racks are kept, unless they hold tiles that the new one needs.
  const others = position.racks.slice(1);
  const clash = countsBeyond(ruleset, [...board, tiles, ...others]).some((left) => left < 0);
  return [tiles, ...others.map((other) => (clash ? [] : other))];
}

/** The position with the rack and the scores that the options give. */
function amended(
  ruleset: Ruleset,
  position: WordPosition,
  options: ReadPositionOptions,
): WordPosition {
  const { board, scoreless, operations, scoresUnknown } = position;
  const { rack, scores = scoresUnknown ? undefined : position.scores } = options;
  if (rack === undefined && !options.scores) return position;
  const racks = rack === undefined ? position.racks : racksWith(ruleset, position, rack);
  return {
    ...buildPosition(ruleset, { board, racks, scores, scoreless }),
    operations: scores
      ? operations?.replace(`${SCORES_UNKNOWN};`, '').trim() || undefined
      : operations,
  };
}

function readCgp(text: string, options: ReadPositionOptions): PositionFile {
  const { ruleset: given, fallback } = options;
  // A line that was folded on its way here is joined again.
  const lines = contentLines(text, 100);
  if (lines.filter((line) => CGP_LINE.test(line)).length > 1)
    throw new GridwiseError('bad-cgp', 'there is more than one position here; give one');
  const fields = splitCgp(lines.join(' '));
  const operations = parseOperations(fields.operations);
  const names = ruleNamesIn(operations);
  const base = given ?? (fallback && fitsNames(fallback, names) ? fallback : undefined);
  const ruleset = rulesetOfOperations(operations, base);
  return {
    ruleset,
    position: amended(ruleset, positionOfCgp(ruleset, fields), options),
    notes: [],
    wordList: names.wordList,
    challenge: CHALLENGE_RULES.find((rule) => rule === operations.get('cr')?.toLowerCase()),
  };
}

/** Reads a position from a CGP line or a grid of letters. */
export function readPosition(
  content: FileContent,
  options: ReadPositionOptions = {},
): PositionFile {
  checkOptions(options, ['ruleset', 'fallback', 'rack', 'scores']);
  const text = decodeText(acceptContent(content, LARGEST_GRID_FILE, 'a position'));
  if (isCgp(text)) return readCgp(text, options);
  const ruleset = options.ruleset ?? options.fallback ?? presetRuleset();
  const { cells, notes } = parseGrid(text, { ruleset });
  const { position, blanks } = fromGrid(ruleset, cells, options.rack ?? '');
  return {
    ruleset,
    notes,
    blanks,
    position: amended(ruleset, position, { scores: options.scores }),
  };
}
