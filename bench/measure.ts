export function millisecondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function percentile(values: readonly number[], percent: number): number {
  return [...values].sort((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

export function medianOf(runs: number, measure: () => number): number {
  return percentile(Array.from({ length: runs }, measure), 50);
}

/** A wrong answer fails the benchmark, however fast it came. */
export function expectSame(what: string, found: unknown, expected: unknown): void {
  if (JSON.stringify(found) === JSON.stringify(expected)) return;
  console.error(`WRONG: ${what} gave ${JSON.stringify(found)}, not ${JSON.stringify(expected)}`);
  process.exitCode = 1;
}
