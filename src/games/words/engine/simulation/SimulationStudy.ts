import { deriveSeed, shuffled } from '../../../../core/random.js';
import { bagSize } from '../../rules/position.js';
import { bagfuls, emptiesBag, hiddenBeside, MOST_IN_BAG } from '../endgame/draws.js';
import {
  byOutlook,
  factsOf,
  type MeanTurn,
  type SimulatedRating,
  type WordRating,
} from '../rating.js';
import { leadOf, rounded, withIncluded, type Brief, type Findings, type Study } from '../study.js';
import type { Workbench } from '../Workbench.js';
import { isLate, noTurns, type SampleReport, type SampleTask, type TurnSums } from './Rollout.js';

interface Option {
  readonly rating: WordRating;
  /** Its chance to win before any sample, give or take the same for all. */
  readonly prior: number;
  /** By sample. Every option meets the same draws in the same sample. */
  readonly wins: number[];
  readonly spreads: number[];
  readonly turns: readonly TurnSums[];
  unproven: number;
  /** After so many samples it has met every draw that there is, and more would only repeat them. */
  readonly period: number;
}

/** How an option compares with the leader in the samples that they share. */
interface Gap {
  readonly option: Option;
  readonly win: number;
  readonly spread: number;
  /** The standard error of `win`. */
  readonly error: number;
  /** The most that it could plausibly gain on the leader. */
  readonly promise: number;
}

/**
 * How many moves are considered, by how many points static equity usually misjudges one against
 * another, and how many samples a move gets at first. Near the end equity knows less, and samples are dear.
 */
const EARLY = { candidates: 30, doubt: 6, taste: 32 };
const LATE = { candidates: 60, doubt: 16, taste: 4 };
const MOST_CANDIDATES = 200;
const RIVALS_A_ROUND = 3;
/** A rival is sampled while it could, by so many standard errors, gain more than `TOLERANCE`. */
const OPTIMISM = 2;
const TOLERANCE = 0.001;
/** A task has fewer samples where they are dear, so that a round does not run far past the budget. */
const A_TASK = { samples: 32, nodes: 16_000, leastNodes: 2000, firstLateSamples: 2 };
/** A move that is listed has at least so many samples, and the one that must be rated more. */
const LISTED_SAMPLES = 64;
const INCLUDED_SAMPLES = 1536;
/** In points: a prior on how a sample's spread may differ, and how far a mean spread may misjudge the chance to win. */
const SPREAD_SURPRISE = 30;
const BEYOND_SPREAD = 7;
const Z_95 = 1.96;
/** A chance is rounded to this. */
const LEAST_MARGIN = 0.001;
/**
 * What a margin gains for errors that more samples would not cure: the share of unproven endgames that may
 * be wrong, and at an even chance so much for the last tiles being played by equity.
 */
const DOUBT = { unproven: 0.07, byEquity: 0.12 };
/** The worth of a point of spread as a chance to win. It tells moves apart where the game is decided. */
const POINT_WORTH = 0.0001;
/** Where the scores are unknown, a sample counts by its spread alone, at this rate. */
const EVEN_SLOPE = 0.003;

/** There is none where over a twentieth of the samples were in an endgame by then. */
function meanTurn({ count, score, bingos }: TurnSums, samples: number): MeanTurn | undefined {
  if (count < 0.95 * samples) return undefined;
  return { score: rounded(score / count, 1), bingo: rounded(bingos / count, 3) };
}

/** How many samples it can be compared on. */
function reachOf({ wins, period }: Option): number {
  return wins.length === period ? Infinity : wins.length;
}

function meanOf(
  count: number,
  valueAt: (index: number) => number,
): { mean: number; squares: number } {
  let sum = 0;
  let squares = 0;
  for (let index = 0; index < count; index++) {
    const value = valueAt(index);
    sum += value;
    squares += value * value;
  }
  const mean = count > 0 ? sum / count : 0;
  return { mean, squares: Math.max(0, squares - sum * mean) };
}

/**
 * A Monte Carlo best-arm search. Each round samples the leader and the rivals that are likeliest to beat it. So a hopeless move
 * gets few samples or none, and it ends when no rival is likely to be better by enough to matter.
 */
export class SimulationStudy implements Study<SampleTask, SampleReport> {
  nodes = 0;
  readonly #brief: Brief;
  readonly #options: Option[];
  /** The moves that end the game, which need no samples. */
  readonly #endings: WordRating[];
  readonly #included: Option | undefined;
  #leader: Option | undefined;
  /** Tiles for the other rack, which the samples go through in turn. */
  readonly #deals: readonly (readonly string[])[] | undefined;
  #samplesATask: number;
  /** What a point adds to the chance to win here, by the table. */
  readonly #slope: number;
  /** In points, how far static equity usually is from the truth about two moves. */
  readonly #doubt: number;
  /** A prior on the variance: as if one sample had differed by this much. So a few equal ones prove nothing. */
  readonly #surprise: number;
  /** Whether every sample goes on to the end of the game. */
  readonly #isPlayedOut: boolean;
  readonly #taste: number;

  constructor({ ruleset, winTable, ranker }: Workbench, brief: Brief) {
    const { view, top, rival, admits } = brief;
    const endings = ranker.endingsOf(view);
    const late = isLate(ruleset, view);
    const { candidates, doubt, taste } = late ? LATE : EARLY;
    const best = rival
      ? [rival]
      : ranker.best(view, Math.min(MOST_CANDIDATES, Math.max(top, candidates)), admits);
    const idle = rival || !endings.isNear ? [] : ranker.withoutPlaying(view);
    const isEnding = ({ method }: WordRating): boolean => method === 'ending';
    const unlisted = idle.filter(
      (each) => isEnding(each) && !best.some(({ text }) => text === each.text),
    );
    const moves = withIncluded([...best, ...unlisted], brief);
    this.#brief = brief;
    this.#endings = moves.filter(isEnding);
    const open = moves.filter((rating) => !isEnding(rating));
    const lead = leadOf(view) + (open.at(0)?.equity ?? 0);
    const chanceAt = (more: number): number => winTable.chanceAfterMove(lead + more, bagSize(view));
    this.#slope = view.scoresUnknown ? EVEN_SLOPE : (chanceAt(10) - chanceAt(-10)) / 20;
    const isCounted = bagSize(view) <= MOST_IN_BAG;
    const racks = (isCounted ? bagfuls(view) : []).flatMap((bagful) =>
      Array<string[]>(bagful.copies).fill(hiddenBeside(view, bagful)),
    );
    this.#deals = isCounted ? shuffled(racks, brief.seed) : brief.leaves;
    this.#options = open.map((rating) => {
      const prior = endings.mayDecide ? endings.chanceAfter(rating) : rating.equity * this.#slope;
      const period = isCounted && emptiesBag(view, rating.move) ? racks.length : Infinity;
      return { rating, prior, wins: [], spreads: [], turns: noTurns(), unproven: 0, period };
    });
    this.#included = this.#options.find(({ rating }) => rating.text === brief.included?.text);
    this.#leader = this.#options.at(0);
    this.#samplesATask = late ? A_TASK.firstLateSamples : A_TASK.samples;
    this.#isPlayedOut = bagSize(view) <= ruleset.rackSize;
    this.#doubt = doubt;
    this.#taste = taste;
    this.#surprise = 80 * (this.#slope + POINT_WORTH);
  }

  *rounds(): Generator<SampleTask[], void, readonly SampleReport[]> {
    const { view, nodes, top, samples = LISTED_SAMPLES } = this.#brief;
    const seed = deriveSeed(this.#brief.seed, 'simulation') | 0;
    for (let leader = this.#leader, taken = 0; leader; leader = this.#leader) {
      const gaps = this.#gaps();
      const isShort = (option: Option): boolean =>
        reachOf(option) < Math.max(samples, option === this.#included ? INCLUDED_SAMPLES : 0);
      const due = [
        this.#included ?? leader,
        ...gaps.slice(0, top).map(({ option }) => option),
      ].filter(isShort);
      const rivals = gaps
        .filter(({ option, promise }) => option !== leader && promise > TOLERANCE)
        .sort((a, b) => b.promise - a.promise)
        .slice(0, RIVALS_A_ROUND)
        .map(({ option }) => option);
      const chosen = [...new Set([...due.slice(0, 8), ...rivals])];
      if (chosen.length === 0) return;

      // Rounds grow with the samples, so that a long run has work for many threads.
      const step = this.#samplesATask;
      const targetOf = ({ wins: { length } }: Option): number =>
        length +
        Math.min(
          Math.max(this.#taste, length >> 1),
          step * Math.min(8, 1 + Math.floor(length / (8 * A_TASK.samples))),
        );
      // A rival that has met every draw is in doubt only until the leader has too.
      const targets = new Map(
        chosen.map((option) => [option, targetOf(reachOf(option) < Infinity ? option : leader)]),
      );
      targets.set(leader, Math.max(...targets.values()));
      const owners: Option[] = [];
      const tasks: SampleTask[] = [];
      for (const [option, target] of targets) {
        const { move, score } = option.rating;
        for (
          let first = option.wins.length;
          first < Math.min(target, option.period);
          first += step
        ) {
          const count = Math.min(step, target - first, option.period - first);
          owners.push(option);
          tasks.push({
            kind: 'samples',
            view,
            move,
            score,
            seed,
            first,
            count,
            deals: this.#dealsFor(first, count),
          });
        }
      }
      (yield tasks).forEach(({ wins, spreads, turns, unproven, nodes: spent }, index) => {
        owners[index].wins.push(
          ...(view.scoresUnknown ? spreads.map((each) => each * EVEN_SLOPE) : wins),
        );
        owners[index].spreads.push(...spreads);
        owners[index].unproven += unproven;
        owners[index].turns.forEach((sums, ply) => {
          for (const key of ['count', 'score', 'bingos'] as const) sums[key] += turns[ply][key];
        });
        this.nodes += spent;
        taken += wins.length;
      });
      const room = Math.min(
        A_TASK.nodes,
        Math.max(A_TASK.leastNodes, (nodes - this.nodes) / (RIVALS_A_ROUND + 1)),
      );
      this.#samplesATask = Math.min(A_TASK.samples, Math.ceil((room * taken) / this.nodes));
      this.#leader = this.#gaps().find(({ option }) => option.wins.length > 0)?.option;
      if (this.nodes >= nodes) return;
    }
  }

  findings(): Findings | undefined {
    if (this.#leader?.wins.length === 0) return undefined;
    const ratings = [...this.#simulated(), ...this.#endings].sort(byOutlook);
    const { included, rival } = this.#brief;
    return {
      ratings,
      included: ratings.find(({ text }) => text === included?.text),
      exact: !this.#leader && !rival,
    };
  }

  #dealsFor(first: number, count: number): SampleTask['deals'] {
    const deals = this.#deals;
    return (
      deals && Array.from({ length: count }, (_, index) => deals[(first + index) % deals.length])
    );
  }

  #marginOf({ rating, wins, unproven }: Option, win: number, variance: number): number {
    const { view } = this.#brief;
    const leavesLastTiles = this.#isPlayedOut && !emptiesBag(view, rating.move);
    const byEquity = leavesLastTiles ? DOUBT.byEquity * 2 * Math.sqrt(win * (1 - win)) : 0;
    const wrong = DOUBT.unproven * unproven;
    return Math.hypot(
      Z_95 * Math.sqrt(variance),
      (wrong + Z_95 * Math.sqrt(wrong)) / wins.length,
      byEquity,
    );
  }

  #simulated(): SimulatedRating[] {
    const { wins = [], spreads = [], period = 1 } = this.#leader ?? {};
    const own = meanOf(wins.length, (index) => wins[index]);
    const spread = meanOf(wins.length, (index) => spreads[index]).mean;
    const variance =
      ((own.squares + this.#surprise ** 2) / wins.length ** 2) * (1 - wins.length / period);
    return this.#gaps()
      .filter(({ option }) => option.wins.length > 0)
      .map(({ option, ...gap }) => {
        const count = option.wins.length;
        const isWhole = count === option.period;
        const [reply, next] = option.turns.map((sums) => meanTurn(sums, count));
        const meanIn = (values: readonly number[]): number =>
          meanOf(count, (index) => values[index]).mean;
        const win = isWhole ? meanIn(option.wins) : Math.max(0, Math.min(1, own.mean + gap.win));
        const margin = this.#marginOf(option, win, isWhole ? 0 : variance + gap.error ** 2);
        return {
          method: 'simulation',
          ...factsOf(option.rating),
          exact: false,
          ...(!this.#brief.view.scoresUnknown && {
            win: rounded(win, 3),
            margin: Math.max(LEAST_MARGIN, rounded(margin, 3)),
          }),
          spread: rounded(isWhole ? meanIn(option.spreads) : spread + gap.spread, 1),
          exactSpread: false,
          samples: count,
          ...(reply && { reply }),
          ...(next && { next }),
        };
      });
  }

  /** Best first. */
  #gaps(): Gap[] {
    const worthOf = ({ win, spread }: Gap): number => win + POINT_WORTH * spread;
    return this.#options
      .map((option) => this.#gapOf(option))
      .sort((a, b) => worthOf(b) - worthOf(a));
  }

  /** A few samples say little, so the gap is shrunk towards what static equity expects, less as they come. */
  #gapOf(option: Option): Gap {
    const leader = this.#leader;
    if (!leader || option === leader) return { option, win: 0, spread: 0, error: 0, promise: 0 };
    const period = Math.max(option.period, leader.period);
    const count = Math.min(reachOf(option), reachOf(leader), period);
    const [win, spread] = (['wins', 'spreads'] as const).map((key) => {
      const [own, leaders] = [option[key], leader[key]];
      return meanOf(count, (index) => own[index % own.length] - leaders[index % leaders.length]);
    });
    const unseen = 1 - count / period;
    const expected = option.rating.equity - leader.rating.equity;
    const scale = this.#slope + POINT_WORTH;
    let prior = option.prior - leader.prior;
    let doubt = (this.#doubt * scale) ** 2;
    if (this.#isPlayedOut && count > 0) {
      // A game that is played out is only won or lost, so at first its spread says more.
      const noise = ((spread.squares + SPREAD_SURPRISE ** 2) / count ** 2) * unseen;
      const trust = this.#doubt ** 2 / (this.#doubt ** 2 + noise);
      prior += trust * (spread.mean - expected) * this.#slope;
      doubt = (1 - trust) * doubt + (BEYOND_SPREAD * scale) ** 2;
    }
    const squares = win.squares + this.#surprise ** 2 + POINT_WORTH ** 2 * spread.squares;
    const trust = count > 0 ? doubt / (doubt + (squares / count ** 2) * unseen) : 0;
    const gap = {
      win: trust * win.mean + (1 - trust) * prior,
      spread: trust * spread.mean + (1 - trust) * expected,
      error: Math.sqrt((1 - trust) * doubt),
    };
    return { option, ...gap, promise: gap.win + POINT_WORTH * gap.spread + OPTIMISM * gap.error };
  }
}
