// The story of one game for one of its players. It is small and plain, so that it can be stored with the game.
import type { Outcome } from '../core/game.js';
import { isCostly } from '../core/engine.js';
import type { Match } from '../core/Match.js';
import { reviewSmallGame, type ReviewedSmallTurn } from '../games/small-coach.js';
import type { SmallMove } from '../games/small-games.js';
import type { SmallPosition } from '../games/small/small-game.js';
import { counted } from '../input/text.js';

/** A turn that mattered. The position is what its player saw, and the moves are in notation. */
export interface Moment {
  readonly turn: number;
  readonly position: string;
  readonly move: string;
  readonly best: string;
  readonly reason: string;
  /** The squares that the reason speaks of: a lane, a premium, a hook or a threat. */
  readonly marks: readonly string[];
  /** In words: the better play's word, if it is another than was played. */
  readonly word?: string;
}

export interface Story {
  /** The player's chance to win at the start and after each turn, from 0 to 1, or `null` where it is not known. */
  readonly chances: readonly (number | null)[];
  readonly summary: string;
  /** In words, in points: the player's luck less the others', and what their moves gave up. */
  readonly points?: { readonly luck: number; readonly lost: number };
  readonly bestFind?: { readonly turn: number; readonly move: string; readonly praise: string };
  /** Up to three, in the order of the game. */
  readonly moments: readonly Moment[];
}

const MOST_MOMENTS = 3;
const CHANCES = { win: 1, draw: 0.5, loss: 0, unknown: null };

/** The moves alone do not explain such a result. */
export function forfeitNote(outcome: Outcome | undefined): string {
  return outcome?.reason === 'time' ? 'The clock decided this game. ' : '';
}

function summaryOf(own: readonly ReviewedSmallTurn[]): string {
  const slips = own.filter(({ grade }) => isCostly(grade)).length;
  if (slips > 0)
    return `There is no luck in this game. ${counted(slips, 'move')} gave up a better result.`;
  if (own.some(({ grade }) => grade === null))
    return 'The board was too big to grade every move. No graded move gave anything up.';
  return own.length > 0 && own.every(({ ratings }) => ratings?.best.value === 'loss')
    ? 'There never was a chance: against best play, this side loses from the start. Try the other one.'
    : 'No move gave up a better result.';
}

/** By the solver. The moments are the last moves that changed the result, or else those that hurried a loss. */
export function smallStory(match: Match<SmallPosition, SmallMove>, seat: number): Story {
  const { game, history } = match;
  const turns = reviewSmallGame(game, history).map((turn, index) => ({
    ...turn,
    number: index + 1,
  }));
  const chanceOf = (turn: ReviewedSmallTurn, which: 'best' | 'played'): number | null => {
    const chance = CHANCES[turn.ratings?.[which].value ?? 'unknown'];
    return chance === null || turn.seat === seat ? chance : 1 - chance;
  };
  const own = turns.filter((turn) => turn.seat === seat);
  const costly = own.filter(({ grade }) => isCostly(grade));
  const faults = costly.length > 0 ? costly : own.filter(({ kind }) => kind !== null);
  const find = own
    .filter(({ grade, ratings }) => grade === 'best' && ratings?.played.value === 'win')
    .sort((a, b) => (b.ratings?.played.plies ?? 0) - (a.ratings?.played.plies ?? 0))
    .at(0);
  const moves = Math.ceil((find?.ratings?.played.plies ?? 0) / 2);
  return {
    chances: [
      ...turns.slice(0, 1).map((turn) => chanceOf(turn, 'best')),
      ...turns.map((turn) => chanceOf(turn, 'played')),
    ],
    summary: forfeitNote(match.outcome) + summaryOf(own),
    ...(find && {
      bestFind: {
        turn: find.number,
        move: find.move,
        praise: moves > 1 ? `It forces a win in ${moves} moves.` : 'It wins at once.',
      },
    }),
    moments: faults.slice(-MOST_MOMENTS).map(({ number, move, best, reason, why }) => ({
      turn: number,
      position: game.notation.formatPosition(history[number - 1].position),
      move,
      best: best ?? move,
      reason,
      marks: why.flatMap((fact) =>
        fact.code === 'verdict' ? [] : (fact.line?.squares ?? fact.square ?? []),
      ),
    })),
  };
}
