import { passesLeft } from '../../rules/endings.js';
import { checkExchange } from '../../rules/moves.js';
import { faceValue } from '../../rules/ruleset.js';
import { endingOutlooks } from '../equity/final-count.js';
import { byOutlook, factsOf, type PreEndgameRating, type WordRating } from '../rating.js';
import { leadOf, resultOf, rounded, type Brief, type Findings, type Study } from '../study.js';
import type { Workbench } from '../Workbench.js';
import { openRange } from './null-window.js';
import {
  goesBySpread,
  rackBeside,
  worthIn,
  type DrawReport,
  type DrawResult,
  type DrawTask,
} from './pre-endgame.js';

interface Option {
  readonly rating: WordRating;
  draws: readonly DrawResult[];
  /** The widest beam search that it has had. */
  width: number;
  /** The nodes that the last try at its proof had for each draw. */
  tried: number;
}

type Rounds<Result = void> = Generator<DrawTask[], Result, readonly DrawReport[]>;

/** Beam searches of ever fewer moves pick the favourites, before anything is proven. */
const SCOUTING = [
  { width: 1, moves: 48, nodes: 300 },
  { width: 3, moves: 12, nodes: 1500 },
];

/** Proofs get this many nodes a draw at first, and more each time round. */
const FIRST_PROOF_NODES = 400;
const PROOF_GROWTH = 5;
const TASKS_A_ROUND = 16;
/** A rack with blanks has too many plays to hold at once and still stop promptly. */
const PLAYS_A_PAGE = 2000;

/** The sum over the unseen tiles. */
function total(draws: readonly DrawResult[], valueOf: (draw: DrawResult) => number): number {
  return draws.reduce((sum, draw) => sum + draw.copies * valueOf(draw), 0);
}

/** The guess, within what is proven. With no guess it is the least that is proven. */
function gainOf({ lower, upper, guess = lower }: DrawResult): number {
  return Math.max(lower, Math.min(upper, guess));
}

/** With one tile in the bag, every play empties it, and each possible draw is an endgame. */
export class PreEndgameStudy implements Study<DrawTask, DrawReport> {
  nodes = 0;
  readonly #bench: Workbench;
  readonly #brief: Brief;
  readonly #unknown: readonly DrawResult[];
  readonly #worth: ReturnType<typeof worthIn>;
  #options: Option[];
  readonly #included: Option | undefined;
  /** A pass that does not end the game. Its worth depends on the best play's, so it comes last. */
  readonly #pass: Option | undefined;
  /** Some rules allow an exchange even now. One that leaves the game going is not rated. */
  readonly #mayExchange: boolean;
  /** By tile, how often it has lost. Trying those first rules a move out soonest. */
  readonly #losses = new Map<string, number>();
  /** `Infinity` once there are no more. */
  #playsTaken: number;
  #isDone = false;

  constructor(bench: Workbench, brief: Brief) {
    const { view, included, rival } = brief;
    this.#bench = bench;
    this.#brief = brief;
    this.#worth = worthIn(view);
    this.#playsTaken = rival ? Infinity : 0;
    this.#unknown = [...new Set(view.pool)].map((tile) => ({
      tile,
      copies: view.pool.filter((each) => each === tile).length,
      ...openRange(),
    }));
    const idle = rival ? [rival] : bench.ranker.withoutPlaying(view);
    const others = [...(rival ? [] : this.#nextPage()), ...idle].filter(
      ({ text }) => text !== included?.text,
    );
    const moves = included ? [...others, included] : others;
    const goesOn = ({ method, move }: WordRating, kind: string): boolean =>
      move.kind === kind && method !== 'ending';
    const options = moves
      .filter((each) => !goesOn(each, 'exchange'))
      .map((each) => this.#optionOf(each));
    this.#mayExchange = options.length < moves.length;
    this.#included = options.find(({ rating }) => rating === included);
    this.#pass = options.find(({ rating }) => goesOn(rating, 'pass'));
    this.#options = options.filter((option) => option !== this.#pass);
  }

  *rounds(): Rounds {
    const { view, included, rival } = this.#brief;
    for (const { width, moves, nodes } of SCOUTING) {
      const chosen = new Set([...this.#wanted(), ...this.#ranked().slice(0, moves)]);
      const queue = [...chosen].filter((option) => !this.#isSettled(option));
      // The first round is short, so that there is soon an answer.
      for (let count = 2; queue.length > 0; count = TASKS_A_ROUND / 2) {
        if (this.nodes > 0 && this.nodes >= this.#brief.nodes) return;
        yield* this.#run(queue.splice(0, count), (option) => this.#task(option, width, nodes));
      }
    }
    // A mean of spreads would take minutes to prove.
    if (view.scoresUnknown && this.#unknown.length > 1) return;
    if (!(yield* this.#prove())) return;
    while (this.#playsTaken < Infinity) {
      const page = this.#nextPage().filter(({ text }) => text !== included?.text);
      this.#options = [...this.#wanted(), ...page.map((rating) => this.#optionOf(rating))];
      if (!(yield* this.#prove())) return;
    }
    if (this.#pass) {
      this.#pass.draws = this.#ifPassedBack(this.#pass.rating);
      this.#options.push(this.#pass);
    }
    this.#isDone = (yield* this.#prove()) && !rival;
  }

  findings(): Findings {
    const ranked = this.#ranked();
    const known = ranked.filter(
      (option) => this.#spreadOf(option) !== undefined || this.#isSettled(option),
    );
    // Before any search, equity is all that there is to go by.
    const listed = this.nodes > 0 && known.length > 0 ? known : ranked;
    const ratings = (listed.length > 0 || !this.#pass ? listed : [this.#pass])
      .slice(0, this.#brief.top)
      .map((option) => this.#ratingOf(option));
    if (this.nodes === 0) ratings.sort(byOutlook);
    return {
      ratings,
      included: this.#included && this.#ratingOf(this.#included),
      exact: this.#isDone && !this.#mayExchange,
    };
  }

  #nextPage(): WordRating[] {
    const { view, admits } = this.#brief;
    const plays = this.#bench.ranker.plays(view, this.#playsTaken, PLAYS_A_PAGE);
    this.#playsTaken += plays.length < PLAYS_A_PAGE ? Infinity : PLAYS_A_PAGE;
    return plays.filter(({ move }) => admits?.(view.board, move) ?? true);
  }

  #optionOf(rating: WordRating): Option {
    const draws = rating.method === 'ending' ? this.#ifGameEnds(rating) : this.#unknown;
    return { rating, draws, width: 0, tried: 0 };
  }

  #ifGameEnds(rating: WordRating): DrawResult[] {
    const { view } = this.#brief;
    return this.#unknown.map((draw) => {
      const racks = view.racks.with(1 - view.turn, rackBeside(view, draw.tile));
      const dealt = { ...view, racks, hidden: [0, 0], pool: [draw.tile] };
      const { spread } = endingOutlooks(this.#bench.ruleset, dealt)(rating);
      return { ...draw, lower: spread, upper: spread, guess: spread };
    });
  }

  /** Upper bounds for a pass. If they pass back, we pass until the game ends, or make our best play. */
  #ifPassedBack(pass: WordRating): DrawResult[] {
    const { view } = this.#brief;
    const choices: (readonly DrawResult[])[] = [this.#ifGameEnds(pass)];
    if (passesLeft(this.#bench.ruleset, view) > 2)
      choices.push(
        ...this.#ranked()
          .slice(0, 1)
          .map(({ draws }) => draws),
      );
    const [best] = choices.sort(
      (a, b) => this.#worthOf({ draws: b }) - this.#worthOf({ draws: a }),
    );
    return best.map((draw) => ({ ...draw, ...openRange(), upper: gainOf(draw), guess: undefined }));
  }

  /** Proves the moves that will be listed, and that no other beats them. Says whether it finished. */
  *#prove(): Rounds<boolean> {
    const { top } = this.#brief;
    const { width, nodes: scoutNodes } = SCOUTING[SCOUTING.length - 1];
    for (let nodes = FIRST_PROOF_NODES; ;) {
      const ranked = this.#ranked();
      const wanted = new Set(this.#wanted(ranked));
      const toBeat = ranked.length >= top ? this.#worthOf(ranked[top - 1]) : -Infinity;
      const mostOf = ({ draws }: Option): number => total(draws, ({ upper }) => this.#worth(upper));
      const open = [...new Set([...wanted, ...ranked])].filter(
        (option) => !this.#isSettled(option) && (wanted.has(option) || mostOf(option) > toBeat),
      );
      if (open.length === 0) return true;
      if (this.nodes >= this.#brief.nodes) return false;
      const unscouted = [...wanted].filter(
        (each) =>
          each.width < width && each.rating.move.kind === 'play' && each.rating.method !== 'ending',
      );
      const due = open.filter(({ tried }) => tried < nodes);
      if (unscouted.length > 0)
        yield* this.#run(unscouted.slice(0, TASKS_A_ROUND), (option) =>
          this.#task(option, width, scoutNodes),
        );
      else if (due.length > 0) {
        // A round's worst case must fit what is left of the budget.
        const left = (this.#brief.nodes - this.nodes) / due[0].draws.length;
        const round = due.slice(0, Math.max(1, Math.min(TASKS_A_ROUND, left / nodes)));
        yield* this.#run(round, (option) => {
          option.tried = nodes;
          const task = this.#task(option, 0, Math.ceil(Math.min(nodes, left)));
          return wanted.has(option) ? task : { ...task, toBeat };
        });
      } else nodes *= PROOF_GROWTH;
    }
  }

  /** The moves that will be listed, and so must be settled. */
  #wanted(ranked = this.#ranked()): Option[] {
    const included = ranked.filter((option) => option === this.#included);
    return [...new Set([...included, ...ranked.slice(0, this.#brief.top)])];
  }

  #task(option: Option, width: number, nodes: number): DrawTask {
    const { view, bytes } = this.#brief;
    const { move, score } = option.rating;
    const lossesOf = ({ tile, copies }: DrawResult): number =>
      copies * (this.#losses.get(tile) ?? 0);
    const draws = option.draws.toSorted((a, b) => lossesOf(b) - lossesOf(a));
    return { kind: 'draws', view, move, score, draws, width, nodes, toBeat: -Infinity, bytes };
  }

  *#run(options: Option[], taskOf: (option: Option) => DrawTask): Rounds {
    const tasks = options.map(taskOf);
    (yield tasks).forEach(({ draws, nodes }, index) => {
      options[index].draws = draws;
      options[index].width = Math.max(options[index].width, tasks[index].width);
      this.nodes += nodes;
      for (const { tile, upper } of draws)
        this.#losses.set(tile, (this.#losses.get(tile) ?? 0) + 1 - this.#resultOf(upper));
    });
  }

  #resultOf(gain: number): number {
    return resultOf(leadOf(this.#brief.view) + gain);
  }

  #isSettled({ draws }: Option): boolean {
    return draws.every(({ lower, upper }) => this.#worth(lower) === this.#worth(upper));
  }

  #worthOf({ draws }: Pick<Option, 'draws'>): number {
    return total(draws, (draw) => this.#worth(gainOf(draw)));
  }

  /** The mean gain over the draws that have a guess, or a proof. */
  #spreadOf({ draws }: Option): number | undefined {
    const known = draws.filter(({ guess, lower, upper }) => guess !== undefined || lower === upper);
    return known.length > 0 ? total(known, gainOf) / total(known, () => 1) : undefined;
  }

  /** By worth, and then by spread. Those that nothing is known of stay in the order of their equity. */
  #ranked(): Option[] {
    // A pass is rated with less care than a play, so it must be better to come first.
    const isPass = (option: Option): number => Number(option === this.#pass);
    return this.#options
      .map((option) => ({
        option,
        worth: this.#worthOf(option),
        spread: this.#spreadOf(option) ?? -Number.MAX_VALUE,
      }))
      .sort(
        (a, b) => b.worth - a.worth || isPass(a.option) - isPass(b.option) || b.spread - a.spread,
      )
      .map(({ option }) => option);
  }

  /**
   * The opponent may not know our rack, so what a pass is sure of is its true worth only where the racks
   * are known, or it wins every draw. A play for 0 points would upset the count of passes.
   */
  #isPassProven(win: number): boolean {
    const { ruleset } = this.#bench;
    const { view } = this.#brief;
    const tiles = [...view.racks.flat(), ...view.pool];
    if (!checkExchange(ruleset, { ...view, turn: 1 - view.turn }, 1) || this.#mayExchange)
      return false;
    return (
      (goesBySpread(view) || win === 1) && tiles.every((tile) => faceValue(ruleset, [tile]) > 0)
    );
  }

  #ratingOf(option: Option): PreEndgameRating {
    const { pool, scoresUnknown } = this.#brief.view;
    const { rating } = option;
    const spread = this.#spreadOf(option) ?? rating.equity;
    const winOf = (draw: DrawResult): number =>
      this.#resultOf(gainOf({ ...draw, guess: draw.guess ?? spread }));
    const win = total(option.draws, winOf) / pool.length;
    const isOpen = ({ lower, upper }: DrawResult): number =>
      Number(this.#resultOf(lower) < this.#resultOf(upper));
    const exact = this.#isSettled(option) && (option !== this.#pass || this.#isPassProven(win));
    const draws = option.draws
      .toSorted((a, b) => pool.indexOf(a.tile) - pool.indexOf(b.tile))
      .map((draw) => ({ tile: draw.tile, copies: draw.copies, win: winOf(draw) }));
    return {
      method: 'pre-endgame',
      ...factsOf(rating),
      exact,
      spread: rounded(spread, 1),
      exactSpread: exact && option.draws.every(({ lower, upper }) => lower === upper),
      ...(!scoresUnknown && { win, draws }),
      ...(!scoresUnknown && !exact && { margin: total(option.draws, isOpen) / pool.length }),
    };
  }
}
