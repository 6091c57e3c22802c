// A word team whose helpers are Node's worker threads.
import { setImmediate } from 'node:timers/promises';
import { checkAnalysisOptions } from '../core/budget.js';
import type { Analysis, AnalysisOptions } from '../core/engine.js';
import { ReviewPlan, type RecordReview, type ReviewOptions } from '../games/words/coach/review.js';
import { methodFor } from '../games/words/engine/method.js';
import type { WordRating } from '../games/words/engine/rating.js';
import type { WordRecord } from '../games/words/formats/read-record.js';
import type { WordEngineOptions } from '../games/words/front/word-engine.js';
import { wordHelper } from '../games/words/front/word-helper.js';
import { wordTeam, type WordTeam } from '../games/words/front/word-team.js';
import type { WordGame } from '../games/words/game.js';
import type { WordMove, WordPosition } from '../games/words/rules/position.js';
import { checkOptions } from '../input/options.js';
import { shareGame } from './shared-game.js';
import { Thread } from './Thread.js';
import { checkThreads } from './threads.js';

export interface ParallelEngineOptions extends Pick<
  WordEngineOptions,
  'leaves' | 'vocabulary' | 'knows'
> {
  /** One per core by default. */
  readonly threads?: number;
}

export interface ParallelEngine {
  /** As a word engine's `analyze`, with the same answer for the same seed and node budget. */
  analyze(
    view: WordPosition,
    options?: AnalysisOptions<WordMove>,
  ): AsyncIterable<Analysis<WordRating>>;
  /** Stops any analysis, and ends its threads. A later analysis starts them again. */
  close(): Promise<void>;
}

interface Hired {
  readonly team: WordTeam;
  readonly threads: readonly Thread[];
  isClosed: boolean;
}

/** About as long as threads take to start. */
const NODES_BEFORE_THREADS = 60_000;

/** A single thread is the caller's own. It lets other events in between two slices of work. */
function hire(game: WordGame, count: number, options: Omit<WordEngineOptions, 'effort'>): Hired {
  const own = { leaves: options.leaves, vocabulary: options.vocabulary };
  if (count === 1) {
    const helper = wordHelper(game, own);
    const here = async (request: unknown): Promise<unknown> => helper(await setImmediate(request));
    return { team: wordTeam(game, [here], options), threads: [], isClosed: false };
  }
  const role = { kind: 'helper', game: shareGame(game), options: own } as const;
  const threads = Array.from({ length: count }, () => new Thread(role));
  const helpers = threads.map(
    (thread) => (request: unknown) => (hired.isClosed ? { done: true } : thread.ask(request)),
  );
  const hired: Hired = { team: wordTeam(game, helpers, options), threads, isClosed: false };
  return hired;
}

async function dismiss(hired: Hired): Promise<void> {
  hired.isClosed = true;
  await Promise.all(hired.threads.map((thread) => thread.close()));
}

/** Looks ahead in a word game on worker threads. */
export function parallelEngine(
  game: WordGame,
  options: ParallelEngineOptions = {},
): ParallelEngine {
  const { threads, ...own } = checkOptions(options, ['leaves', 'vocabulary', 'knows', 'threads']);
  const count = checkThreads(threads);
  /** By their number of threads. */
  const teams = new Map([[1, hire(game, 1, own)]]);
  function teamOf(size: number): Hired {
    const hired = teams.get(size) ?? hire(game, size, own);
    teams.set(size, hired);
    return hired;
  }
  function analyzeWith(
    size: number,
    view: WordPosition,
    analysis: AnalysisOptions<WordMove>,
  ): AsyncIterable<Analysis<WordRating>> {
    const hired = teamOf(size);
    const signal = {
      get aborted(): boolean {
        return hired.isClosed || analysis.signal?.aborted === true;
      },
    };
    return hired.team.analyze(view, { ...analysis, signal });
  }
  return {
    async *analyze(view, analysis = {}) {
      checkAnalysisOptions(analysis);
      // An endgame with a budget in nodes is one search, and most others are over before a thread could start.
      const isEndgame = methodFor(game.ruleset, view) === 'endgame';
      if (!isEndgame || count === 1 || (analysis.nodes ?? Infinity) < Infinity) {
        yield* analyzeWith(isEndgame ? 1 : count, view, analysis);
        return;
      }
      const { seconds = Infinity, signal } = analysis;
      const here = teamOf(1);
      let last;
      for await (last of analyzeWith(1, view, { ...analysis, nodes: NODES_BEFORE_THREADS }))
        yield last;
      const spent = last?.seconds ?? 0;
      if (last?.exact || signal?.aborted || here.isClosed || spent >= seconds) return;
      for await (const report of analyzeWith(count, view, {
        ...analysis,
        seconds: seconds - spent,
      })) {
        // The threads begin anew, and have nothing better to say until they have caught up.
        const newest =
          report.exact || report.nodes > count * NODES_BEFORE_THREADS || !last ? report : last;
        yield { ...newest, seconds: spent + report.seconds };
      }
    },
    async close() {
      const all = [...teams.values()];
      teams.clear();
      await Promise.all(all.map(dismiss));
    },
  };
}

export interface ReviewPool {
  /** As `reviewRecord`. Reviews may overlap. */
  review(record: WordRecord, options: ReviewOptions): Promise<RecordReview>;
  /** Ends its threads. */
  close(): Promise<void>;
}

/** Reviews one record after another on the same worker threads, by default one per core, while the rules and words stay the same. */
export function reviewPool(options: { readonly threads?: number } = {}): ReviewPool {
  const count = checkThreads(checkOptions(options, ['threads']).threads);
  const teams: { key: unknown[]; hired: Hired; users: number }[] = [];
  const dismissIdle = (): Promise<unknown> =>
    Promise.all(
      teams
        .filter(({ users }) => users === 0)
        .map((idle) => dismiss(teams.splice(teams.indexOf(idle), 1)[0].hired)),
    );
  return {
    async review(record, reviewing) {
      const plan = new ReviewPlan(record, reviewing);
      if (plan.questions.length === 0) return plan.finish([]);
      const { lexicon, leaves, vocabulary, allowOffensive, ...rest } = reviewing;
      const { game } = plan;
      const key = [
        JSON.stringify(game.ruleset),
        game.seats,
        lexicon,
        leaves,
        vocabulary,
        allowOffensive,
      ];
      let team = teams.find((each) => each.key.every((part, index) => part === key[index]));
      const dismissed = team ? undefined : dismissIdle();
      // With more than two seats nothing looks ahead, so there is no work to share.
      if (!team)
        teams.push(
          (team = {
            key,
            hired: hire(game, game.seats === 2 ? count : 1, { leaves, vocabulary, allowOffensive }),
            users: 0,
          }),
        );
      team.users++;
      try {
        await dismissed;
        return await team.hired.team.review(record, rest);
      } finally {
        team.users--;
      }
    },
    async close() {
      await Promise.all(teams.splice(0).map(({ hired }) => dismiss(hired)));
    },
  };
}

/** `reviewRecord`, with the turns shared out among worker threads: by default, one per core. */
export async function parallelReview(
  record: WordRecord,
  { threads, ...options }: ReviewOptions & { readonly threads?: number },
): Promise<RecordReview> {
  const pool = reviewPool({ threads });
  try {
    return await pool.review(record, options);
  } finally {
    await pool.close();
  }
}
