import { GridwiseError } from '../../../input/errors.js';
import { isIntegerIn, squareName, type Grid } from '../../../core/squares.js';
import { checkOptions } from '../../../input/options.js';
import { counted, quote } from '../../../input/text.js';
import { BLANK } from './Alphabet.js';
import { endingOf, turnsLeftIn } from './endings.js';
import {
  assemble,
  emptyBoard,
  isEmpty,
  MOST_SEATS,
  tilesHeld,
  type WordPosition,
} from './position.js';
import { isBlocked, tablesOf, type Ruleset } from './ruleset.js';

/** What a position is made from. The bag is whatever these leave. */
export interface PositionParts {
  /** As in a position. Empty by default. */
  readonly board?: Grid<string>;
  /** By seat, the tiles that are known. Two unknown racks by default. Seat 0 is to move. */
  readonly racks?: Grid<string>;
  /** By seat. Without them they are 0, and on a board with tiles they count as unknown. */
  readonly scores?: readonly number[];
  /** Scoreless turns in a row. 0 by default. */
  readonly scoreless?: number;
  /**
   * In a last round, the turns that are left with this one. By default everyone has theirs still,
   * unless the first of two racks is short: only the player who emptied the bag can move with that.
   */
  readonly turnsLeft?: number;
}

function checkBoard(ruleset: Ruleset, board: Grid<string>): void {
  const { alphabet, rows, columns } = tablesOf(ruleset);
  if (!isGrid(board) || board.length !== rows || board.some((row) => row.length !== columns))
    throw new GridwiseError('bad-shape', `the ${ruleset.name} board is ${rows}x${columns}`);
  board.forEach((tiles, row) => {
    const blocked = tiles.findIndex((tile, column) => tile && isBlocked(ruleset, { row, column }));
    if (blocked >= 0) {
      const squares = [squareName({ row, column: blocked })];
      throw new GridwiseError(
        'square-blocked',
        `there is a tile at ${squares[0]}, which is blocked`,
        { squares },
      );
    }
    const column = tiles.findIndex(
      (tile) => tile !== '' && (tile === BLANK || !alphabet.has(tile)),
    );
    if (column < 0) return;
    const squares = [squareName({ row, column })];
    const message = `the tile at ${squares[0]} is not a letter of the ${ruleset.name} set`;
    throw new GridwiseError('bad-tile', message, { squares });
  });
}

function isGrid(value: unknown): boolean {
  return Array.isArray(value) && value.every((row) => Array.isArray(row));
}

function withTurnsLeft(
  ruleset: Ruleset,
  given: number | undefined,
  position: WordPosition,
): WordPosition {
  const most = turnsLeftIn(ruleset, position);
  const isShort = most === 2 && tilesHeld(position, 0) < ruleset.rackSize;
  if (given === undefined) return isShort ? { ...position, turnsLeft: 1 } : position;
  if (most < Infinity && isIntegerIn(given, 0, most)) return { ...position, turnsLeft: given };
  throw new GridwiseError(
    'bad-count',
    most < Infinity
      ? `a last round has 0 to ${most} turns left`
      : 'turns are counted only in a last round: under rules that have one, with the bag empty',
  );
}

/** Builds a position, and throws for one that the tile set cannot make. It has no seed, like a view. */
export function buildPosition(ruleset: Ruleset, parts: PositionParts = {}): WordPosition {
  checkOptions(parts, ['board', 'racks', 'scores', 'scoreless', 'turnsLeft']);
  const { board = emptyBoard(ruleset), racks = [[], []], scoreless = 0 } = parts;
  checkBoard(ruleset, board);
  if (!isGrid(racks) || !isIntegerIn(racks.length, 1, MOST_SEATS)) {
    const message = `give 1 to ${MOST_SEATS} racks, each a list of tiles`;
    throw new GridwiseError('bad-players', message);
  }
  const { alphabet } = tablesOf(ruleset);
  const stray = racks.flat().find((tile) => alphabet.rackTileOf(tile) !== tile);
  if (stray) throw new GridwiseError('bad-tile', `on a rack a blank is ?, not ${quote(stray)}`);
  const { scores = racks.map(() => 0) } = parts;
  if (scores.length !== racks.length || !scores.every(Number.isSafeInteger))
    throw new GridwiseError('bad-count', `give ${counted(racks.length, 'whole score')}`);
  if (!isIntegerIn(scoreless, 0, Infinity))
    throw new GridwiseError('bad-count', 'scoreless must be a whole number, 0 or more');
  const position = withTurnsLeft(ruleset, parts.turnsLeft, {
    ...assemble(ruleset, board, racks),
    scores,
    scoreless,
    idle: scoreless,
    ...(!parts.scores && !isEmpty(board) && { scoresUnknown: true as const }),
  });
  return { ...position, ending: endingOf(ruleset, position) };
}
