// Why a move in a small game was a mistake: the threat, and the moves that force it.
import { columnName, parseSquare, squareName, type Square } from '../core/squares.js';
import type { Turn } from '../core/event.js';
import type { Budget } from '../core/engine.js';
import type { Remark } from '../core/telling.js';
import { counted } from '../input/text.js';
import { review, type ReviewedTurn } from '../players/review.js';
import { tuningOf } from '../search/kernel.js';
import { describeVerdict, solve, type SolvedMove, type Verdict } from '../search/solve.js';
import { solver } from '../search/solver.js';
import { GROUPS } from './four-letter/rules.js';
import type { SmallGame, SmallMove } from './small-games.js';
import type { SmallPosition } from './small/small-game.js';

/** How a win comes about, against the longest defence. */
export interface Threat {
  readonly seat: number;
  /** In notation, from the move that is spoken of to the one that ends the game. */
  readonly moves: readonly string[];
  /** As in an outcome: `four-letters`, `far-row` or `no-move`. */
  readonly how: string;
  /** Where the last move goes. */
  readonly square?: string;
  /** In a letter game, what it completes, and with which letter. */
  readonly letter?: string;
  readonly line?: {
    readonly kind: 'row' | 'column' | 'region';
    readonly squares: readonly string[];
  };
}

export type SmallFact =
  | ({ readonly code: 'missed-win' | 'allowed-win' } & Threat)
  /** The better move, and the verdict after each. */
  | {
      readonly code: 'verdict';
      readonly move: string;
      readonly best: Verdict;
      readonly played: Verdict;
    };

export interface ReviewedSmallTurn extends ReviewedTurn<SolvedMove<SmallMove>> {
  /** What `reason` is written from, the weightiest first. */
  readonly why: readonly SmallFact[];
  /** `null` for a move that is best or good, or has no grade. */
  readonly kind: 'missed-win' | 'allowed-win' | 'faster-loss' | null;
  /** The result that was given up, from 0 to 1, and with the same result the plies. */
  readonly parts?: { readonly result: number; readonly plies: number };
}

/** A line of more moves than this is told by its start and its end. */
const LONGEST_TOLD = 6;
const WORTHS = { win: 1, draw: 0.5, unknown: 0.5, loss: 0 };

function threatAfter(
  game: SmallGame,
  position: SmallPosition,
  first: SmallMove,
): Threat | undefined {
  const { line = [] } = solve(game, game.play(position, first), {
    line: true,
    nodes: tuningOf(game)?.playingNodes,
  });
  const all = [first, ...line];
  const outcome = game.outcome(all.reduce((at, move) => game.play(at, move), position));
  if (!outcome || outcome.winner === null) return undefined;
  const last = all[all.length - 1];
  const threat = {
    seat: outcome.winner,
    moves: all.map((move) => game.notation.formatMove(move, position)),
    how: outcome.reason,
  };
  if (last === 'pass') return threat;
  const square = squareName('to' in last ? last.to : last);
  const groups = GROUPS.map(({ kind, squares }) => ({ kind, squares: squares.map(squareName) }));
  const completed = groups.find(
    ({ squares }) =>
      squares.includes(square) && squares.every((each) => outcome.squares.includes(each)),
  );
  return {
    ...threat,
    square,
    ...('letter' in last && completed && { letter: last.letter, line: completed }),
  };
}

function lineName({ kind, squares }: NonNullable<Threat['line']>): string {
  const { row, column } = parseSquare(squares[0]) as Square;
  if (kind === 'region')
    return `the ${row === 0 ? 'top' : 'bottom'} ${column === 0 ? 'left' : 'right'} region`;
  return kind === 'row' ? `row ${row + 1}` : `column ${columnName(column)}`;
}

function finishOf({ moves, how, square = '', letter = '', line }: Threat): string {
  if (line) return `${letter} at ${square} completes ${lineName(line)}`;
  const last = moves[moves.length - 1];
  return how === 'far-row' ? `${last} reaches the far row` : `${last} leaves no move in reply`;
}

function sentenceOf(fact: SmallFact, played = ''): string {
  if (fact.code === 'verdict')
    return `${fact.move} is ${describeVerdict(fact.best)}, and ${played} ${describeVerdict(fact.played)}.`;
  const { code, moves } = fact;
  const between = moves.slice(1, -1);
  const shown =
    between.length > LONGEST_TOLD
      ? `${between.slice(0, 3).join(', ')} and ${counted(between.length - 3, 'more move')}`
      : between.join(', ');
  const finish = between.length > 0 ? `after ${shown}, ${finishOf(fact)}` : finishOf(fact);
  if (code === 'allowed-win')
    return `${moves[0]} lets the other side ${between.length > 0 ? 'force a win' : 'win at once'}: ${finish}.`;
  return `${moves[0]} ${moves.length > 1 ? 'forces a win' : 'wins at once'}: ${finish}.`;
}

/** What the other side does after a move that loses, or that only draws. It names no better move. */
export function refutationOf(game: SmallGame, position: SmallPosition, move: SmallMove): string {
  const threat = threatAfter(game, position, move);
  if (threat) return sentenceOf({ code: 'allowed-win', ...threat });
  const after = game.play(position, move);
  const { best } = solve(game, after, { nodes: tuningOf(game)?.playingNodes });
  const answer =
    best === null
      ? 'neither side can move'
      : `the other side holds with ${game.notation.formatMove(best, after)}`;
  return `${game.notation.formatMove(move, position)} only draws: ${answer}.`;
}

/** What a coach says of a move that has just been made. It praises one only where another would have changed the result. */
export function remarkOnSmall(
  game: SmallGame,
  position: SmallPosition,
  move: SmallMove,
): Remark | undefined {
  const { moves = [] } = solve(game, position, {
    moves: true,
    nodes: tuningOf(game)?.playingNodes,
  });
  const textOf = (each: SmallMove): string => game.notation.formatMove(each, position);
  const played = moves.find((each) => textOf(each.move) === textOf(move));
  if (!played || moves.some(({ exact }) => !exact)) return undefined;
  if (played.value !== moves[0].value)
    return { isBad: true, text: refutationOf(game, position, move) };
  const isFind = 2 * moves.filter(({ value }) => value === played.value).length <= moves.length;
  return isFind ? { isBad: false, text: `Well found: that keeps the ${played.value}.` } : undefined;
}

function explain(
  game: SmallGame,
  position: SmallPosition,
  turn: ReviewedTurn<SolvedMove<SmallMove>>,
): ReviewedSmallTurn {
  if (!turn.ratings) return { ...turn, why: [], kind: null };
  const { best, played } = turn.ratings;
  const result = WORTHS[best.value] - WORTHS[played.value];
  const parts = {
    result,
    plies: result === 0 ? Math.abs((best.plies ?? 0) - (played.plies ?? 0)) : 0,
  };
  if (turn.grade === 'best') return { ...turn, why: [], kind: null, parts };
  // Where a win was missed and another allowed, the one that comes sooner is the lesson.
  const isMissed =
    best.value === 'win' && (played.value !== 'loss' || (best.plies ?? 0) < (played.plies ?? 0));
  const code = isMissed ? 'missed-win' : 'allowed-win';
  const threat = threatAfter(game, position, (isMissed ? best : played).move);
  const verdictOf = ({ value, plies }: Verdict): Verdict => ({ value, plies });
  const why: SmallFact[] = [
    ...(threat ? [{ code, ...threat } as const] : []),
    { code: 'verdict', move: turn.best ?? '', best: verdictOf(best), played: verdictOf(played) },
  ];
  const kind = turn.grade === 'good' ? null : result === 0 ? 'faster-loss' : code;
  return {
    ...turn,
    reason: why.map((fact) => sentenceOf(fact, turn.move)).join(' '),
    why,
    kind,
    parts,
  };
}

/** `review` by the solver, with the threat behind each mistake. `turns` is a match's `history`. */
export function reviewSmallGame(
  game: SmallGame,
  turns: readonly Turn<SmallPosition, SmallMove>[],
  options: Pick<Budget, 'signal'> = {},
): ReviewedSmallTurn[] {
  return review(game, solver(game), turns, options).map((turn, index) =>
    explain(game, turns[index].position, turn),
  );
}
