import {
  checkAnalysisOptions,
  SECONDS_BETWEEN_REPORTS,
  USUAL_MEGABYTES,
} from '../../../core/budget.js';
import type { Analysis, AnalysisOptions } from '../../../core/engine.js';
import { MEGABYTE } from '../../../input/limits.js';
import { bagSize, type WordMove, type WordPosition } from '../rules/position.js';
import { EndgameStudy } from './endgame/EndgameStudy.js';
import { LastTilesStudy } from './endgame/LastTilesStudy.js';
import { tryDraws, type DrawReport, type DrawTask } from './endgame/pre-endgame.js';
import { PreEndgameStudy } from './endgame/PreEndgameStudy.js';
import { clueIn, infer, resample, type InferenceReport, type InferenceTask } from './inference.js';
import { methodFor, type Method } from './method.js';
import type { WordRating } from './rating.js';
import { takeSamples, type SampleReport, type SampleTask } from './simulation/Rollout.js';
import { SimulationStudy } from './simulation/SimulationStudy.js';
import type { Brief, Findings, Study } from './study.js';
import type { Work } from '../../../core/work.js';
import { NODES_A_SEARCH, type Workbench } from './Workbench.js';
import type { Loan } from './Workshop.js';

export type Task = DrawTask | SampleTask | InferenceTask;
export type Report = DrawReport | SampleReport | InferenceReport;

/** The options of `advise` that make a hint, wherever it is asked for: about a third of a second. */
export const HINT = { top: 3, nodes: 100_000 } as const;

/** For a search with more than one tile in the bag that is given no budget: about one second, and six. */
const USUAL_NODES = { simulation: 300_000, lastTiles: 2_000_000 };

/** The share of a budget that inference gets, the most racks that it tries, and how many leaves are dealt from. */
const INFERENCE = { share: 0.12, racks: 3000, leaves: 1024 };

/** A search that has found nothing when its time is up gets this much more. */
const GRACE_SECONDS = 0.15;

/** With the last tiles in the bag, each thread has a table, and one's size must not depend on their number. */
export const TABLES_AT_ONCE = 8;

/** How many moves a report lists before the search has found anything. */
const MOST_BY_EQUITY = 200;

function studyFor(method: Method, bench: Workbench, brief: Brief): Study<Task, Report> | undefined {
  if (method === 'equity') return undefined;
  if (method === 'endgame') return new EndgameStudy(bench, brief);
  if (method === 'simulation') return new SimulationStudy(bench, brief);
  return new (bagSize(brief.view) === 1 ? PreEndgameStudy : LastTilesStudy)(bench, brief);
}

export function runTask(bench: Workbench, task: Task): Work<Report> {
  if (task.kind === 'inference') return infer(bench, task);
  return task.kind === 'draws' ? tryDraws(bench, task) : takeSamples(bench, task);
}

/** A study with its clock. Its driver runs the tasks, here or on other threads. */
export class LookAhead {
  readonly method: Method;
  /** Whether it begins with a simulation, which has no answer at once. */
  readonly simulates: boolean;
  /** A signal that comes when it is time for the next report. */
  readonly nextReport: { readonly aborted: boolean };
  readonly #bench: Workbench;
  readonly #brief: Brief;
  /** Where there is inference, it is made after that. */
  #study: Study<Task, Report> | undefined;
  #inferenceNodes = 0;
  /** Found before the study begins, since that holds the board from then on. */
  readonly #byEquity: Findings;
  readonly #options: AnalysisOptions<WordMove>;
  readonly #startedAt = performance.now();
  #reportedAt = 0;

  constructor(
    { bench, admits, admitsReply }: Pick<Loan, 'bench' | 'admits' | 'admitsReply'>,
    view: WordPosition,
    options: AnalysisOptions<WordMove>,
    { rival, share }: Pick<Brief, 'rival' | 'share'> = {},
  ) {
    checkAnalysisOptions(options);
    const { top = 1, seed = 0, include, seconds, megabytes = USUAL_MEGABYTES } = options;
    const method = (this.method = methodFor(bench.ruleset, view));
    this.simulates = method !== 'equity' && bagSize(view) > 1;
    const usual = USUAL_NODES[method === 'simulation' ? method : 'lastTiles'];
    const isDue = (): boolean => this.isDue;
    this.nextReport = {
      get aborted(): boolean {
        return isDue();
      },
    };
    this.#bench = bench;
    this.#options = options;
    const brief: Brief = (this.#brief = {
      view,
      top: Math.max(1, top),
      seed,
      samples: options.samples,
      nodes: options.nodes ?? (this.simulates && seconds === undefined ? usual : Infinity),
      bytes: (megabytes * MEGABYTE) / (method === 'endgame' ? 1 : TABLES_AT_ONCE),
      included: include === undefined ? undefined : bench.ranker.rateChecked(view, include),
      rival,
      share,
      admits,
      admitsReply,
    });
    const count = method === 'equity' ? top : Math.min(top, MOST_BY_EQUITY);
    const ratings = rival ? [rival] : bench.ranker.best(view, count, admits);
    this.#byEquity = { ratings, included: brief.included, exact: false };
    const infers = options.infer && method === 'simulation' && clueIn(bench.ruleset, view);
    if (!infers) this.#study = studyFor(method, bench, brief);
  }

  get seconds(): number {
    return (performance.now() - this.#startedAt) / 1000;
  }

  /** Whether its time is up, or its signal has come. So it is a signal itself. */
  get aborted(): boolean {
    const { seconds = Infinity, signal } = this.#options;
    return (
      signal?.aborted === true || this.seconds >= seconds + (this.#study?.nodes ? 0 : GRACE_SECONDS)
    );
  }

  /** Whether it is time for the next report. */
  get isDue(): boolean {
    return this.seconds - this.#reportedAt >= SECONDS_BETWEEN_REPORTS;
  }

  *rounds(): ReturnType<Study<Task, Report>['rounds']> {
    if (!this.#study && this.method === 'simulation') {
      const { view, seed, nodes } = this.#brief;
      const racks = Math.ceil(
        Math.min(INFERENCE.racks, 1 + (INFERENCE.share * nodes) / NODES_A_SEARCH),
      );
      const [report] = yield [{ kind: 'inference', view, seed, racks }];
      const { guesses, nodes: spent } = report as InferenceReport;
      const leaves = resample(guesses, INFERENCE.leaves, seed);
      this.#inferenceNodes = spent;
      this.#study = new SimulationStudy(this.#bench, {
        ...this.#brief,
        nodes: nodes - spent,
        leaves,
      });
    }
    if (this.#study) yield* this.#study.rounds();
  }

  /** Until the study has something to say, the moves go by equity. */
  report(): Analysis<WordRating> {
    const findings = this.#study?.findings();
    const { ratings, ...rest } = findings ?? this.#byEquity;
    const listed = ratings.slice(0, this.#options.top ?? 1);
    const seconds = (this.#reportedAt = this.seconds);
    const method = findings ? this.method : 'equity';
    const nodes = this.#inferenceNodes + (this.#study?.nodes ?? 0);
    return { method, ratings: listed, ...rest, nodes, seconds };
  }

  /** Runs every task on this thread, until the study ends or must stop. */
  *work(): Work<void> {
    const bench = this.#bench;
    const rounds = this.rounds();
    function* everything(): Work<void> {
      for (let round = rounds.next(); !round.done;) {
        const reports = [];
        for (const task of round.value ?? []) reports.push(yield* runTask(bench, task));
        round = rounds.next(reports);
        if (!round.done) yield;
      }
    }
    for (const steps = everything(); !this.aborted && !steps.next().done;) yield;
  }
}

export function* analyzeHere(lookAhead: LookAhead): Generator<Analysis<WordRating>> {
  // A first simulation must build a table. Equity has an answer meanwhile.
  if (lookAhead.simulates) yield lookAhead.report();
  for (const steps = lookAhead.work(); !steps.next().done;)
    if (lookAhead.isDue) yield lookAhead.report();
  yield lookAhead.report();
}

/** The last report of `analyzeHere`, and none before it. */
export function* conclude(lookAhead: LookAhead): Work<Analysis<WordRating>> {
  yield* lookAhead.work();
  return lookAhead.report();
}
