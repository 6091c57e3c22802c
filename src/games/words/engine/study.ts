// Each way of looking ahead is a study. It hands out tasks whose results depend on nothing but the
// task, and decides what to do next from those results alone. So it does not matter where the tasks
// run: one seed and one node budget give one answer on any number of threads.
import { seatsPlaying, type WordPosition } from '../rules/position.js';
import type { WordRating } from './rating.js';
import type { MoveFilter } from './WordPolicy.js';

/** Which of so many helpers this is, where each searches some of an endgame's moves. */
export interface Share {
  readonly index: number;
  readonly count: number;
}

/** What a study is asked. A node is one position of an endgame search, and other work counts as the nodes that take as long. */
export interface Brief {
  readonly view: WordPosition;
  readonly top: number;
  readonly seed: number;
  /** `Infinity` to go on until it is sure. */
  readonly nodes: number;
  readonly samples?: number;
  /** For one transposition table. */
  readonly bytes: number;
  /** The move that must be rated, with its static rating. */
  readonly included?: WordRating;
  /** If set, the one move to compare `included` with. */
  readonly rival?: WordRating;
  /** Whether a move may be advised. Any may, by default. */
  readonly admits?: MoveFilter;
  readonly admitsReply?: MoveFilter;
  readonly share?: Share;
  /** Tiles that the other player may have kept, each as likely as the rest. */
  readonly leaves?: readonly (readonly string[])[];
}

export interface Findings {
  /** Best first. There may be more than were asked for. */
  readonly ratings: readonly WordRating[];
  readonly included?: WordRating;
  readonly exact: boolean;
}

export interface Study<Task, Result> {
  readonly nodes: number;
  /** Yields rounds of tasks, and is given their results in order. With no tasks it is a mere pause. */
  rounds(): Generator<readonly Task[] | undefined, void, readonly Result[]>;
  /** `undefined` until it has something to say. */
  findings(): Findings | undefined;
}

export function rivalsOf(view: WordPosition): number[] {
  return seatsPlaying(view).filter((seat) => seat !== view.turn);
}

/** Whether there is a result to play for, and not just points: a rival, and known scores. */
export function isContest(view: WordPosition): boolean {
  return !view.scoresUnknown && view.racks.length > 1;
}

/** The mover's score less the best of the others', if there are any. */
export function leadOf(view: WordPosition): number {
  const others = rivalsOf(view).map((seat) => view.scores[seat]);
  return view.scores[view.turn] - (others.length > 0 ? Math.max(...others) : 0);
}

/** 1 for a win by this final lead, 0.5 for a tie and 0 for a loss. */
export function resultOf(lead: number): number {
  return (Math.sign(lead) + 1) / 2;
}

/** The candidates, and after them the move that must be rated, if it is not one of them. */
export function withIncluded(candidates: WordRating[], { included }: Brief): WordRating[] {
  return !included || candidates.some(({ text }) => text === included.text)
    ? candidates
    : [...candidates, included];
}

export function rounded(value: number, decimals: number): number {
  return Math.round(value * 10 ** decimals) / 10 ** decimals + 0;
}
