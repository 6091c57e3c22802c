import { columnName, squareName, type Grid } from '../../../core/squares.js';
import type { Hint } from '../../../core/telling.js';
import { listed } from '../../../input/text.js';
import { formatTiles } from '../board/letters.js';
import { formatMove } from '../notation/move-text.js';
import { BLANK } from '../rules/Alphabet.js';
import { tilesSpent } from '../rules/moves.js';
import { scorePlay } from '../rules/placement.js';
import type { WordMove } from '../rules/position.js';
import { tablesOf, type Ruleset } from '../rules/ruleset.js';

/** Leads up to a move: where to look, which tiles, and then the play. */
export function wordHints(ruleset: Ruleset, board: Grid<string>, move: WordMove): Hint[] {
  const { alphabet } = tablesOf(ruleset);
  const notation = formatMove(alphabet, board, move);
  const tiles = alphabet.sorted(tilesSpent(ruleset, move));
  if (move.kind !== 'play')
    return [
      { text: 'The best move lays no tiles.', squares: [] },
      {
        text: move.kind === 'exchange' ? `Exchange ${formatTiles(tiles)}.` : 'Pass.',
        squares: [],
        tiles,
      },
    ];
  const [{ row, column }] = move.tiles;
  const isAcross = /^\d/.test(notation);
  const lane = isAcross
    ? board[row].map((_, each) => squareName({ row, column: each }))
    : board.map((_, each) => squareName({ row: each, column }));
  const squares = move.tiles.map(squareName);
  const where = isAcross ? `row ${row + 1}` : `column ${columnName(column).toUpperCase()}`;
  const names = tiles.map((tile) => (tile === BLANK ? 'a blank' : formatTiles([tile])));
  const which =
    tiles.length === ruleset.rackSize
      ? `Use every tile, and put ${formatTiles([alphabet.letterOf(move.tiles[0].tile)])} at ${squares[0].toUpperCase()}.`
      : `Use ${listed(names)}.`;
  return [
    { text: `Look at ${where}.`, squares: lane },
    { text: which, squares, tiles },
    {
      text: `Play ${notation}, for ${scorePlay(ruleset, board, move.tiles).total}.`,
      squares,
      tiles,
    },
  ];
}
