/** The longest delay that a timer takes. */
const LONGEST_WAIT = 2 ** 31 - 1;

/** Measures the time between its readings. */
export class Stopwatch {
  #since = performance.now();

  /** The seconds since the last lap. */
  lap(): number {
    const then = this.#since;
    this.#since = performance.now();
    return (this.#since - then) / 1000;
  }
}

export const TIME_UP = Symbol('time is up');

/** The answer, unless so many seconds go by first. */
export async function withinTime<Answer>(
  seconds: number | undefined,
  answer: Promise<Answer>,
): Promise<Answer | typeof TIME_UP> {
  const wait = 1000 * (seconds ?? Infinity);
  if (wait >= LONGEST_WAIT / 2) return answer;
  let timer;
  // A little late, since a timer may fire early.
  const flag = new Promise<typeof TIME_UP>(
    (resolve) => (timer = setTimeout(resolve, wait + 20, TIME_UP)),
  );
  try {
    return await Promise.race([answer, flag]);
  } finally {
    clearTimeout(timer);
  }
}
