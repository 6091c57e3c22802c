import { quote } from '../input/text.js';
import { GridwiseError } from '../input/errors.js';

export type Level = 'random' | 'easy' | 'casual' | 'medium' | 'club' | 'hard' | 'expert' | 'master';

/** From the weakest up. */
export const LEVELS: readonly Level[] = Object.freeze([
  'random',
  'easy',
  'casual',
  'medium',
  'club',
  'hard',
  'expert',
  'master',
]);

/** Tells the computer from a person among a match's `players`. */
export function isLevel(text: string | undefined): text is Level {
  return LEVELS.includes(text as Level);
}

export function checkLevel(text: string | undefined): Level {
  if (isLevel(text)) return text;
  throw new GridwiseError(
    'bad-level',
    `${quote(String(text))} is not a level; choose from ${LEVELS.join(', ')}`,
  );
}

export type Grade = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

export function isCostly(grade: Grade | null | undefined): boolean {
  return grade === 'mistake' || grade === 'blunder';
}

export interface Progress {
  readonly nodes: number;
  readonly seconds: number;
}

/** Limits on a search. Only a limit in nodes gives the same result on every run. */
export interface Budget {
  /** No limit by default. */
  readonly seconds?: number;
  /** No limit by default. */
  readonly nodes?: number;
  /** The most that its table may take, 256 by default. A small table slows a search, no more. */
  readonly megabytes?: number;
  /**
   * Stops the search once `aborted` is true. A search holds its thread, so abort from
   * `onProgress`, or pass a getter over shared memory.
   */
  readonly signal?: { readonly aborted: boolean };
  /** Called about ten times a second. */
  readonly onProgress?: (progress: Progress) => void;
}

/** A move and what an engine makes of it. Each engine adds its own measures. */
export interface Rated<Move> {
  readonly move: Move;
  /** Whether the rating is proven, and not an estimate. */
  readonly exact: boolean;
}

export interface AnalysisOptions<Move> extends Omit<Budget, 'onProgress'> {
  /** How many of the best moves to rate. 1 by default. */
  readonly top?: number;
  /** A move to rate as well, however bad it is. */
  readonly include?: Move;
  /** For what is left to chance. 0 by default. */
  readonly seed?: number;
  /** In a simulation, how many games each listed move should have at least. 64 by default. */
  readonly samples?: number;
  /** In a simulation, deals the other player the tiles that their last move makes likely. */
  readonly infer?: boolean;
}

/** What an analysis has found so far. */
export interface Analysis<Rating> extends Progress {
  /** How it looks ahead: `search`, or in words `endgame`, `pre-endgame`, `simulation` or `equity`. */
  readonly method: string;
  /** Best first. */
  readonly ratings: readonly Rating[];
  /** The rating of the move in `include`. */
  readonly included?: Rating;
  /** Whether these ratings are proven, and also that no other move is better. */
  readonly exact: boolean;
}

/** A move that was played, beside the best one. */
export interface Judgement<Rating> {
  readonly grade: Grade;
  readonly played: Rating;
  readonly best: Rating;
  /** Why the best move is better, as a phrase. Empty if it is no better. */
  readonly reason: string;
}

/** Why a move has no grade. */
export interface NoJudgement {
  readonly grade: null;
  readonly reason: string;
}

/** For a turn that a signal came before. */
export const NOT_REVIEWED: NoJudgement = { grade: null, reason: 'it was not reviewed' };

/** What knows a game's strategy. It is handed a seat's view, never the whole position. */
export interface Engine<Position, Move, Rating extends Rated<Move> = Rated<Move>> {
  /** The legal moves, best first. */
  rank(view: Position, budget?: Budget): readonly Rating[];
  /**
   * Looks ahead, and yields what it has found about ten times a second and at its end. It works
   * only while it is asked for the next, so a caller may pause, or stop at any of them.
   */
  analyze?(view: Position, options?: AnalysisOptions<Move>): Iterable<Analysis<Rating>>;
  /**
   * The moves that look best at that level, in a fixed order. None if the game is over. The seed
   * decides what a level notices only sometimes.
   */
  candidates(
    view: Position,
    level: Level,
    seed?: number,
    signal?: Budget['signal'],
  ): readonly Move[];
  /** Grades a move, the same on every run. One that was `withdrawn` counts as a lost turn. */
  judge(
    view: Position,
    move: Move,
    options?: { readonly withdrawn?: boolean } & Pick<Budget, 'signal'>,
  ): Judgement<Rating> | NoJudgement;
}
