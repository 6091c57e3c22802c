// Why one move is better than another, as data. `wording.ts` turns it into sentences.
import type { MeanTurn } from '../engine/rating.js';

/** Why a turn has no grade. */
export type Lack =
  | 'challenge'
  | 'rack-unknown'
  | 'rack-partly-known'
  | 'exchange-unknown'
  | 'no-word-list'
  | 'other-variant'
  | 'not-reviewed';

/** What sort of mistake a move was. */
export type MistakeKind =
  | 'bingo'
  | 'score'
  | 'leave'
  | 'defence'
  | 'setup'
  | 'exchange'
  | 'endgame'
  | 'phony'
  | 'challenge';

/** What the better move gains, in points by cause. They add up to the equity lost, or after looking ahead to the spread. */
export interface Parts {
  readonly score: number;
  readonly leave?: number;
  readonly reply?: number;
  readonly next?: number;
  readonly challenge?: number;
  readonly other: number;
}

/** A move as a sentence needs it. */
export interface Named {
  readonly kind: 'play' | 'exchange' | 'pass';
  /** In notation. */
  readonly text: string;
  /** A play's main word in upper case, or the tiles of an exchange. */
  readonly word: string;
  readonly score: number;
}

/** A premium square, which multiplies a letter or a word. */
export interface Premium {
  readonly square: string;
  readonly letter: number;
  readonly word: number;
}

/** Something of the better move, and the same of the one that was played. */
export interface Both<Value> {
  readonly best: Value;
  readonly played: Value;
}

/** What is wrong with a leave. */
export type Flaw =
  | { readonly flaw: 'tile' | 'copies'; readonly tiles: readonly string[] }
  | { readonly flaw: 'vowels' | 'consonants' | 'none' };

/** What the better move gains by it, and the two moves. */
interface Cause extends Both<Named> {
  readonly points: number;
}

/** One thing that a reason tells. */
export type Fact =
  | { readonly code: Lack | 'unproven' }
  /** The play formed these words outside the list, if that is known. If it `stood`, nobody challenged it off. */
  | {
      readonly code: 'phony';
      readonly words: readonly string[];
      readonly stood: boolean;
      readonly score: number;
    }
  /** The player let a phony stand, or challenged a good play, and so lost `points` or the turn. */
  | {
      readonly code: 'missed-challenge' | 'wrong-challenge';
      readonly words: readonly string[];
      readonly points: number;
      readonly lostTurn: boolean;
    }
  /** What a turn that was lost could have been. */
  | { readonly code: 'instead'; readonly best: Named }
  | (Cause &
      (
        | { readonly code: 'bingo' | 'opening' }
        /** `tile` is on the premium, which the other move does not use. `words` is how many it forms, if that is more. */
        | {
            readonly code: 'score';
            readonly premium?: Premium & { readonly tile: string };
            readonly words?: number;
          }
        /** A blank or an S that the better move keeps. `worth` is what it adds to that leave. */
        | { readonly code: 'spent'; readonly tile: string; readonly worth: number }
        | ({ readonly code: 'leave'; readonly leaves: Both<readonly string[]> } & Flaw)
        /**
         * Where the replies gain. `share` of them go there, and `likely` is a typical one. The played move
         * `opens` it, or only leaves it open.
         */
        | {
            readonly code: 'lane';
            readonly replies: Both<MeanTurn>;
            readonly spot?: {
              readonly lane: string;
              readonly premium?: Premium;
              readonly isForBingos: boolean;
              readonly opens: boolean;
              readonly share: number;
              readonly likely: string;
            };
          }
        /** The mover's next turn. A `hook` is a kept tile that would make that word at that square. */
        | {
            readonly code: 'next';
            readonly turns: Both<MeanTurn>;
            readonly hook?: {
              readonly tile: string;
              readonly word: string;
              readonly square: string;
            };
          }
        /** With this lead, the share of bingos in reply, or from behind on the mover's next turn. */
        | {
            readonly code: 'ahead' | 'behind';
            readonly lead: number;
            readonly bingos: Both<number>;
          }
        | { readonly code: 'goes-out'; readonly turns: number }
        /** The opponent is left with these costly tiles, or the played move leaves its player with them. */
        | { readonly code: 'catches' | 'stuck'; readonly tiles: readonly string[] }
        /** The better move stops this reply, or the played one would have kept for later. */
        | { readonly code: 'blocks'; readonly reply: Named; readonly goesOut: boolean }
        | { readonly code: 'order' | 'spread' }
        | { readonly code: 'ends-game'; readonly move: 'best' | 'played' }
        | { readonly code: 'chance'; readonly chances: Both<number>; readonly isTooClose: boolean }
        /** How many of the ways to fill the bag win, a tie as half. */
        | { readonly code: 'draws'; readonly wins: Both<number>; readonly of: number }
        /** The final leads. */
        | { readonly code: 'result'; readonly leads: Both<number> }
      ));
