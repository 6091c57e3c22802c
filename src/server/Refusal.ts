import { GridwiseError } from '../index.js';

type Status = 400 | 401 | 403 | 404 | 409 | 413 | 422 | 429 | 503;

/** An answer that is the caller's to act on. Any other error is the server's own, and is not shown. */
export class Refusal extends Error {
  readonly status: Status;
  readonly code: string;
  /** When a limit lets the caller try again. */
  readonly retrySeconds: number | undefined;

  constructor(status: Status, code: string, message: string, retrySeconds?: number) {
    super(message);
    this.status = status;
    this.code = code;
    this.retrySeconds = retrySeconds;
  }
}

/** Runs work on the caller's input, so that what the library refuses of it is their fault. */
export function refusing<Value>(status: Status, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw error instanceof GridwiseError ? new Refusal(status, error.code, error.message) : error;
  }
}
