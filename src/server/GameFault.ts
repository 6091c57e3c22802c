import { GridwiseError } from '../index.js';

/** What went wrong with one game on the server's side. Its message is for the log alone. */
export class GameFault extends Error {
  /** Whether what is stored is at fault, so that trying again will not help. */
  readonly isDamage: boolean;

  constructor(id: string, cause: unknown) {
    super(`game ${id}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
    this.isDamage = cause instanceof GridwiseError;
  }
}
