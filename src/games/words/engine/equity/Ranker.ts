import { gameOver, notAMove, throwIfViolated } from '../../../../core/violations.js';
import { compareCodePoints } from '../../../../input/text.js';
import type { Lexicon } from '../../lexicon/Lexicon.js';
import { formatMove } from '../../notation/move-text.js';
import { PlayFinder } from '../../plays/PlayFinder.js';
import type { FoundPlay } from '../../plays/PlayList.js';
import { UNITS_PER_POINT } from '../../plays/layout.js';
import { isLastCall } from '../../rules/challenges.js';

import { checkExchange, checkRack, isWordMove, tilesSpent } from '../../rules/moves.js';
import { checkShape, pointsOf } from '../../rules/placement.js';
import {
  bagSize,
  isEmpty,
  takeFrom,
  type WordMove,
  type WordPosition,
} from '../../rules/position.js';
import { tablesOf, type Ruleset } from '../../rules/ruleset.js';
import { isWinningPass, type WordRating } from '../rating.js';
import { isContest, leadOf } from '../study.js';
import type { WinTable } from '../simulation/WinTable.js';
import type { MoveFilter } from '../WordPolicy.js';
import { Endings } from './Endings.js';
import { Equity, OPEN_VOWEL_COST } from './Equity.js';
import type { LeaveValues } from './LeaveModel.js';

/** As a leave's worth, it rules out the plays that keep that leave. */
const RULED_OUT = -1e15;

/** Ranks the moves of one view after another by static equity, but for those that end the game. */
export class Ranker {
  readonly finder: PlayFinder;
  readonly equity: Equity;
  readonly #ruleset: Ruleset;
  readonly #winTable: WinTable;

  constructor(ruleset: Ruleset, lexicon: Lexicon, leaves: LeaveValues, winTable: WinTable) {
    this.finder = new PlayFinder(ruleset, lexicon);
    this.equity = new Equity(ruleset, leaves);
    this.#ruleset = ruleset;
    this.#winTable = winTable;
  }

  /** The `top` best plays, exchanges and pass, of those that are admitted. */
  best(view: WordPosition, top: number, admits?: MoveFilter): WordRating[] {
    if (!admits) return this.#best(view, top);
    // Nearly all are admitted, so it looks further only if it must.
    for (let count = top; ; count = 8 * count + 8) {
      const ratings = this.#best(view, count);
      const admitted = ratings.filter(({ move }) => admits(view.board, move));
      if (admitted.length >= top || ratings.length < count) return admitted.slice(0, top);
    }
  }

  /** A stretch of all the plays in one fixed order, the best first, for taking them a page at a time. */
  plays(view: WordPosition, from: number, count: number): WordRating[] {
    const { finder } = this;
    this.#load(view);
    finder.findAll();
    const page = finder.list.ranking().slice(from, from + count);
    return this.#sorted(
      view,
      page.map((index) => this.#ratePlay(view, finder.read(index))),
    );
  }

  /** The exchanges and the pass, best first. */
  withoutPlaying(view: WordPosition): WordRating[] {
    this.#loadRack(view);
    return this.#sorted(view, this.#withoutPlaying(view, -Infinity));
  }

  /** Rates a move of tiles on the rack, whatever words it forms. It leaves the board alone. */
  rate(view: WordPosition, move: WordMove): WordRating {
    this.#loadRack(view);
    const { kept } = takeFrom(view.racks[view.turn], tilesSpent(this.#ruleset, move));
    const score = move.kind === 'play' ? pointsOf(this.#ruleset, view.board, move.tiles) : 0;
    return this.endingsOf(view).rate(
      this.#rating(view, move, score, this.finder.rack.leaveOf(kept)),
    );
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

  endingsOf(view: WordPosition): Endings {
    return new Endings(this.#ruleset, this.#winTable, view);
  }

  #best(view: WordPosition, top: number): WordRating[] {
    if (view.ending || top === 0) return [];
    if (isLastCall(view)) return [this.rate(view, { kind: 'pass' })];
    const { finder } = this;
    this.#load(view);
    if (top === Infinity) finder.findAll();
    else finder.findBest(top);
    // The search does not see an opening's cost, so it must keep all that the cost could promote.
    if (isEmpty(view.board) && finder.list.floor > -Infinity)
      finder.findBest(Infinity, finder.list.floor - OPEN_VOWEL_COST * finder.rack.size);
    // Near the end by scoreless turns, a move for no points may rank far from its equity.
    const isNearEnd = this.endingsOf(view).isNear;
    if (isNearEnd && finder.results().some(({ score }) => score === 0)) finder.findAll();
    const { floor } = finder.list;
    const ratings = [
      ...finder.results().map((play) => this.#ratePlay(view, play)),
      ...this.#withoutPlaying(view, isNearEnd ? -Infinity : floor),
    ];
    if (bagSize(view) === 0 && floor > -Infinity && ratings.some(({ leave }) => leave.length > 0))
      ratings.push(...this.#winsBelow(view, top, floor));
    return this.#sorted(view, ratings).slice(0, top);
  }

  /** The best plays that go out and may win, of those with too little equity to have been listed. */
  #winsBelow(view: WordPosition, top: number, floor: number): WordRating[] {
    const { finder } = this;
    const least = view.racks.length > 2 ? -Infinity : -UNITS_PER_POINT * leadOf(view);
    if (least >= floor || !isContest(view)) return [];
    finder.leaveWorths.fill(RULED_OUT, 1, finder.rack.whole + 1);
    finder.findBest(top, Math.max(least, RULED_OUT / 2));
    return finder
      .results()
      .flatMap((play) => (play.worth < floor ? this.#ratePlay(view, play) : []));
  }

  #sorted(view: WordPosition, ratings: readonly WordRating[]): WordRating[] {
    const endings = this.endingsOf(view);
    const isPass = ({ move }: WordRating): number => Number(move.kind === 'pass');
    const byEquity = (a: WordRating, b: WordRating): number =>
      b.equity - a.equity || isPass(a) - isPass(b) || compareCodePoints(a.text, b.text);
    const rated = ratings.map((rating) => endings.rate(rating)).sort(byEquity);
    if (!endings.mayDecide) return rated;
    const chances = new Map(rated.map((rating) => [rating, endings.chanceAfter(rating)]));
    // In a last round a play ends the game as surely as a pass does, so there points decide.
    const isSure = (rating: WordRating): number =>
      Number(isWinningPass(rating) && !endings.isLastRound);
    return rated.sort(
      (a, b) => (chances.get(b) ?? 0) - (chances.get(a) ?? 0) || isSure(b) - isSure(a),
    );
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
    const first = checkExchange(this.#ruleset, view, 1) ? rack.whole : 0;
    for (let leave = first; leave <= rack.whole; leave++) {
      if (leaveWorths[leave] < floor) continue;
      const tiles = rack.tilesOf(rack.whole - leave);
      if (tiles.length > bagSize(view)) continue;
      const move: WordMove = tiles.length > 0 ? { kind: 'exchange', tiles } : { kind: 'pass' };
      ratings.push(this.#rating(view, move, 0, leave));
    }
    return ratings;
  }

  #ratePlay(view: WordPosition, { move, score, leave }: FoundPlay): WordRating {
    return this.#rating(view, move, score, leave);
  }

  #rating(view: WordPosition, move: WordMove, score: number, leave: number): WordRating {
    const { rack, leaveWorths } = this.finder;
    const isPlay = move.kind === 'play';
    const cost = isPlay && isEmpty(view.board) ? this.equity.openingCost(view, move) : 0;
    return {
      method: 'equity',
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
