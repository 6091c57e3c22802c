import { formatTiles } from '../../board/letters.js';
import { passesLeft } from '../../rules/endings.js';
import { checkExchange } from '../../rules/moves.js';
import { bagSize } from '../../rules/position.js';
import { faceValue } from '../../rules/ruleset.js';
import { endingOutlooks } from '../equity/final-count.js';
import { byOutlook, factsOf, type PreEndgameRating, type WordRating } from '../rating.js';
import { leadOf, resultOf, rounded, type Brief, type Findings, type Study } from '../study.js';
import type { Workbench } from '../Workbench.js';
import { bagfuls, emptiesBag } from './draws.js';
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
/** Where a move cannot be dropped half way, threads share its draws, so many to a task. */
const DRAWS_A_TASK = 12;
/** A rack with blanks has too many plays to hold at once and still stop promptly. */
const PLAYS_A_PAGE = 2000;

/** The sum over the ways to fill the bag. */
function total(draws: readonly DrawResult[], valueOf: (draw: DrawResult) => number): number {
  return draws.reduce((sum, draw) => sum + draw.copies * valueOf(draw), 0);
}

/** The guess, within what is proven. With no guess it is the least that is proven. */
function gainOf({ lower, upper, guess = lower }: DrawResult): number {
  return Math.max(lower, Math.min(upper, guess));
}

/** Proves the plays that empty the bag, after which each possible draw is an endgame. With one tile in it, that is all of them. */
export class PreEndgameStudy implements Study<DrawTask, DrawReport> {
  nodes = 0;
  readonly #bench: Workbench;
  readonly #brief: Brief;
  readonly #unknown: readonly DrawResult[];
  /** In how many ways the bag may be filled. */
  readonly #ways: number;
  readonly #worth: ReturnType<typeof worthIn>;
  #options: Option[];
  readonly #included: Option | undefined;
  /** A pass that does not end the game. Its worth depends on the best play's, so it comes last. */
  readonly #pass: Option | undefined;
  /** Some rules allow an exchange even now. One that leaves the game going is not rated. */
  readonly #mayExchange: boolean;
  /** By draw, how often it has lost. Trying those first rules a move out soonest. */
  readonly #losses = new Map<string, number>();
  /** `Infinity` once there are no more. */
  #playsTaken: number;
  readonly #favourites: readonly WordRating[];
  #isDone = false;

  /** The `favourites`, best first, are a simulation's. They take the place of its own scouting. */
  constructor(bench: Workbench, brief: Brief, favourites: readonly WordRating[] = []) {
    const { view, included, rival } = brief;
    this.#bench = bench;
    this.#brief = brief;
    this.#worth = worthIn(view);
    this.#playsTaken = rival ? Infinity : 0;
    this.#unknown = bagfuls(view).map((bagful) => ({ ...bagful, ...openRange() }));
    this.#ways = total(this.#unknown, () => 1);
    this.#favourites = favourites;
    const idle = rival ? [rival] : bench.ranker.withoutPlaying(view);
    const others = [...favourites, ...(rival ? [] : this.#nextPage()), ...idle].filter(
      (each, index) =>
        each.text !== included?.text && (index < favourites.length || !this.#isFavourite(each)),
    );
    const moves = (included ? [...others, included] : others).filter((each) => this.#covers(each));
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
    const isScouted = this.#favourites.length > 0;
    for (const { width, moves, nodes } of isScouted ? [] : SCOUTING) {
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
    if (isScouted && !(yield* this.#prove(false))) return;
    if (!(yield* this.#prove())) return;
    while (this.#playsTaken < Infinity) {
      const page = this.#nextPage().filter(
        (each) => each.text !== included?.text && !this.#isFavourite(each),
      );
      const kept = this.#options.filter(({ rating }) => this.#isFavourite(rating));
      this.#options = [
        ...new Set([...this.#wanted(), ...kept]),
        ...page.map((rating) => this.#optionOf(rating)),
      ];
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

  /** The simulation's ratings, each replaced by its proof or kept within what is proven, and any better play. */
  refine(estimates: readonly WordRating[]): WordRating[] {
    const open = new Map(estimates.map((rating) => [rating.text, rating]));
    for (const option of this.#options) {
      const { text } = option.rating;
      const estimate = open.get(text);
      if (this.#isSettled(option) && this.#spreadOf(option) !== undefined)
        open.set(text, this.#ratingOf(option));
      else if (estimate?.method === 'simulation' && estimate.win !== undefined) {
        const [least, most] = (['lower', 'upper'] as const).map(
          (bound) => total(option.draws, (draw) => this.#resultOf(draw[bound])) / this.#ways,
        );
        open.set(text, { ...estimate, win: Math.max(least, Math.min(most, estimate.win)) });
      }
    }
    return [...open.values()];
  }

  #nextPage(): WordRating[] {
    const { view, admits } = this.#brief;
    const plays = this.#bench.ranker.plays(view, this.#playsTaken, PLAYS_A_PAGE);
    this.#playsTaken += plays.length < PLAYS_A_PAGE ? Infinity : PLAYS_A_PAGE;
    return plays.filter((play) => this.#covers(play) && (admits?.(view.board, play.move) ?? true));
  }

  /** With more than one tile in the bag, the other moves are left to the simulation. */
  #covers({ move, method }: WordRating): boolean {
    const { view } = this.#brief;
    return bagSize(view) === 1 || (emptiesBag(view, move) && method !== 'ending');
  }

  #isFavourite({ text }: WordRating): boolean {
    return this.#favourites.some((each) => each.text === text);
  }

  #optionOf(rating: WordRating): Option {
    const draws = rating.method === 'ending' ? this.#ifGameEnds(rating) : this.#unknown;
    return { rating, draws, width: 0, tried: 0 };
  }

  #ifGameEnds(rating: WordRating): DrawResult[] {
    const { view } = this.#brief;
    return this.#unknown.map((draw) => {
      const racks = view.racks.with(1 - view.turn, rackBeside(view, draw));
      const dealt = { ...view, racks, hidden: [0, 0], pool: draw.tiles };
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

  /** Proves the moves that will be listed, and if it is `thorough` that no other beats them. Says whether it finished. */
  *#prove(thorough = true): Rounds<boolean> {
    const { top } = this.#brief;
    const { width, nodes: scoutNodes } = SCOUTING[SCOUTING.length - 1];
    for (let nodes = FIRST_PROOF_NODES; ;) {
      const ranked = this.#ranked();
      const wanted = new Set(this.#wanted(ranked));
      const toBeat = ranked.length >= top ? this.#worthOf(ranked[top - 1]) : -Infinity;
      const mostOf = ({ draws }: Option): number => total(draws, ({ upper }) => this.#worth(upper));
      const open = [...new Set([...wanted, ...ranked])].filter(
        (option) =>
          !this.#isSettled(option) && (wanted.has(option) || (thorough && mostOf(option) > toBeat)),
      );
      const unscouted = [...wanted].filter(
        (each) =>
          each.width < width && each.rating.move.kind === 'play' && each.rating.method !== 'ending',
      );
      if (open.length === 0 && (unscouted.length === 0 || this.#favourites.length === 0))
        return true;
      if (this.nodes >= this.#brief.nodes) return false;
      const due = open.filter(({ tried }) => tried < nodes);
      if (unscouted.length > 0)
        yield* this.#run(
          unscouted.slice(
            0,
            Math.ceil(
              (TASKS_A_ROUND * DRAWS_A_TASK) / Math.max(DRAWS_A_TASK, this.#unknown.length),
            ),
          ),
          (option) => this.#task(option, width, scoutNodes),
        );
      else if (due.length > 0) {
        // A round's worst case must fit what is left of the budget.
        const left =
          (this.#brief.nodes - this.nodes) /
          due[0].draws.filter((draw) => !this.#isKnown(draw)).length;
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
    const lossesOf = ({ tiles, copies }: DrawResult): number =>
      copies * (this.#losses.get(tiles.join()) ?? 0);
    const draws = option.draws.toSorted((a, b) => lossesOf(b) - lossesOf(a));
    return { kind: 'draws', view, move, score, draws, width, nodes, toBeat: -Infinity, bytes };
  }

  *#run(options: Option[], taskOf: (option: Option) => DrawTask): Rounds {
    const owners: Option[] = [];
    const tasks: DrawTask[] = [];
    const found = new Map(options.map((option): [Option, DrawResult[]] => [option, []]));
    for (const option of options) {
      const task = taskOf(option);
      const size = task.toBeat === -Infinity ? DRAWS_A_TASK : Infinity;
      for (let first = 0; first < task.draws.length; first += size) {
        owners.push(option);
        tasks.push({ ...task, draws: task.draws.slice(first, first + size) });
      }
    }
    (yield tasks).forEach(({ draws, nodes }, index) => {
      const option = owners[index];
      found.get(option)?.push(...draws);
      option.width = Math.max(option.width, tasks[index].width);
      this.nodes += nodes;
      for (const { tiles, upper } of draws)
        this.#losses.set(
          tiles.join(),
          (this.#losses.get(tiles.join()) ?? 0) + 1 - this.#resultOf(upper),
        );
    });
    for (const [option, draws] of found) option.draws = draws;
  }

  #resultOf(gain: number): number {
    return resultOf(leadOf(this.#brief.view) + gain);
  }

  #isSettled({ draws }: Option): boolean {
    return draws.every((draw) => this.#isKnown(draw));
  }

  #isKnown({ lower, upper }: DrawResult): boolean {
    return this.#worth(lower) === this.#worth(upper);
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
    const { scoresUnknown } = this.#brief.view;
    const { rating } = option;
    const spread = this.#spreadOf(option) ?? rating.equity;
    const winOf = (draw: DrawResult): number =>
      this.#resultOf(gainOf({ ...draw, guess: draw.guess ?? spread }));
    const win = total(option.draws, winOf) / this.#ways;
    const isOpen = ({ lower, upper }: DrawResult): number =>
      Number(this.#resultOf(lower) < this.#resultOf(upper));
    const exact = this.#isSettled(option) && (option !== this.#pass || this.#isPassProven(win));
    const results = new Map(option.draws.map((draw) => [draw.tiles.join(), winOf(draw)]));
    const draws = this.#unknown.map(({ tiles, copies }) => ({
      tile: tiles.length === 1 ? tiles[0] : formatTiles(tiles),
      tiles,
      copies,
      win: results.get(tiles.join()) ?? 0,
    }));
    return {
      method: 'pre-endgame',
      ...factsOf(rating),
      exact,
      spread: rounded(spread, 1),
      exactSpread: exact && option.draws.every(({ lower, upper }) => lower === upper),
      ...(!scoresUnknown && { win, draws }),
      ...(!scoresUnknown && !exact && { margin: total(option.draws, isOpen) / this.#ways }),
    };
  }
}
