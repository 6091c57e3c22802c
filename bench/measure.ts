export function millisecondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function percentile(values: readonly number[], rank: number): number {
  return [...values].sort((a, b) => a - b)[Math.ceil((values.length * rank) / 100) - 1];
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

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Half the 95% interval of the mean. */
export function marginOf(values: readonly number[]): number {
  const centre = mean(values);
  return 1.96 * Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

export async function lastOf<Item>(items: AsyncIterable<Item>): Promise<Item> {
  const all = [];
  for await (const item of items) all.push(item);
  return all[all.length - 1];
}
