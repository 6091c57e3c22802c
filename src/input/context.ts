import { GridwiseError } from './errors.js';

function withContext(context: string | number, error: unknown): unknown {
  if (!(error instanceof GridwiseError)) return error;
  const { code, message, squares, facts, line } = error;
  if (typeof context === 'number') {
    return line === undefined
      ? new GridwiseError(code, message, { line: context, squares, facts })
      : error;
  }
  // A copy, because one error may be met again for each item of a batch.
  return Object.assign(new GridwiseError(code, `${context}: ${message}`, { squares, facts }), {
    line,
  });
}

/** Runs `read`, which may be async. Bad input is reported with `context` before it, or as a fault of that line. */
export function inContext<Result>(context: string | number, read: () => Result): Result {
  const rethrow = (error: unknown): never => {
    throw withContext(context, error);
  };
  try {
    const result = read();
    return result instanceof Promise ? (result.catch(rethrow) as Result) : result;
  } catch (error) {
    return rethrow(error);
  }
}
