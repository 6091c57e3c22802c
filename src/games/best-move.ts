import type { Game } from '../core/game.js';
import { GridwiseError } from '../input/errors.js';
import { solve, type Verdict } from '../search/solve.js';
import { FourLetterBoard } from './four-letter/FourLetterBoard.js';
import { fourLetter } from './four-letter/game.js';
import { pawns } from './pawns/game.js';
import { PawnBoard } from './pawns/PawnBoard.js';
import { isSide, wonBy, type Side } from './small/sides.js';

/** The verdict is for the player who was asked about. */
export interface BestMove<Board extends FourLetterBoard | PawnBoard> extends Verdict {
  /** The arguments of `make_move`. `undefined` if the game is over, or that player cannot move. */
  readonly move: Parameters<Board['make_move']> | undefined;
}

/** A best move on either small board, if `player` moves next and the two then take turns. */
export function bestMove<Board extends FourLetterBoard | PawnBoard>(
  board: Board,
  player: Side,
): BestMove<Board> {
  function solveAs<Position, Step>(
    game: Game<Position, Step | 'pass'>,
    argumentsOf: (step: Step) => unknown[],
  ): BestMove<Board> {
    if (board.get_current_state() === wonBy(player))
      return { move: undefined, value: 'win', plies: 0 };
    const { best, value, plies } = solve(
      game,
      game.notation.parsePosition(board.to_position(player)),
    );
    const move = best === null || best === 'pass' ? undefined : argumentsOf(best);
    return { move: move as BestMove<Board>['move'], value, plies };
  }
  if (!isSide(player)) throw new GridwiseError('bad-player', "the player must be 'x' or 'o'");
  if (board instanceof FourLetterBoard)
    return solveAs(fourLetter(), ({ row, column, letter }) => [row, column, letter, player]);
  if (board instanceof PawnBoard)
    return solveAs(pawns(), ({ from, to }) => [from.row, from.column, to.row, to.column]);
  throw new GridwiseError('not-solvable', 'bestMove takes a FourLetterBoard or a PawnBoard');
}
