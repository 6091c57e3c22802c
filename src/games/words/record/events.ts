import { GridwiseError } from '../../../input/errors.js';
import type { Forfeit } from '../../../core/event.js';
import type { Grid } from '../../../core/squares.js';
import { formatMove, parseMove } from '../notation/move-text.js';
import type { Alphabet } from '../rules/Alphabet.js';
import { isWordMove } from '../rules/moves.js';
import type { WordMove } from '../rules/position.js';

/** What a record tells beside the moves. */
export type Fact =
  /** Who begins, where that is not the first player. */
  | { readonly kind: 'opener'; readonly seat: number }
  | { readonly kind: 'time-penalty'; readonly seat: number }
  | { readonly kind: 'forfeit'; readonly seat: number; readonly reason: Forfeit }
  | {
      /**
       * `rack` names what is known of a rack. The others count the tiles left at the end: the
       * others' twice (`rack-points`) or once (`rack-transfer`), or one's own (`rack-penalty`).
       */
      readonly kind: 'rack' | 'rack-points' | 'rack-transfer' | 'rack-penalty';
      readonly seat: number;
      readonly tiles: readonly string[];
    };

/** Anything that happens in a word game, with the figures that a score sheet gave for it. */
export interface WordEvent {
  readonly action: WordMove | Fact;
  /** By the rules, if it is left out. */
  readonly points?: number;
  /** The last total and the points, if it is left out. */
  readonly total?: number;
}

const FACT = /^(opener|time-penalty|rack|rack-points|rack-transfer|rack-penalty) (\d)(?: (\S+))?$/;

export function isFact(action: WordMove | Fact): action is Fact {
  return !isWordMove(action as WordMove);
}

/** Reads a move or a fact, and any figures after it: `8D CRANE +20 20`, `rack 1 AEINRST`. */
export function parseEvent(
  alphabet: Alphabet,
  board: Grid<string>,
  seats: number,
  text: string,
): WordEvent {
  const figures = / ([-+]\d{1,12})(?: (-?\d{1,12}))?$/.exec(text);
  const head = text.slice(0, figures?.index);
  const [points, total] = [figures?.at(1), figures?.at(2)].map((figure) =>
    figure === undefined ? undefined : Number(figure) + 0,
  );
  const fact = FACT.exec(head);
  if (!fact) return { action: parseMove(alphabet, board, head), points, total };
  const seat = Number(fact[2]) - 1;
  if (seat < 0 || seat >= seats)
    throw new GridwiseError('bad-players', `this game has players 1 to ${seats}`);
  const kind = fact[1] as Exclude<Fact['kind'], 'forfeit'>;
  return { action: { kind, seat, tiles: alphabet.readRack(fact.at(3) ?? '') }, points, total };
}

export function formatEvent(
  alphabet: Alphabet,
  board: Grid<string>,
  { action, points, total }: WordEvent,
): string {
  const head = isFact(action)
    ? `${action.kind} ${action.seat + 1} ${'tiles' in action ? alphabet.write(action.tiles) : ''}`.trimEnd()
    : formatMove(alphabet, board, action);
  if (points === undefined) return head;
  return `${head} ${points < 0 ? points : `+${points}`}${total === undefined ? '' : ` ${total}`}`;
}
