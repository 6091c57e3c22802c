import { throwIfViolated } from '../../../core/violations.js';
import { GridwiseError } from '../../../input/errors.js';
import { columnName, isOnGrid, squareName, type Grid, type Square } from '../../../core/squares.js';
import { checkText } from '../../../input/options.js';
import { quote } from '../../../input/text.js';
import { formatTiles } from '../board/letters.js';
import { stepFrom, tileAt, type Direction } from '../board/runs.js';
import { BLANK, type Alphabet } from '../rules/Alphabet.js';
import { directionOf, noTilesPlaced } from '../rules/placement.js';
import type { PlacedTile, WordMove, WordPlay } from '../rules/position.js';
import { parseCoordinate } from './coordinate.js';

const LONGEST_MOVE = 400;

function notAMove(text: string): GridwiseError {
  return new GridwiseError(
    'bad-move',
    `${quote(text)} is not a move; write 8D WORD across, D8 WORD down, -ABC to exchange, or pass`,
  );
}

/** The new tiles of a word. A tile on the board may be a dot, its letter, or in parentheses. */
function parsePlay(
  alphabet: Alphabet,
  board: Grid<string>,
  start: Square,
  direction: Direction,
  word: string,
  oneLetterEach: boolean,
): WordPlay {
  const tiles: PlacedTile[] = [];
  let square = start;
  let inParentheses = false;
  for (const tile of alphabet.split(word, oneLetterEach)) {
    if (tile === '(' || tile === ')') {
      inParentheses = tile === '(';
      continue;
    }
    if (tile === BLANK)
      throw new GridwiseError('bad-tile', 'write a blank as its letter in lower case, not as ?');
    const letter = tile === '.' ? undefined : alphabet.letterOf(tile);
    if (!isOnGrid(board, square))
      throw new GridwiseError('off-board', `${quote(word)} runs off the board`);
    const there = tileAt(board, square);
    const squares = [squareName(square)];
    if (!there && (!letter || inParentheses)) {
      throw new GridwiseError(
        'gap',
        `the play leaves a gap: there is no tile at ${squares[0]} to play through`,
        { squares },
      );
    }
    if (there && letter && alphabet.letterOf(there) !== letter) {
      throw new GridwiseError(
        'square-taken',
        `square ${squares[0]} holds ${alphabet.letterOf(there)}, not ${letter}`,
        { squares },
      );
    }
    if (!there) tiles.push({ row: square.row, column: square.column, tile });
    square = stepFrom(square, direction, 1);
  }
  return { kind: 'play', tiles };
}

/** With `oneLetterEach`, a tile of several letters is read only in brackets. */
export function parseMove(
  alphabet: Alphabet,
  board: Grid<string>,
  text: string,
  oneLetterEach = false,
): WordMove {
  const trimmed = checkText(text, 'bad-move', 'move').trim();
  if (trimmed.length > LONGEST_MOVE) throw notAMove(text);
  if (/^(pass|-)$/i.test(trimmed)) return { kind: 'pass' };
  const challenge = /^challenge(?: (won|lost))?(?::?\s+(.+))?$/i.exec(trimmed);
  if (challenge) {
    const [result, words] = [challenge.at(1)?.toLowerCase(), challenge.at(2)?.split(/[\s,]+/)];
    return { kind: 'challenge', ...(result && { won: result === 'won' }), ...(words && { words }) };
  }
  if (/^-\d+$/.test(trimmed)) return { kind: 'hidden-exchange', count: Number(trimmed.slice(1)) };
  if (trimmed.startsWith('-')) {
    const tiles = trimmed
      .slice(1)
      .split(/\s+/)
      .flatMap((part) => alphabet.readRack(part, oneLetterEach));
    return { kind: 'exchange', tiles: alphabet.sorted(tiles) };
  }
  const fields = trimmed.split(/\s+/);
  const place = fields.length === 2 ? parseCoordinate(fields[0]) : undefined;
  if (!place) throw notAMove(text);
  return parsePlay(alphabet, board, place.start, place.direction, fields[1], oneLetterEach);
}

/** In GCG a tile that was on the board is a dot, and only a tile of several letters has brackets. */
export function formatMove(
  alphabet: Alphabet,
  board: Grid<string>,
  move: WordMove,
  forGcg = false,
): string {
  const write = (tiles: readonly string[]): string =>
    forGcg ? formatTiles(tiles) : alphabet.write(tiles);
  if (move.kind === 'pass') return forGcg ? '-' : 'pass';
  if (move.kind === 'challenge') {
    const result = move.won === undefined ? '' : move.won ? ' won' : ' lost';
    // The colon tells the words WON and LOST from a result.
    return `challenge${result}${move.words ? `: ${move.words.join(' ')}` : ''}`;
  }
  if (move.kind === 'hidden-exchange') return `-${move.count}`;
  if (move.kind === 'exchange') return `-${write(alphabet.sorted(move.tiles))}`;

  if (move.tiles.length === 0) throwIfViolated(noTilesPlaced());
  const direction = directionOf(board, move.tiles);
  const newTileAt = ({ row, column }: Square): string | undefined =>
    move.tiles.find((placed) => placed.row === row && placed.column === column)?.tile;
  let start: Square = move.tiles[0];
  for (let before; tileAt(board, (before = stepFrom(start, direction, -1))) ?? newTileAt(before);)
    start = before;
  const word: string[] = [];
  for (;;) {
    const square = stepFrom(start, direction, word.length);
    const old = tileAt(board, square);
    const tile = old && forGcg ? '.' : (old ?? newTileAt(square));
    if (!tile) break;
    word.push(tile);
  }
  const column = columnName(start.column).toUpperCase();
  return `${direction === 'across' ? `${start.row + 1}${column}` : `${column}${start.row + 1}`} ${write(word)}`;
}
