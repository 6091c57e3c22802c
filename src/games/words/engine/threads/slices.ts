// A browser's worker hears nothing while it works, and shares no memory to be stopped through. So a
// helper works in short slices, and only when it is asked for the next.
import { workerFailed } from '../../../../core/waiting.js';
import type { Work } from '../../../../core/work.js';

/**
 * Does a share of a team's work. What it takes and gives is plain data, to be passed between
 * threads as it is. Its form is private to one release.
 */
export type WordHelper = (request: unknown) => unknown;

/** With a job it begins that. Without one it goes on with the job of that id, or drops it. */
export interface Request<Job> {
  readonly id: number;
  readonly job?: Job;
  readonly drop?: boolean;
}

/** Until it is done, the value is what has been found so far, if there is news. */
export type Slice = IteratorResult<unknown, unknown>;

export interface Running {
  readonly work: Work<unknown>;
  readonly news?: () => unknown;
  readonly release: () => void;
}

const SLICE_MILLISECONDS = 25;

function advance({ work, news }: Running): Slice {
  const deadline = performance.now() + SLICE_MILLISECONDS;
  let step = work.next();
  while (!step.done && performance.now() < deadline) step = work.next();
  return step.done ? step : { done: false, value: news?.() };
}

export function inSlices(begin: (job: never) => Running): WordHelper {
  const running = new Map<number, Running>();
  return (request) => {
    const { id, job, drop } = request as Request<object>;
    const current = job ? begin(job as never) : running.get(id);
    // A thread that died between two slices has been replaced by one that never had the job.
    if (!current && !drop) throw workerFailed('it was started again in the middle of its work');
    running.delete(id);
    const slice: Slice = current && !drop ? advance(current) : { done: true, value: undefined };
    if (current && !slice.done) running.set(id, current);
    else current?.release();
    return slice;
  };
}
