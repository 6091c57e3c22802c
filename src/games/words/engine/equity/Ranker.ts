import { compareCodePoints } from '../../../../input/text.js';
import type { Lexicon } from '../../lexicon/Lexicon.js';
import { formatMove } from '../../notation/move-text.js';
import { UNITS_PER_POINT } from '../../plays/PlayList.js';
import { PlayFinder } from '../../plays/PlayFinder.js';
import { isLastCall } from '../../rules/challenges.js';
import { gameOver, notAMove, throwIfViolated } from '../../../../core/violations.js';
import { checkExchange, checkRack, isWordMove, tilesSpent } from '../../rules/moves.js';
import { checkShape, scorePlay } from '../../rules/placement.js';
import {
  bagSize,
  isEmpty,
  takeFrom,
  type WordMove,
  type WordPosition,
} from '../../rules/position.js';
import { tablesOf, type Ruleset } from '../../rules/ruleset.js';
import type { WordRating } from '../grading.js';
import { Equity, OPEN_VOWEL_COST } from './Equity.js';
import type { LeaveValues } from './LeaveModel.js';

function byEquity(a: WordRating, b: WordRating): number {
  const isPass = ({ move }: WordRating): number => Number(move.kind === 'pass');
  return b.equity - a.equity || isPass(a) - isPass(b) || compareCodePoints(a.text, b.text);
}

/** Ranks the moves of one view after another by static equity. */
export class Ranker {
  readonly finder: PlayFinder;
  readonly #ruleset: Ruleset;
  readonly equity: Equity;

  constructor(ruleset: Ruleset, lexicon: Lexicon, leaves: LeaveValues) {
    this.finder = new PlayFinder(ruleset, lexicon);
    this.#ruleset = ruleset;
    this.equity = new Equity(ruleset, leaves);
  }

  /** The `top` best plays, exchanges and pass. */
  best(view: WordPosition, top: number): WordRating[] {
    if (view.ending) return [];
    if (isLastCall(view)) return [this.rate(view, { kind: 'pass' })].slice(0, top);
    const { finder } = this;
    this.#load(view);
    const isOpening = isEmpty(view.board);
    if (top === Infinity) finder.findAll();
    else finder.findBest(top);
    // The search does not see an opening's cost, so it must keep all that the cost could promote.
    if (isOpening && finder.list.floor > -Infinity) {
      finder.findBest(Infinity, finder.list.floor - OPEN_VOWEL_COST * finder.rack.size);
    }
    const plays = finder
      .results()
      .map(({ move, score, leave }) => this.#rating(view, move, score, leave));
    return [...plays, ...this.#withoutPlaying(view, finder.list.floor)]
      .sort(byEquity)
      .slice(0, top);
  }

  /** The same among the moves that are admitted. Nearly all are, so it looks further only if it must. */
  bestAdmitted(
    view: WordPosition,
    top: number,
    admits?: (move: WordMove) => boolean,
  ): WordRating[] {
    if (!admits) return this.best(view, top);
    for (let count = top; ; count = 8 * count + 8) {
      const ratings = this.best(view, count);
      const admitted = ratings.filter(({ move }) => admits(move));
      if (admitted.length >= top || ratings.length < count) return admitted.slice(0, top);
    }
  }

  /** The best exchange, or else the pass. */
  bestWithoutPlaying(view: WordPosition): WordRating {
    this.#load(view);
    return this.#withoutPlaying(view, -Infinity).sort(byEquity)[0];
  }

  /** Rates a move of tiles on the rack, whatever words it forms. It leaves the board alone. */
  rate(view: WordPosition, move: WordMove): WordRating {
    this.#loadRack(view);
    const { kept } = takeFrom(view.racks[view.turn], tilesSpent(this.#ruleset, move));
    const score = move.kind === 'play' ? scorePlay(this.#ruleset, view.board, move.tiles).total : 0;
    return this.#rating(view, move, score, this.finder.rack.leaveOf(kept));
  }

  /** The same for a caller's move, which may be none that the rack or the board allows. */
  rateChecked(view: WordPosition, move: WordMove): WordRating {
    if (!isWordMove(move) || move.kind === 'challenge' || move.kind === 'hidden-exchange')
      throwIfViolated(notAMove());
    if (view.ending) throwIfViolated(gameOver());
    throwIfViolated(
      move.kind === 'play' ? checkShape(this.#ruleset, view.board, move.tiles) : undefined,
    );
    throwIfViolated(checkRack(this.#ruleset, view.racks[view.turn], move));
    return this.rate(view, move);
  }

  #load(view: WordPosition): void {
    this.finder.lanes.load(view.board);
    this.#loadRack(view);
  }

  #loadRack(view: WordPosition): void {
    this.finder.rack.load(view.racks[view.turn]);
    this.equity.rateLeaves(view, this.finder.rack, this.finder.leaveWorths);
  }

  #withoutPlaying(view: WordPosition, floor: number): WordRating[] {
    const { rack, leaveWorths } = this.finder;
    const ratings: WordRating[] = [];
    for (
      let leave = checkExchange(this.#ruleset, view, 1) ? rack.whole : 0;
      leave <= rack.whole;
      leave++
    ) {
      if (leaveWorths[leave] < floor) continue;
      const tiles = rack.tilesOf(rack.whole - leave);
      if (tiles.length > bagSize(view)) continue;
      ratings.push(
        this.#rating(
          view,
          tiles.length > 0 ? { kind: 'exchange', tiles } : { kind: 'pass' },
          0,
          leave,
        ),
      );
    }
    return ratings;
  }

  #rating(view: WordPosition, move: WordMove, score: number, leave: number): WordRating {
    const { rack, leaveWorths } = this.finder;
    const isPlay = move.kind === 'play';
    const cost = isPlay && isEmpty(view.board) ? this.equity.openingCost(view, move) : 0;
    return {
      move,
      text: formatMove(tablesOf(this.#ruleset).alphabet, view.board, move),
      exact: false,
      score,
      leave: rack.tilesOf(leave),
      equity: (score * UNITS_PER_POINT + leaveWorths[leave] - cost) / UNITS_PER_POINT,
      isFullRack: isPlay && move.tiles.length === this.#ruleset.rackSize,
    };
  }
}
