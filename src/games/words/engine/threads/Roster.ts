import type { Budget } from '../../../../core/engine.js';
import { answerOf, workerFailed } from '../../../../core/waiting.js';
import { GridwiseError } from '../../../../input/errors.js';
import type { Request, Slice, WordHelper } from './slices.js';

interface Post {
  readonly helper: WordHelper;
  jobs: number;
  hasAnswered: boolean;
}

/** In seconds. Before its first answer, a helper may have a large word list to fetch and compile. */
const PATIENCE = { first: 120, later: 15 };

/** Counted over all rosters, since two teams may share a helper. */
let lastId = 0;

/** Gives each job to the helper that has the fewest. */
export class Roster<Job> {
  readonly #posts: Post[];

  constructor(helpers: readonly WordHelper[]) {
    this.#posts = helpers.map((helper) => ({ helper, jobs: 0, hasAnswered: false }));
  }

  get size(): number {
    return this.#posts.length;
  }

  /** The job goes on while its slices are asked for. At the signal they end, with no wait for the helper. */
  async *slices(job: Job, signal: Budget['signal']): AsyncGenerator<Slice> {
    const id = ++lastId;
    const post = this.#posts.reduce((a, b) => (b.jobs < a.jobs ? b : a));
    const isStopped = (): boolean => signal?.aborted ?? false;
    const ask = async (request: Request<Job>): Promise<Slice> =>
      (await post.helper(request)) as Slice;
    let asked: Promise<Slice> | undefined;
    let slice: Slice | undefined;
    post.jobs++;
    try {
      while (!slice?.done && !isStopped()) {
        asked = ask(asked ? { id } : { id, job });
        slice = await answerOf(asked, {
          signal,
          patience: PATIENCE[post.hasAnswered ? 'later' : 'first'],
        });
        if (!slice) return;
        post.hasAnswered = true;
        yield slice;
      }
    } catch (error) {
      // A helper that is closed along with the signal fails, and that is no fault.
      if (isStopped()) return;
      throw error instanceof GridwiseError
        ? error
        : workerFailed(error instanceof Error ? error.message : String(error));
    } finally {
      post.jobs--;
      asked
        ?.then(({ done }) => (done ? undefined : ask({ id, drop: true })))
        .catch(() => undefined);
    }
  }

  /** The job's result, or `undefined` if it was stopped. */
  async run<Result>(job: Job, signal: Budget['signal']): Promise<Result | undefined> {
    for await (const { done, value } of this.slices(job, signal)) if (done) return value as Result;
    return undefined;
  }
}
