import { isLastCall } from '../../rules/challenges.js';
import { passesLeft, turnsLeftIn } from '../../rules/endings.js';
import { bagSize, type WordPosition } from '../../rules/position.js';
import { hasLastRound, type Ruleset } from '../../rules/ruleset.js';
import { countTurn } from '../../rules/turns.js';
import { factsOf, type Outlook, type WordRating } from '../rating.js';
import type { WinTable } from '../simulation/WinTable.js';
import { isContest, leadOf } from '../study.js';
import { endingOutlooks } from './final-count.js';

/** Keeps an estimate apart from a sure result. */
const LEAST_DOUBT = 1e-9;

/**
 * What points cannot tell about the moves of one view. A pass scores nothing, but if it is the sixth
 * scoreless turn and the mover is ahead, it wins the game.
 */
export class Endings {
  /** Whether a turn without points may end the game, or let the next player end it. */
  readonly isNear: boolean;
  /** Whether an ending may put the moves in another order than their equity does. */
  readonly mayDecide: boolean;
  /** Whether turns are numbered, whatever they score. */
  readonly isLastRound: boolean;
  readonly #ruleset: Ruleset;
  readonly #table: WinTable;
  readonly #view: WordPosition;
  #outlooks: ReturnType<typeof endingOutlooks> | undefined;

  constructor(ruleset: Ruleset, table: WinTable, view: WordPosition) {
    this.#ruleset = ruleset;
    this.#table = table;
    this.#view = view;
    this.isLastRound = turnsLeftIn(ruleset, view) < Infinity;
    this.isNear = passesLeft(ruleset, view) <= 2;
    this.mayDecide = isContest(view) && (this.isNear || bagSize(view) === 0);
  }

  /** The rating, with its result if the move ends the game. */
  rate(rating: WordRating): WordRating {
    if (!this.#goesOut(rating) && this.#passesLeftAfter(rating) > 0) return rating;
    const outlook = this.#outlookOf(rating);
    // A leave is worth nothing once the game is over.
    const equity = this.#goesOut(rating) ? rating.equity : outlook.spread;
    return { method: 'ending', ...factsOf(rating), equity, exact: outlook.exactSpread, ...outlook };
  }

  /** The chance to win after a move that `rate` has passed, with no search. */
  chanceAfter(rating: WordRating): number {
    const view = this.#view;
    const byTable = this.#table.chanceAfterMove(leadOf(view) + rating.equity, bagSize(view));
    const estimate = Math.max(LEAST_DOUBT, Math.min(1 - LEAST_DOUBT, byTable));
    const { win = estimate } = rating;
    // To put off going out for a loss would only lose by more, unless a search finds a way to win.
    if (this.#goesOut(rating)) return Math.max(win, estimate);
    if (this.#passesLeftAfter(rating) !== 1) return win;
    // The next player can end the game by a pass, and will if that is better for them.
    return Math.min(estimate, this.#outlookOf(rating).win ?? 1);
  }

  #goesOut({ move, leave }: WordRating): boolean {
    const view = this.#view;
    const held = leave.length + view.hidden[view.turn] + bagSize(view);
    return move.kind === 'play' && held === 0 && !hasLastRound(this.#ruleset);
  }

  #passesLeftAfter({ move, score }: WordRating): number {
    if (!this.isNear || (score > 0 && !this.isLastRound) || isLastCall(this.#view)) return Infinity;
    return passesLeft(this.#ruleset, countTurn(this.#ruleset, this.#view, move.kind, score));
  }

  #outlookOf(rating: WordRating): Outlook {
    return (this.#outlooks ??= endingOutlooks(this.#ruleset, this.#view))(rating);
  }
}
