import {
  NOT_REVIEWED,
  type Budget,
  type Engine,
  type Grade,
  type Judgement,
  type NoJudgement,
  type Rated,
} from '../core/engine.js';
import type { Turn } from '../core/event.js';
import type { Game } from '../core/game.js';
import { checkOptions } from '../input/options.js';

/** A turn with its grade. Moves are in notation. */
export interface ReviewedTurn<Rating> {
  readonly seat: number;
  readonly move: string;
  /** The move itself, if none is better. `null`, like the grade, if the turn cannot be judged. */
  readonly best: string | null;
  readonly grade: Grade | null;
  /** Why the best move is better, or why there is no grade. */
  readonly reason: string;
  readonly ratings?: { readonly played: Rating; readonly best: Rating };
}

export function reviewedTurn<Position, Move, Rating extends Rated<Move>>(
  game: Game<Position, Move>,
  { seat, position, text }: Turn<Position, Move>,
  judgement: Judgement<Rating> | NoJudgement,
): ReviewedTurn<Rating> {
  const turn = { seat, move: text, best: null, grade: judgement.grade, reason: judgement.reason };
  if (judgement.grade === null) return turn;
  const { played, best } = judgement;
  return {
    ...turn,
    best: game.notation.formatMove(best.move, position),
    ratings: { played, best },
  };
}

/**
 * Grades each turn from what its player could see. Any further fields of a turn carry over. After the
 * `signal`, the turns that are left get no grade.
 */
export function review<
  Position,
  Move,
  Rating extends Rated<Move>,
  Played extends Turn<Position, Move>,
>(
  game: Game<Position, Move>,
  engine: Engine<Position, Move, Rating>,
  turns: readonly Played[],
  options: Pick<Budget, 'signal'> = {},
): (ReviewedTurn<Rating> & Omit<Played, 'seat' | 'position' | 'move' | 'text'>)[] {
  const { signal } = checkOptions(options, ['signal']);
  return turns.map(({ seat, position, move, text, ...rest }, index) => {
    const { withdrawn = false } = turns[index];
    const judgement = signal?.aborted
      ? NOT_REVIEWED
      : engine.judge(game.view(position, seat), move, { withdrawn, signal });
    return { ...rest, ...reviewedTurn(game, { seat, position, move, text }, judgement) };
  });
}
