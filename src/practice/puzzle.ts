// What the puzzles of every game share.
import type { Game } from '../core/game.js';
import { checkSeed } from '../core/random.js';
import { isIntegerIn } from '../core/squares.js';
import type { Hint } from '../core/telling.js';
import type { Knowledge } from '../games/words/engine/WordPolicy.js';
import type { Ruleset } from '../games/words/rules/ruleset.js';
import { GridwiseError } from '../input/errors.js';
import { checkOptions } from '../input/options.js';
import { listed, quote } from '../input/text.js';
import { dayOfDate, weekdayOf } from './days.js';

export const PUZZLE_KINDS = ['win', 'save', 'score', 'bingo', 'endgame', 'better'] as const;

/** `better` is for a player's mistake that fits no other kind. */
export type PuzzleKind = (typeof PUZZLE_KINDS)[number];

/** Plain data. The position and the moves are in notation. */
export interface Puzzle {
  readonly game: string;
  readonly kind: PuzzleKind;
  readonly position: string;
  readonly goal: string;
  /** From 1 to 5. */
  readonly difficulty: number;
  /** The first moves that are known to meet the goal. */
  readonly answers: readonly string[];
  /** From a nudge to the answer. */
  readonly hints: readonly string[];
  /** In words: the vocabulary that it was made for, and the rules unless they are the classic ones. */
  readonly knows?: Knowledge;
  readonly ruleset?: Ruleset;
}

export interface PuzzleOptions {
  /** `YYYY-MM-DD`. It stands for the seed that counts the days from 1970 to it. */
  readonly date?: string;
  /** 0 by default. */
  readonly seed?: number;
  /** By default the seed decides. */
  readonly kind?: PuzzleKind;
  /** What to aim for, from 1 to 5. By default it rises through the week. */
  readonly difficulty?: number;
}

/** What came of a try. */
export interface Attempt<Position> {
  /** `right` if the puzzle goes on from `position`. */
  readonly verdict: 'wrong' | 'right' | 'solved';
  /** For a wrong try, its refutation. It never gives the answer away. */
  readonly reason: string;
  /** The moves that followed, in notation: the best defence, and any forced pass. */
  readonly replies: readonly string[];
  /** After all of that. After a wrong try it is the one before. */
  readonly position: Position;
}

/** Makes and marks the puzzles of one game. Where `position` is left out, it is the puzzle's first. */
export interface Puzzler<Position, Move> {
  readonly game: Game<Position, Move>;
  /** Those that `make` takes. */
  readonly kinds: readonly PuzzleKind[];
  /** The same options give the same puzzle on every device. */
  make(options?: PuzzleOptions): Puzzle;
  /** The puzzle that `played` gets wrong. There is none if it was no mistake. */
  fromMistake(position: Position, played: Move): Puzzle | undefined;
  /** Throws a `GridwiseError` if the move is illegal. */
  attempt(puzzle: Puzzle, move: Move, position?: Position): Attempt<Position>;
  /** A move that meets the goal from there. */
  answer(puzzle: Puzzle, position?: Position): Move;
  /** From a nudge to that move, with the squares that each speaks of. */
  hints(puzzle: Puzzle, position?: Position): readonly Hint[];
}

export const HARDEST = 5;

/** From Monday. */
const DIFFICULTY_BY_DAY = [1, 2, 2, 3, 3, 4, 3];

export function difficultyOf(points: number): number {
  return Math.max(1, Math.min(HARDEST, points));
}

/** Fills in the defaults. `week` has the kind of each day from Monday, and so all that there are. */
export function orderFor(
  game: string,
  week: readonly PuzzleKind[],
  options: PuzzleOptions,
): Required<Omit<PuzzleOptions, 'date'>> {
  const { date } = checkOptions(options, ['date', 'seed', 'kind', 'difficulty']);
  if (date !== undefined && options.seed !== undefined)
    throw new GridwiseError('bad-option', 'give a date or a seed, not both');
  const { seed = date === undefined ? 0 : dayOfDate(date) } = options;
  checkSeed(seed);
  const day = weekdayOf(seed);
  const { kind = week[day % week.length], difficulty = DIFFICULTY_BY_DAY[day] } = options;
  if (!week.includes(kind))
    throw new GridwiseError(
      'bad-option',
      `${quote(kind)} is no kind of puzzle in ${game}; choose ${listed([...new Set(week)], 'or')}`,
    );
  if (!isIntegerIn(difficulty, 1, HARDEST))
    throw new GridwiseError('bad-option', `difficulty must be a whole number from 1 to ${HARDEST}`);
  return { seed, kind, difficulty };
}

/** Of the first `most` candidates, the first that is nearest to the difficulty that was ordered. */
export function nearest(
  candidates: Iterable<Puzzle>,
  { kind, difficulty }: ReturnType<typeof orderFor>,
  most: number,
): Puzzle {
  const gap = (puzzle: Puzzle): number => Math.abs(puzzle.difficulty - difficulty);
  let best: Puzzle | undefined;
  let seen = 0;
  for (const puzzle of candidates) {
    if (!best || gap(puzzle) < gap(best)) best = puzzle;
    if (gap(best) === 0 || ++seen === most) break;
  }
  if (best) return best;
  throw new GridwiseError('no-puzzle', `no ${kind} puzzle was found under these rules`);
}
