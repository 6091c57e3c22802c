import { deriveSeed, randomIndexes } from '../core/random.js';
import { familyOf } from '../games/catalog.js';
import { refutationOf } from '../games/small-coach.js';
import type { PawnSize } from '../games/pawns/game.js';
import { smallGame, type SmallGame, type SmallMove } from '../games/small-games.js';
import { smallHints } from '../games/small-hints.js';
import type { SmallPosition } from '../games/small/small-game.js';
import { counted } from '../input/text.js';
import { chooseMove } from '../players/levels.js';
import { solve, type SolvedMove } from '../search/solve.js';
import { solver } from '../search/solver.js';
import {
  difficultyOf,
  nearest,
  orderFor,
  type Attempt,
  type Puzzle,
  type PuzzleKind,
  type Puzzler,
} from './puzzle.js';

type Ratings = readonly SolvedMove<SmallMove>[];

/** For rating every move of a position. One that takes more is too deep for a person. */
const NODES = { making: 60_000, marking: 5_000_000 };
const LONGEST_WIN = 11;
const MOST_GAMES = 400;
const CANDIDATES = 12;
const USUAL_SIZE = { rows: 4, columns: 4 };
const MANY_DECOYS = 6;
const WORTHS = { win: 2, draw: 1, unknown: 1, loss: 0 };

/** Best first, or `undefined` if one is not proven. */
function rate(game: SmallGame, position: SmallPosition, nodes: number): Ratings | undefined {
  const { moves = [] } = solve(game, position, { moves: true, nodes });
  return moves.every(({ exact }) => exact) ? moves : undefined;
}

/** In a lost game, those that lose last. */
const keepingResult = (ratings: Ratings): Ratings =>
  ratings.filter(
    ({ value, plies }) =>
      value === ratings[0].value && (value !== 'loss' || plies === ratings[0].plies),
  );

/** Any move that does not lose at once. With pawns, of those a capture, or else the furthest step. */
function obviousAmong(ratings: Ratings, { side }: SmallPosition): Ratings {
  const safe = ratings.filter(({ value, plies }) => value !== 'loss' || plies !== 2);
  const lure = ({ move }: SolvedMove<SmallMove>): number => {
    if (move === 'pass' || !('to' in move)) return 0;
    if (move.to.column !== move.from.column) return Infinity;
    return side === 'x' ? move.to.row : -move.to.row;
  };
  const most = Math.max(...safe.map(lure));
  return safe.filter((rating) => lure(rating) === most);
}

function kindOf(game: SmallGame, ratings: Ratings): PuzzleKind {
  const [{ value, plies }] = ratings;
  const answers = keepingResult(ratings).length;
  if (value === 'win' && plies !== 1 && answers <= 2) return 'win';
  return value === 'draw' && answers === 1 && familyOf(game.id) === 'pawns' ? 'save' : 'better';
}

function puzzleOf(game: SmallGame, position: SmallPosition, ratings: Ratings): Puzzle {
  const [{ move, value, plies }] = ratings;
  const answers = keepingResult(ratings);
  const decoys = obviousAmong(ratings, position).filter((rating) => !answers.includes(rating));
  // How far one must see: to the win, or to the latest of the losses.
  const horizon = plies ?? Math.max(...ratings.map((rating) => rating.plies ?? 0));
  const aim =
    value === 'win'
      ? `win in ${counted(Math.ceil(horizon / 2), 'move')}`
      : value === 'draw'
        ? 'hold the draw'
        : 'hold out the longest';
  return {
    game: game.id,
    kind: kindOf(game, ratings),
    position: game.notation.formatPosition(position),
    goal: `${position.side} to move, and ${aim}.`,
    difficulty: difficultyOf(Math.ceil(horizon / 2) - 1 + Number(decoys.length >= MANY_DECOYS)),
    answers: answers.map((rating) => game.notation.formatMove(rating.move, position)),
    hints: smallHints(game, position, move).map(({ text }) => text),
  };
}

/** At least half of the obvious moves must fail. */
function isWorthSolving(position: SmallPosition, ratings: Ratings): boolean {
  const obvious = obviousAmong(ratings, position);
  const failing = obvious.filter(({ value }) => value !== ratings[0].value);
  return (
    failing.length > 0 &&
    2 * failing.length >= obvious.length &&
    (ratings[0].plies ?? 0) <= LONGEST_WIN
  );
}

/**
 * The puzzles of a small game: `win`, and in `pawns`, which can be drawn, also `save`. Both pawn games are
 * 4x4 by default, since 3x3 has no puzzle in which the obvious move fails.
 */
export function smallPuzzler(id: string, size?: PawnSize): Puzzler<SmallPosition, SmallMove> {
  const game = smallGame(id, size ?? (familyOf(id) === 'pawns' ? USUAL_SIZE : undefined));
  const week: PuzzleKind[] =
    game.id === 'pawns' ? ['win', 'win', 'save', 'win', 'win', 'win', 'save'] : ['win'];
  const engine = solver(game);
  const startOf = (puzzle: Puzzle): SmallPosition => game.notation.parsePosition(puzzle.position);

  function* puzzlesAmong(positions: SmallPosition[], kind: PuzzleKind): Generator<Puzzle> {
    for (const position of positions) {
      const ratings = rate(game, position, NODES.making);
      if (!ratings) return;
      if (ratings.length > 1 && kindOf(game, ratings) === kind && isWorthSolving(position, ratings))
        yield puzzleOf(game, position, ratings);
    }
  }

  /** From games between beginners, each searched from its end for as long as it can be solved. */
  function* puzzlesFromPlay(seed: number, kind: PuzzleKind): Generator<Puzzle> {
    const nextIndex = randomIndexes(deriveSeed(seed, `puzzle ${game.id} ${kind}`));
    for (let number = 0; number < MOST_GAMES; number++) {
      const positions = [];
      for (let position = game.start(); !game.outcome(position);) {
        positions.push(position);
        const moves = engine.candidates(position, nextIndex(4) === 0 ? 'random' : 'easy');
        position = game.play(position, moves[nextIndex(moves.length)]);
      }
      yield* puzzlesAmong(positions.slice(1).reverse(), kind);
    }
  }

  function attempt(
    puzzle: Puzzle,
    move: SmallMove,
    position = startOf(puzzle),
  ): Attempt<SmallPosition> {
    let after = game.play(position, move);
    const wrong = (): Attempt<SmallPosition> => ({
      verdict: 'wrong',
      reason: refutationOf(game, position, move),
      replies: [],
      position,
    });
    const worthOf = (at: SmallPosition): number =>
      WORTHS[solve(game, at, { nodes: NODES.marking }).value];
    const worth = worthOf(position);
    if (WORTHS.win - worthOf(after) < worth) return wrong();
    if (worth === WORTHS.loss)
      return puzzle.answers.includes(game.notation.formatMove(move, position))
        ? { verdict: 'solved', reason: 'No move holds out longer.', replies: [], position: after }
        : wrong();
    const replies = [];
    while (
      !game.outcome(after) &&
      (after.side !== position.side || game.moves(after)[0] === 'pass')
    ) {
      const reply = chooseMove(game, engine, after, { level: 'expert' });
      replies.push(game.notation.formatMove(reply, after));
      after = game.play(after, reply);
    }
    const outcome = game.outcome(after);
    if (!outcome) return { verdict: 'right', reason: '', replies, position: after };
    const reason = outcome.winner === null ? 'It is a draw.' : `${position.side} wins.`;
    return { verdict: 'solved', reason, replies, position: after };
  }

  function answer(puzzle: Puzzle, position = startOf(puzzle)): SmallMove {
    return game.notation.formatPosition(position) === puzzle.position
      ? game.notation.parseMove(puzzle.answers[0], position)
      : chooseMove(game, engine, position, { level: 'expert' });
  }

  return {
    game,
    kinds: [...new Set(week)],
    make(options = {}) {
      const order = orderFor(game.id, week, options);
      return nearest(puzzlesFromPlay(order.seed, order.kind), order, CANDIDATES);
    },
    fromMistake(position, played) {
      const { grade } = engine.judge(position, played);
      const ratings =
        grade && grade !== 'best' && grade !== 'good' && rate(game, position, NODES.marking);
      return ratings ? puzzleOf(game, position, ratings) : undefined;
    },
    attempt,
    answer,
    hints: (puzzle, position = startOf(puzzle)) =>
      smallHints(game, position, answer(puzzle, position)),
  };
}
