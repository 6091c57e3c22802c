import type { Grid } from '../../../../core/squares.js';
import { formatMove } from '../../notation/move-text.js';
import { withTiles } from '../../rules/placement.js';
import type { WordMove } from '../../rules/position.js';
import { tablesOf } from '../../rules/ruleset.js';
import { factsOf, type EndgameRating, type WordRating } from '../rating.js';
import { leadOf, resultOf, type Brief, type Findings, type Study } from '../study.js';
import type { Work } from '../../../../core/work.js';
import type { Workbench } from '../Workbench.js';
import type { EndgameSearch } from './EndgameSearch.js';
import { mtdf, openRange, probeAfter, type Range } from './null-window.js';
import { PASS } from './PlayStack.js';
import { UNBOUNDED } from './TranspositionTable.js';

type Line = Pick<EndgameRating, 'line' | 'lineMoves'>;

interface Option {
  readonly play: number;
  /** What is proven of its value. */
  readonly proven: Range;
  /** What the search at the present width makes of it. */
  range: Range;
  /** Its value by the widest search that finished with it. */
  value?: number;
  line?: Line;
}

/** A search that has had fewer nodes than this has not shared out its moves. */
export const NODES_BEFORE_SHARING = 50_000;

/**
 * A beam search tries only `width` moves in each position, and 0 is the proof. A first try at
 * the proof settles most endgames. Where it does not, wider searches find a good move to have in
 * hand, in case the budget ends before the proof does.
 */
const STAGES = [
  { width: 2, nodes: 4000 },
  { width: 0, nodes: 20_000 },
  { width: 4, nodes: 30_000 },
  { width: 10, nodes: 60_000 },
  { width: 0, nodes: NODES_BEFORE_SHARING },
  { width: 0, nodes: Infinity },
];

/** How many times more moves a beam search tries at the root than below it. */
const ROOT_FACTOR = 12;

const MOVES_BETWEEN_PAUSES = 500;

/** With the bag empty, both racks are known, and the game can be solved. */
export class EndgameStudy implements Study<never, never> {
  readonly #bench: Workbench;
  readonly #search: EndgameSearch;
  readonly #brief: Brief;
  /** The best first, as far as is known. */
  #options: Option[] = [];
  #included: Option | undefined;
  readonly #ratings = new Map<Option, WordRating>();
  #isExact = false;

  constructor(bench: Workbench, brief: Brief) {
    this.#search = bench.endgame;
    this.#bench = bench;
    this.#brief = brief;
  }

  get nodes(): number {
    return this.#options.length > 0 ? this.#search.nodes : 0;
  }

  *rounds(): Work<void> {
    const search = this.#search;
    yield* this.#listMoves();
    for (const { width, nodes } of STAGES) {
      if (nodes === Infinity) this.#keepOwnShare();
      const isDone = yield* this.#stage(width, Math.min(this.#brief.nodes, search.nodes + nodes));
      this.#isExact = isDone && width === 0;
      if (this.#isExact || search.nodes >= this.#brief.nodes) return;
    }
  }

  findings(): Findings | undefined {
    if (this.#options.length === 0) return undefined;
    const top = this.#options.slice(0, this.#brief.top).map((option) => this.#ratingOf(option));
    return {
      ratings: top.toSorted((a, b) => b.spread - a.spread),
      included: this.#included && this.#ratingOf(this.#included),
      exact: this.#isExact,
    };
  }

  /** Every helper keeps the favourites, whose values the other moves have to beat. */
  #keepOwnShare(): void {
    const { top, share: { index, count } = { index: 0, count: 1 } } = this.#brief;
    const listed = this.#options.toSorted((a, b) => a.play - b.play);
    const own = new Set(listed.filter((_, place) => place % count === index));
    this.#options = this.#options.filter((option, rank) => rank < top || own.has(option));
    if (index > 0) this.#included = undefined;
  }

  *#listMoves(): Work<void> {
    const search = this.#search;
    const { view, included, bytes, admits } = this.#brief;
    yield* this.#bench.loadEndgame(view, bytes);
    const optionOf = (play: number): Option => ({ play, proven: openRange(), range: openRange() });
    const options = [];
    for (const [index, play] of search.moves().entries()) {
      if (index % MOVES_BETWEEN_PAUSES === 0) yield;
      if (admits?.(view.board, search.moveOf(play)) ?? true) options.push(optionOf(play));
    }
    const move = included?.move;
    this.#included =
      included && optionOf(move?.kind === 'play' ? search.adopt(move, included.score) : PASS);
    this.#options = options;
  }

  /** Finds the best move, then the best of the rest, and so on. Says whether it finished. */
  *#stage(width: number, limit: number): Work<boolean> {
    const { top } = this.#brief;
    const included = this.#included;
    this.#search.width = width;
    for (const option of [...this.#options, ...(included ? [included] : [])])
      option.range = width === 0 ? option.proven : { ...option.proven };
    for (let rank = 0; rank < Math.min(top, this.#options.length); rank++) {
      const end = width === 0 ? Infinity : rank + ROOT_FACTOR * width;
      if (!(yield* this.#findBest(rank, end, limit))) return false;
      // What the played move is worth matters more than the runners-up.
      if (rank === 0 && included && !(yield* this.#settle([included], limit))) return false;
    }
    return true;
  }

  *#findBest(rank: number, end: number, limit: number): Work<boolean> {
    const rivals = this.#options.slice(rank, end);
    const isDone = yield* this.#settle(rivals, limit);
    // A move that has done better than the last leader was thought to is worth having even unproven.
    const [leader] = rivals;
    if (isDone || leader.range.lower > (this.#options[rank].value ?? -UNBOUNDED))
      this.#options = [...this.#options.slice(0, rank), ...rivals, ...this.#options.slice(end)];
    return isDone;
  }

  /** Puts the best of these first, with its value and its line. */
  *#settle(rivals: Option[], limit: number): Work<boolean> {
    const search = this.#search;
    function* probeAll(beta: number): Work<number | undefined> {
      let upper = -UNBOUNDED;
      for (const [index, { play, range }] of rivals.entries()) {
        if (range.lower < beta && range.upper >= beta) {
          const answer =
            search.nodes < limit ? yield* probeAfter(search, play, beta, limit) : undefined;
          if (answer === undefined) return undefined;
          range[answer >= beta ? 'lower' : 'upper'] = answer;
        }
        if (range.lower >= beta) {
          rivals.unshift(...rivals.splice(index, 1));
          return range.lower;
        }
        upper = Math.max(upper, range.upper);
      }
      return upper;
    }
    const best = openRange();
    const guess = rivals[0].value ?? (rivals[0] === this.#included ? this.#options[0].value : 0);
    if (!(yield* mtdf(best, guess ?? 0, probeAll))) return false;
    const [leader] = rivals;
    leader.value = leader.range.upper = best.lower;
    // A report may be made while the new line is being found.
    leader.line = undefined;
    leader.line = yield* this.#lineAfter(leader.play, best.lower);
    return true;
  }

  /**
   * The moves by which both sides reach the value of this one. The table has most of the answers. A
   * beam search may fail to find them again, and there is no line if it needs a word that is not admitted.
   */
  *#lineAfter(first: number, value: number): Work<Line | undefined> {
    const search = this.#search;
    const { alphabet } = tablesOf(this.#bench.ruleset);
    const { view, admits, admitsReply } = this.#brief;
    const texts = [];
    const moves: WordMove[] = [];
    let board: Grid<string> = view.board;
    let play: number | undefined = first;
    for (let gain = value; play !== undefined;) {
      const move = search.moveOf(play);
      moves.push(move);
      texts.push(formatMove(alphabet, board, move));
      if (search.finalGain(play) !== undefined) break;
      if (move.kind === 'play') board = withTiles(board, move.tiles);
      gain = search.scoreOf(play) - gain;
      search.advance(play);
      play = undefined;
      const replies = search.moves().slice(0, ROOT_FACTOR * search.width || Infinity);
      // A side whose opponent is stuck could pass for a while, to no purpose.
      for (const reply of replies.sort((a, b) => Number(a === PASS) - Number(b === PASS))) {
        if (
          (search.depth % 2 === 0 ? admits : admitsReply)?.(board, search.moveOf(reply)) === false
        )
          continue;
        if (((yield* probeAfter(search, reply, gain, Infinity)) ?? gain) < gain) continue;
        play = reply;
        break;
      }
    }
    search.rewind(0);
    return play === undefined ? undefined : { line: texts.slice(1), lineMoves: moves.slice(1) };
  }

  #ratingOf(option: Option): EndgameRating {
    const { view } = this.#brief;
    const { play, proven, line } = option;
    const rating =
      this.#ratings.get(option) ?? this.#bench.ranker.rate(view, this.#search.moveOf(play));
    this.#ratings.set(option, rating);
    const isFinal = rating.method === 'ending';
    const guess = isFinal ? rating.spread : (option.value ?? Math.round(rating.equity));
    const spread = Math.max(proven.lower, Math.min(proven.upper, guess));
    const exact = isFinal || proven.lower === proven.upper;
    return {
      method: 'endgame',
      ...factsOf(rating),
      exact,
      ...(!view.scoresUnknown && { win: resultOf(leadOf(view) + spread) }),
      spread,
      exactSpread: exact,
      ...(isFinal ? { line: [], lineMoves: [] } : spread === guess && line),
    };
  }
}
