/** Work that pauses now and then, so that its caller can look at the time, or stop it. */
export type Work<Result> = Generator<undefined, Result, unknown>;

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
