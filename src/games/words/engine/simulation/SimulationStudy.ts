import { deriveSeed } from '../../../../core/random.js';
import { bagSize } from '../../rules/position.js';
import { byOutlook, factsOf, type SimulatedRating, type WordRating } from '../rating.js';
import { leadOf, rounded, withIncluded, type Brief, type Findings, type Study } from '../study.js';
import type { Workbench } from '../Workbench.js';
import { isLate, type SampleReport, type SampleTask } from './Rollout.js';

interface Option {
  readonly rating: WordRating;
  /** Its chance to win before any sample, give or take the same for all. */
  readonly prior: number;
  /** By sample. Every option meets the same draws in the same sample. */
  readonly wins: number[];
  readonly spreads: number[];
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
 * How many moves are considered, and by how many points static equity usually misjudges one against
 * another. Near the end it knows less.
 */
const EARLY = { candidates: 30, doubt: 6 };
const LATE = { candidates: 60, doubt: 16 };
const MOST_CANDIDATES = 200;
const RIVALS_A_ROUND = 3;
/** A rival is sampled while it could, by so many standard errors, gain more than `TOLERANCE`. */
const OPTIMISM = 2;
const TOLERANCE = 0.001;
/** A task has fewer samples where they are dear, so that a round does not run far past the budget. */
const A_TASK = { samples: 32, nodes: 16_000, leastNodes: 2000, firstLateSamples: 2 };
/** A move that is listed has at least so many samples, and the one that must be rated more. */
const LISTED_SAMPLES = 64;
const INCLUDED_SAMPLES = 512;
const Z_95 = 1.96;
/** The worth of a point of spread as a chance to win. It tells moves apart where the game is decided. */
const POINT_WORTH = 0.0001;
/** Where the scores are unknown, a sample counts by its spread alone, at this rate. */
const EVEN_SLOPE = 0.003;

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
  #samplesATask: number;
  /** What a point adds to the chance to win here, by the table. */
  readonly #slope: number;
  /** In points, how far static equity usually is from the truth about two moves. */
  readonly #doubt: number;
  /** A prior on the variance: as if one sample had differed by this much. So a few equal ones prove nothing. */
  readonly #surprise: number;

  constructor({ ruleset, winTable, ranker }: Workbench, brief: Brief) {
    const { view, top, rival, admits } = brief;
    const endings = ranker.endingsOf(view);
    const late = isLate(ruleset, view);
    const { candidates, doubt } = late ? LATE : EARLY;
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
    this.#options = open.map((rating) => {
      const prior = endings.mayDecide ? endings.chanceAfter(rating) : rating.equity * this.#slope;
      return { rating, prior, wins: [], spreads: [] };
    });
    this.#included = this.#options.find(({ rating }) => rating.text === brief.included?.text);
    this.#leader = this.#options.at(0);
    this.#samplesATask = late ? A_TASK.firstLateSamples : A_TASK.samples;
    this.#doubt = doubt;
    this.#surprise = 80 * (this.#slope + POINT_WORTH);
  }

  *rounds(): Generator<SampleTask[], void, readonly SampleReport[]> {
    const { view, nodes, top, samples = LISTED_SAMPLES } = this.#brief;
    const seed = deriveSeed(this.#brief.seed, 'simulation') | 0;
    for (let leader = this.#leader, taken = 0; leader; leader = this.#leader) {
      const gaps = this.#gaps();
      const isShort = (option: Option): boolean =>
        option.wins.length < Math.max(samples, option === this.#included ? INCLUDED_SAMPLES : 0);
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
        length + step * Math.min(8, 1 + Math.floor(length / (8 * A_TASK.samples)));
      const targets = new Map(chosen.map((option) => [option, targetOf(option)]));
      targets.set(leader, Math.max(...targets.values()));
      const owners: Option[] = [];
      const tasks: SampleTask[] = [];
      for (const [option, target] of targets) {
        const { move, score } = option.rating;
        for (let first = option.wins.length; first < target; first += step) {
          owners.push(option);
          tasks.push({ kind: 'samples', view, move, score, seed, first, count: step });
        }
      }
      (yield tasks).forEach(({ wins, spreads, nodes: spent }, index) => {
        owners[index].wins.push(
          ...(view.scoresUnknown ? spreads.map((each) => each * EVEN_SLOPE) : wins),
        );
        owners[index].spreads.push(...spreads);
        this.nodes += spent;
      });
      taken += step * tasks.length;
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

  #simulated(): SimulatedRating[] {
    const { wins = [], spreads = [] } = this.#leader ?? {};
    const own = meanOf(wins.length, (index) => wins[index]);
    const spread = meanOf(wins.length, (index) => spreads[index]).mean;
    const variance = (own.squares + this.#surprise ** 2) / wins.length ** 2;
    return this.#gaps()
      .filter(({ option }) => option.wins.length > 0)
      .map((gap) => ({
        method: 'simulation',
        ...factsOf(gap.option.rating),
        exact: false,
        ...(!this.#brief.view.scoresUnknown && {
          win: rounded(Math.max(0, Math.min(1, own.mean + gap.win)), 3),
          margin: rounded(Z_95 * Math.sqrt(variance + gap.error ** 2), 3),
        }),
        spread: rounded(spread + gap.spread, 1),
        exactSpread: false,
        samples: gap.option.wins.length,
      }));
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
    const count = Math.min(option.wins.length, leader.wins.length);
    const win = meanOf(count, (index) => option.wins[index] - leader.wins[index]);
    const spread = meanOf(count, (index) => option.spreads[index] - leader.spreads[index]);
    const expected = option.rating.equity - leader.rating.equity;
    const doubt = (this.#doubt * (this.#slope + POINT_WORTH)) ** 2;
    const noise =
      (win.squares + this.#surprise ** 2 + POINT_WORTH ** 2 * spread.squares) / count ** 2;
    const trust = count > 0 ? doubt / (doubt + noise) : 0;
    const gap = {
      win: trust * win.mean + (1 - trust) * (option.prior - leader.prior),
      spread: trust * spread.mean + (1 - trust) * expected,
      error: Math.sqrt((1 - trust) * doubt),
    };
    return { option, ...gap, promise: gap.win + POINT_WORTH * gap.spread + OPTIMISM * gap.error };
  }
}
