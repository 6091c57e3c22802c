import { checkOptions } from '../input/options.js';
import type { AnalysisOptions, Budget } from './engine.js';
import { GridwiseError } from '../input/errors.js';
import { checkSeed } from './random.js';
import { isIntegerIn } from './squares.js';

export const USUAL_MEGABYTES = 256;

export const SECONDS_BETWEEN_REPORTS = 0.1;

export function checkBudget(budget: Budget): void {
  for (const limit of ['seconds', 'nodes', 'megabytes'] as const) {
    const value: unknown = budget[limit];
    if (value === undefined || (typeof value === 'number' && value >= 0)) continue;
    throw new GridwiseError('bad-budget', `${limit} must be a number, 0 or more`);
  }
}

export function checkTop(top: number): number {
  if (top === Infinity || isIntegerIn(top, 0, Infinity)) return top;
  throw new GridwiseError('bad-count', 'top must be a whole number, 0 or more');
}

export function checkAnalysisOptions<Move>(options: AnalysisOptions<Move>): void {
  checkOptions(options, [
    'seconds',
    'nodes',
    'megabytes',
    'signal',
    'top',
    'include',
    'seed',
    'samples',
    'infer',
  ]);
  checkBudget(options);
  if (!isIntegerIn(options.samples ?? 1, 1, Infinity))
    throw new GridwiseError('bad-count', 'samples must be a whole number, 1 or more');
  checkTop(options.top ?? 1);
  checkSeed(options.seed ?? 0);
}
