import { GridwiseError } from '../../src/input/errors.js';

/** The coded error that `action` throws. Anything else fails the test. */
export function faultOf(action: () => unknown): GridwiseError {
  try {
    action();
  } catch (error) {
    if (error instanceof GridwiseError) return error;
    throw error;
  }
  throw new Error('expected a GridwiseError, but nothing was thrown');
}
