/** Why a move is refused. */
export interface Violation {
  /** Stable across releases: branch on this, not on the message. */
  readonly code: string;
  readonly message: string;
  /** The squares at fault, in notation. */
  readonly squares: readonly string[];
}

/** Bad input: an illegal move, or text that cannot be read. */
export class GridwiseError extends Error implements Violation {
  override readonly name: string = 'GridwiseError';
  readonly code: string;
  readonly squares: readonly string[];
  /** In a file, the line at fault, from 1. The message names it too. */
  readonly line: number | undefined;

  constructor(
    code: string,
    message: string,
    place: { readonly line?: number; readonly squares?: readonly string[] } = {},
  ) {
    super(place.line === undefined ? message : `line ${place.line}: ${message}`);
    this.code = code;
    this.squares = place.squares ?? [];
    this.line = place.line;
  }
}
