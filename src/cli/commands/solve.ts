import { solveSmall, type SmallSolveOptions } from '../small/solve.js';

export async function run(
  id: string,
  words: readonly string[],
  options: SmallSolveOptions,
): Promise<void> {
  // Unquoted, a position arrives as several arguments.
  await solveSmall(id, words.length > 0 ? words.join(' ') : undefined, options);
}
