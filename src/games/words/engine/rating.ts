import type { Rated } from '../../../core/engine.js';
import type { WordMove } from '../rules/position.js';

/** What is known of a move without looking past it. */
export interface MoveFacts extends Rated<WordMove> {
  /** The move in notation. */
  readonly text: string;
  readonly score: number;
  /** The tiles kept. */
  readonly leave: readonly string[];
  /** The score, plus the leave's value and the adjustments, in points. */
  readonly equity: number;
  readonly isFullRack: boolean;
}

/** What a move leads to. Unless a rating is `exact`, both are estimates. */
export interface Outlook {
  /** The mover's chance to win, from 0 to 1, with a tie as half. There is none if the scores are unknown. */
  readonly win?: number;
  /** The points that the mover gains on the other player by the end. Where there is luck, their mean. */
  readonly spread: number;
  /** Whether `spread` is proven too. With tiles in the bag, `exact` may cover `win` alone. */
  readonly exactSpread: boolean;
}

/** What the bag may hold, and the result if it does. */
export interface Draw {
  readonly tiles: readonly string[];
  /** The same as one text. */
  readonly tile: string;
  /** In how many ways they can be picked from the unseen tiles. */
  readonly copies: number;
  readonly win: number;
}

/** One turn of a simulation's games, on average. */
export interface MeanTurn {
  readonly score: number;
  /** The share of them that played the whole rack, from 0 to 1. */
  readonly bingo: number;
}

type SampleField = 'samples' | 'reply' | 'next';

/** The fields that a method does not give. They can be read on any rating. */
export type Without<Field extends string> = Readonly<Partial<Record<Field, undefined>>>;

export interface EquityRating
  extends
    MoveFacts,
    Without<keyof Outlook | 'margin' | SampleField | 'draws' | 'line' | 'lineMoves'> {
  readonly method: 'equity';
  readonly exact: false;
}

/** A move that ends the game at once, over all the ways that the unseen tiles may lie. */
export interface EndingRating
  extends MoveFacts, Outlook, Without<'margin' | SampleField | 'draws' | 'line' | 'lineMoves'> {
  readonly method: 'ending';
}

export interface SimulatedRating
  extends MoveFacts, Outlook, Without<'draws' | 'line' | 'lineMoves'> {
  readonly method: 'simulation';
  readonly exact: false;
  readonly exactSpread: false;
  /** Half the 95% interval of `win`. Near the end it allows for how the games were played, too. */
  readonly margin?: number;
  /** How many games were simulated. */
  readonly samples: number;
  /** The opponent's turn after it, and the mover's next, unless the bag is empty by then. */
  readonly reply?: MeanTurn;
  readonly next?: MeanTurn;
}

export interface PreEndgameRating
  extends MoveFacts, Outlook, Without<SampleField | 'line' | 'lineMoves'> {
  readonly method: 'pre-endgame';
  /** The share of the draws whose result is not yet proven. */
  readonly margin?: number;
  /** There are none if the scores are unknown. */
  readonly draws?: readonly Draw[];
}

export interface EndgameRating
  extends MoveFacts, Outlook, Without<'margin' | SampleField | 'draws'> {
  readonly method: 'endgame';
  /** The best play by both sides after the move, in notation. */
  readonly line?: readonly string[];
  /** The same as moves. */
  readonly lineMoves?: readonly WordMove[];
}

/** A move and what the engine makes of it. `method` tells how that was found. */
export type WordRating =
  EquityRating | EndingRating | SimulatedRating | PreEndgameRating | EndgameRating;

export function factsOf({
  move,
  text,
  score,
  leave,
  equity,
  isFullRack,
}: WordRating): Omit<MoveFacts, 'exact'> {
  return { move, text, score, leave, equity, isFullRack };
}

export function isWinningPass({ method, move, win }: WordRating): boolean {
  return method === 'ending' && move.kind === 'pass' && win === 1;
}

/** By the chance to win, and then by spread. A proven win comes before a likely one, and a pass that wins on the spot before all. */
export function byOutlook(a: WordRating, b: WordRating): number {
  const sureWin = (rating: WordRating): number =>
    Number(rating.exact && rating.win === 1) + Number(isWinningPass(rating));
  return (
    (b.win ?? 0) - (a.win ?? 0) || sureWin(b) - sureWin(a) || (b.spread ?? 0) - (a.spread ?? 0)
  );
}
