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

/** The answer, or an empty line once so many seconds have gone by. */
export async function withinTime(
  seconds: number | undefined,
  answer: Promise<string | undefined>,
): Promise<string | undefined> {
  const wait = 1000 * (seconds ?? Infinity);
  if (wait >= LONGEST_WAIT / 2) return answer;
  let timer;
  // A little late, since a timer may fire early.
  const flag = new Promise<string>((resolve) => (timer = setTimeout(resolve, wait + 20, '')));
  try {
    return await Promise.race([answer, flag]);
  } finally {
    clearTimeout(timer);
  }
}
