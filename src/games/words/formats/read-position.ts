import { GridwiseError } from '../../../input/errors.js';
import { acceptContent, type FileContent } from '../../../input/content.js';
import { decodeText } from '../../../input/decode.js';
import { LARGEST_GRID_FILE } from '../../../input/limits.js';
import { linesOf } from '../../../input/lines.js';
import { checkOptions } from '../../../input/options.js';
import { listed, quote } from '../../../input/text.js';
import {
  listOperations,
  OBEYED,
  RACKS_UNKNOWN,
  SCORES_UNKNOWN,
  TURNS_LEFT,
  withoutOperations,
} from '../notation/cgp-operations.js';
import { ruleNamesIn, rulesetOfOperations } from '../notation/cgp-rules.js';
import { positionOfCgp, splitCgp } from '../notation/cgp.js';
import { fitsNames } from '../notation/rule-names.js';
import { buildPosition } from '../rules/build-position.js';
import { CHALLENGE_RULES, type ChallengeRule } from '../rules/challenges.js';
import { turnsLeftIn } from '../rules/endings.js';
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

const MOST_NOTED = 8;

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
  turnsLeft?: number,
): WordPosition {
  const { board, scoreless, operations, scoresUnknown } = position;
  const { rack, scores = scoresUnknown ? undefined : position.scores } = options;
  if (rack === undefined && !options.scores) return position;
  const racks = rack === undefined ? position.racks : racksWith(ruleset, position, rack);
  return {
    ...buildPosition(ruleset, { board, racks, scores, scoreless, turnsLeft }),
    operations: scores && operations ? withoutOperations(operations, [SCORES_UNKNOWN]) : operations,
  };
}

function operationsIn(text: string): Map<string, string> {
  const operations = new Map<string, string>();
  for (const [name, value] of listOperations(text)) {
    const first = operations.get(name) ?? value;
    if (OBEYED.includes(name) && first !== value)
      throw new GridwiseError(
        'bad-cgp',
        `${name} is given twice, as ${quote(first)} and as ${quote(value)}`,
      );
    operations.set(name, value);
  }
  return operations;
}

function notesOn(
  operations: ReadonlyMap<string, string>,
  { wordList, challenge }: Pick<PositionFile, 'wordList' | 'challenge'>,
): string[] {
  const isObeyed = ([name, value]: [string, string]): boolean => {
    if (name === 'cr') return challenge !== undefined;
    return name === 'l1' || name === 'l2' ? value === wordList : OBEYED.includes(name);
  };
  const others = [...operations].filter((operation) => !isObeyed(operation));
  const shown = others.slice(0, MOST_NOTED).map((pair) => quote(pair.join(' ').trim()));
  if (others.length > MOST_NOTED) shown.push(`${others.length - MOST_NOTED} more`);
  return others.length > 0 ? [`passed over ${listed(shown)} in the CGP`] : [];
}

function lastRoundNotes(ruleset: Ruleset, position: WordPosition): string[] {
  return position.turnsLeft === undefined && turnsLeftIn(ruleset, position) < Infinity
    ? [
        `the bag is empty, and everyone is taken to have a turn left; if this turn is the last, end a CGP with "${TURNS_LEFT} 1;"`,
      ]
    : [];
}

function readCgp(text: string, options: ReadPositionOptions): PositionFile {
  const { ruleset: given, fallback } = options;
  // A line that was folded on its way here is joined again.
  const lines = contentLines(text, 100);
  if (lines.filter((line) => CGP_LINE.test(line)).length > 1)
    throw new GridwiseError('bad-cgp', 'there is more than one position here; give one');
  const fields = splitCgp(lines.join(' '));
  const operations = operationsIn(fields.operations);
  const names = ruleNamesIn(operations);
  const base = given ?? (fallback && fitsNames(fallback, names) ? fallback : undefined);
  const ruleset = rulesetOfOperations(operations, base);
  const racks = fields.racks.map((rack, seat) =>
    seat > 0 && operations.has(RACKS_UNKNOWN) ? '' : rack,
  );
  const named = {
    wordList: names.wordList,
    challenge: CHALLENGE_RULES.find((rule) => rule === operations.get('cr')?.toLowerCase()),
  };
  const written = positionOfCgp(ruleset, { ...fields, racks });
  const turnsLeft = operations.has(TURNS_LEFT) ? written.turnsLeft : undefined;
  const position = amended(ruleset, written, options, turnsLeft);
  return {
    ruleset,
    position,
    notes: [...notesOn(operations, named), ...lastRoundNotes(ruleset, position)],
    ...named,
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
    notes: [...notes, ...lastRoundNotes(ruleset, position)],
    blanks,
    position: amended(ruleset, position, { scores: options.scores }),
  };
}
