import type { Game } from 'gridwise';
import { listed, spokenMove, type PuzzleResult } from 'gridwise/internal';
import type { Attempt, Hint, Puzzle, PuzzleOptions } from 'gridwise/practice';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { OwnMistake } from '../store/reviews.js';
import { cue } from '../store/settings.js';
import { useTask } from '../ui/task.js';

/** What a puzzle is made from: an order, or a mistake in one of the player's games. */
type PuzzleSource =
  | { readonly game: string; readonly order: PuzzleOptions }
  | { readonly game: string; readonly mistake: OwnMistake };

export interface PuzzleProps {
  source: PuzzleSource;
  title: string;
  onDone?: (result: PuzzleResult) => void;
  /** What to do next. It is shown once the puzzle is over. */
  children: ComponentChildren;
}

/** How one family of games marks a puzzle. */
export interface Marker<Position, Move> {
  readonly game: Game<Position, Move>;
  attempt(move: Move, position: Position, signal: AbortSignal): Promise<Attempt<Position>>;
  answer(position: Position, signal: AbortSignal): Promise<Move>;
  hints(position: Position, move: Move): readonly Hint[];
}

/** For a mistake that is one only in its game, such as a phony that was let stand. */
export function plainPuzzle(game: string, { position, move, best }: OwnMistake): Puzzle {
  return {
    game,
    kind: 'better',
    position,
    goal: `Find the best move, in place of ${spokenMove(move)}.`,
    difficulty: 3,
    answers: [best],
    hints: [],
  };
}

interface State<Position, Move> {
  readonly position: Position;
  /** The move that led to it. */
  readonly last?: Move;
  readonly tried?: { readonly move: Move };
  readonly said?: string;
  readonly isWrong?: boolean;
  /** How many steps of this position's hint are shown. With `Infinity` the player has given up. */
  readonly step: number;
  readonly misses: number;
  readonly hints: number;
  /** The move that solved it. */
  readonly solvedBy?: Move;
}

export interface Solving<Position, Move> extends Pick<
  State<Position, Move>,
  'position' | 'last' | 'said' | 'isWrong'
> {
  readonly isOver: boolean;
  readonly isSolved: boolean;
  /** Once it is over, the move to show on `position`: the one that was found, or the answer. */
  readonly shown?: Move;
  readonly hint?: Hint;
  readonly fault?: string;
  readonly onMove?: (move: Move) => void;
  readonly askHint?: () => void;
  readonly giveUp: () => void;
}

/** By our word list it may be a fine move, though it was challenged off. */
const SAME_MOVE = {
  verdict: 'wrong',
  reason: 'That is the move that was played.',
  replies: [],
} as const;

/** A mistake is put right by one move. Any other puzzle is played out. */
export function useSolving<Position, Move>(
  marker: Marker<Position, Move>,
  puzzle: Puzzle,
  { source, onDone }: PuzzleProps,
): Solving<Position, Move> {
  const { game } = marker;
  const mistake = 'mistake' in source ? source.mistake : undefined;
  const [state, setState] = useState<State<Position, Move>>(() => ({
    position: game.notation.parsePosition(puzzle.position),
    step: 0,
    misses: 0,
    hints: 0,
  }));
  const { position, tried, step, misses, hints, solvedBy } = state;

  async function mark(move: Move, signal: AbortSignal): Promise<void> {
    const {
      verdict,
      reason,
      replies,
      position: after,
    } = game.notation.formatMove(move, position) === mistake?.move
      ? { ...SAME_MOVE, position }
      : await marker.attempt(move, position, signal);
    if (signal.aborted) return;
    cue(verdict === 'wrong' ? 'wrong' : 'right');
    const last =
      replies.length > 0 ? game.notation.parseMove(replies[0], game.play(position, move)) : move;
    const answered = replies.length > 0 ? `They answer ${listed(replies, 'and then')}. ` : '';
    const isPlayedOut = puzzle.kind !== 'better' && !mistake && game.outcome(after) !== undefined;
    const changes: Partial<State<Position, Move>> =
      verdict === 'wrong'
        ? { said: `Not that. ${reason}`, misses: misses + 1 }
        : verdict === 'right' && !mistake
          ? { said: `Right. ${answered}Go on.`, position: after, last, step: 0 }
          : isPlayedOut
            ? {
                said: `Solved! ${answered}${puzzle.game === 'words' ? reason : ''}`,
                position: after,
                last,
                solvedBy: move,
              }
            : {
                said: `${mistake ? 'Yes, that is better.' : 'Solved!'} ${puzzle.game === 'words' && verdict === 'solved' ? reason : ''}`,
                solvedBy: move,
              };
    setState((latest) => ({
      ...latest,
      tried: undefined,
      isWrong: verdict === 'wrong',
      ...changes,
    }));
  }
  const marking = useTask((signal) => tried && mark(tried.move, signal), [tried]);
  const answer = useTask(
    (signal) => (step > 0 ? marker.answer(position, signal) : undefined),
    [position, step > 0],
  );
  const steps = useMemo(
    () => (answer.value === undefined ? [] : marker.hints(position, answer.value)),
    [answer.value],
  );
  const isSolved = solvedBy !== undefined;
  const isOver = isSolved || (step === Infinity && answer.value !== undefined);
  useEffect(() => {
    if (isOver) onDone?.({ misses, hints, isSolved });
  }, [isOver]);
  const best = useMemo(() => mistake && game.notation.parseMove(mistake.best, position), []);
  const canHint = !isOver && step < (steps.length || Infinity) - 1;
  return {
    position,
    last: state.last,
    isOver,
    isSolved,
    isWrong: state.isWrong && !isOver,
    said:
      isOver && !isSolved ? (mistake ? '' : `The answer: ${steps.at(-1)?.text ?? ''}`) : state.said,
    shown: !isOver || game.outcome(position) ? undefined : (solvedBy ?? best ?? answer.value),
    hint: isOver || step === 0 ? undefined : steps.at(step - 1),
    fault: marking.error ?? answer.error,
    onMove: isOver ? undefined : (move) => setState({ ...state, tried: { move } }),
    askHint: canHint
      ? () => setState({ ...state, step: step + 1, hints: hints + 1, said: undefined })
      : undefined,
    giveUp: () => setState({ ...state, step: Infinity }),
  };
}
