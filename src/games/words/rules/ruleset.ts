import { GridwiseError } from '../../../input/errors.js';
import { parseSquare, type Square } from '../../../core/squares.js';
import { Alphabet, type Letter } from './Alphabet.js';
import { BLANKED } from './sizes.js';

export interface TileKind extends Letter {
  readonly count: number;
  readonly value: number;
}

/** The rules of a crossword game, as JSON. Get one from `presetRuleset` or `parseRuleset`. */
export interface Ruleset {
  readonly version: 2;
  readonly name: string;
  /** A code such as `en`. It picks the word list that is used by default. */
  readonly language: string;
  /** Rows from the top: `.` is plain, `#` blocked, `d t q` multiply a letter by 2 to 4, and `D T Q` a word. */
  readonly layout: readonly string[];
  /** The square that the first play covers, such as `h8`, or `any`. */
  readonly start: string;
  /** In alphabetical order, which is also the order of a KWG file. */
  readonly tiles: readonly TileKind[];
  readonly blanks: number;
  /** Whether a word list's É is the tile E, where the set has no É. */
  readonly ignoreAccents: boolean;
  readonly rackSize: number;
  /** For playing a full rack. */
  readonly bonus: number;
  readonly minBagToExchange: number;
  /** Per player and game. `null` sets no limit, here and in the two limits below. */
  readonly maxExchanges: number | null;
  /** In a row, for two players. It grows with their number, as `passesToEnd` does. */
  readonly scorelessTurnsToEnd: number | null;
  readonly passesToEnd: number | null;
  readonly exchangesAreScoreless: boolean;
  /** Whether a play of tiles for 0 points is a scoreless turn. If not, it starts their count anew. */
  readonly zeroPlaysAreScoreless: boolean;
  /** Whether scoreless turns can end a game in which nobody has scored. */
  readonly canEndAtZero: boolean;
  /**
   * Who goes out gains twice the other rack, or each rack's value moves over to them. Under
   * `last-round` nobody goes out: once the bag is empty, each player has one more turn.
   */
  readonly goingOut: 'double' | 'transfer' | 'last-round';
  /** Whether each player loses their rack's value when nobody goes out. */
  readonly rackPenalty: boolean;
  /** Whether a game of three or four ends when one resigns or runs out of time. If not, the rest play on. */
  readonly forfeitEndsGame: boolean;
}

/** What code needs of a ruleset, worked out once. */
export interface Tables {
  readonly alphabet: Alphabet;
  readonly rows: number;
  readonly columns: number;
  /** There is none where the first play may go anywhere. */
  readonly start: Square | undefined;
  /** By tile code. */
  readonly values: Int32Array;
  /** By the code of a rack tile. */
  readonly counts: Int32Array;
  /** Whether every opening down mirrors one across. */
  readonly isSymmetric: boolean;
}

export const ANY_START = 'any';

const tablesByRuleset = new WeakMap<Ruleset, Tables>();

/** Freezes a ruleset that is known to be sound, and makes it fit for use. */
export function adopt(ruleset: Ruleset): Ruleset {
  const { layout, tiles } = ruleset;
  const start = parseSquare(ruleset.start);
  const values = new Int32Array(2 * BLANKED);
  values.set(
    tiles.map(({ value }) => value),
    1,
  );
  tablesByRuleset.set(ruleset, {
    alphabet: new Alphabet(tiles),
    rows: layout.length,
    columns: layout[0].length,
    start,
    values,
    counts: Int32Array.from([ruleset.blanks, ...tiles.map(({ count }) => count)]),
    isSymmetric:
      start?.row === start?.column &&
      layout.every((marks, row) => marks === layout.map((other) => other.charAt(row)).join('')),
  });
  [layout, tiles, ...tiles].forEach((part) => Object.freeze(part));
  return Object.freeze(ruleset);
}

export function tablesOf(ruleset: Ruleset): Tables {
  const tables = tablesByRuleset.get(ruleset);
  if (tables) return tables;
  throw new GridwiseError(
    'bad-ruleset',
    'a ruleset must come from presetRuleset or parseRuleset; pass a changed or copied one through parseRuleset',
  );
}

/** Every ruleset has its keys in the order of the classic one's, so equal rules give equal text. */
export function areSameRules(a: Ruleset, b: Ruleset): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/**
 * Whether a game under the one may go on where the other is expected. They may differ in how the
 * last tiles are counted, in plays for 0 points and in forfeits, as a preset and its older form do.
 */
export function areKindredRules(a: Ruleset, b: Ruleset): boolean {
  const { zeroPlaysAreScoreless, forfeitEndsGame } = b;
  const goingOut = hasLastRound(a) === hasLastRound(b) ? b.goingOut : a.goingOut;
  return areSameRules({ ...a, zeroPlaysAreScoreless, forfeitEndsGame, goingOut }, b);
}

export function hasLastRound({ goingOut }: Ruleset): boolean {
  return goingOut === 'last-round';
}

/** Whether no tile may go on that square. */
export function isBlocked(ruleset: Ruleset, { row, column }: Square): boolean {
  return ruleset.layout[row][column] === '#';
}

/** What a square multiplies a newly placed letter and its words by. */
export function premiumAt(
  ruleset: Ruleset,
  { row, column }: Square,
): { letter: number; word: number } {
  const mark = ruleset.layout[row][column];
  const factor = (marks: string): number => (marks.includes(mark) ? marks.indexOf(mark) + 2 : 1);
  return { letter: factor('dtq'), word: factor('DTQ') };
}

/** The letter that a tile shows. It is the tile itself, unless that is a blank. */
export function letterOf(ruleset: Ruleset, tile: string): string {
  return tablesOf(ruleset).alphabet.letterOf(tile);
}

/** The tile that a blank becomes when it stands for this letter: `a` for `A`, by default. */
export function blankOf(ruleset: Ruleset, letter: string): string {
  return tablesOf(ruleset).alphabet.blankOf(letter);
}

/** The sum of these tiles' values. A blank is worth nothing. */
export function faceValue(ruleset: Ruleset, tiles: readonly string[]): number {
  const { alphabet, values } = tablesOf(ruleset);
  return tiles.reduce((sum, tile) => sum + values[alphabet.code(tile)], 0);
}
