import { gameOver, notAMove, throwIfViolated } from '../../core/violations.js';
import type { Violation } from '../../input/errors.js';
import type { Game, Outcome } from '../../core/game.js';
import { squareName, type Grid, type Square } from '../../core/squares.js';
import { checkText, hasKeys } from '../../input/options.js';
import { formatBoard } from './board-notation.js';
import { refusal } from './refusals.js';
import { opponent, SIDES, wonBy, type GameState, type Side } from './sides.js';

/** A position in a small game. An empty square is `''`. */
export interface SmallPosition<Cell extends string = string> {
  readonly board: Grid<Cell>;
  /** The side to move. In a won position, the loser. */
  readonly side: Side;
}

/** What sets one small game apart. A step is any move but a pass. */
export interface SmallRules<Cell extends string, Step> {
  readonly id: string;
  /** What becomes of a side with no step. If both must pass, the game is drawn. */
  readonly stuckSide: 'passes' | 'loses';
  /** The `Outcome.reason` of a win by `winningSquares`. */
  readonly winReason: string;
  readonly stepKeys: readonly (keyof Step & string)[];
  opening(): Grid<Cell>;
  steps(board: Grid<Cell>, side: Side): Step[];
  check(board: Grid<Cell>, step: Step, side: Side): Violation | undefined;
  apply(board: Grid<Cell>, step: Step, side: Side): Grid<Cell>;
  winningSquares(board: Grid<Cell>): readonly Square[] | undefined;
  parsePosition(text: string): SmallPosition<Cell>;
  parseStep(text: string): Step;
  formatStep(step: Step): string;
}

function lostBy(loser: Side, reason: string, squares: readonly Square[] = []): Outcome {
  return {
    winner: SIDES.indexOf(opponent(loser)),
    scores: SIDES.map((side) => (side === loser ? 0 : 1)),
    reason,
    squares: squares.map(squareName),
  };
}

export function stateOf(outcome: Outcome | undefined): GameState {
  if (!outcome) return 'UNFINISHED';
  return outcome.winner === null ? 'DRAW' : wonBy(SIDES[outcome.winner]);
}

/** Adds what the small games share: turns, forced passes and endings. */
export function defineSmallGame<Cell extends string, Step>(
  rules: SmallRules<Cell, Step>,
): Game<SmallPosition<Cell>, Step | 'pass'> {
  type Position = SmallPosition<Cell>;
  type Move = Step | 'pass';

  function moves({ board, side }: Position): Move[] {
    if (rules.winningSquares(board)) return [];
    const steps = rules.steps(board, side);
    if (steps.length > 0 || rules.stuckSide === 'loses') return steps;
    return rules.steps(board, opponent(side)).length > 0 ? ['pass'] : [];
  }

  function outcome(position: Position): Outcome | undefined {
    const squares = rules.winningSquares(position.board);
    if (squares) return lostBy(position.side, rules.winReason, squares);
    if (moves(position).length > 0) return undefined;
    if (rules.stuckSide === 'loses') return lostBy(position.side, 'no-move');
    return { winner: null, scores: [0.5, 0.5], reason: 'no-move', squares: [] };
  }

  function check(position: Position, move: Move): Violation | undefined {
    const { board, side } = position;
    if (rules.winningSquares(board)) return gameOver();
    if (move !== 'pass' && !hasKeys(move, ...rules.stepKeys)) return notAMove();
    const fault =
      move === 'pass' ? refusal('pass-not-forced', side, []) : rules.check(board, move, side);
    if (!fault) return undefined;
    const legal = moves(position);
    if (legal.length === 0) return gameOver();
    return legal.includes(move) ? undefined : fault;
  }

  return {
    id: rules.id,
    seats: SIDES.length,
    start: () => ({ board: rules.opening(), side: 'x' }),
    turn: ({ side }) => SIDES.indexOf(side),
    moves,
    check,
    outcome,
    play(position, move) {
      throwIfViolated(check(position, move));
      const { board, side } = position;
      return {
        board: move === 'pass' ? board : rules.apply(board, move, side),
        side: opponent(side),
      };
    },
    view: (position) => position,
    notation: {
      parsePosition: (text) => rules.parsePosition(checkText(text, 'bad-position', 'position')),
      formatPosition: ({ board, side }) => formatBoard(board, side),
      parseMove: (text) =>
        checkText(text, 'bad-move', 'move').trim().toLowerCase() === 'pass'
          ? 'pass'
          : rules.parseStep(text),
      formatMove: (move) => (move === 'pass' ? 'pass' : rules.formatStep(move)),
    },
  };
}
