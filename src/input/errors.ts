/** What a refusal says beside its squares, for a program that words it its own way. */
export interface ViolationFacts {
  /** The seat that the message names. */
  readonly seat?: number;
  readonly letter?: string;
  /** Where a letter is barred. */
  readonly group?: 'row' | 'column' | 'region';
  /** The tiles that the rack lacks. */
  readonly tiles?: readonly string[];
  /** The words that the list lacks. */
  readonly words?: readonly string[];
}

/** Why a move is refused. */
export interface Violation {
  /** Stable across releases: branch on this, not on the message. */
  readonly code: string;
  readonly message: string;
  /** The squares at fault, in notation. */
  readonly squares: readonly string[];
  readonly facts?: ViolationFacts;
}

/** Bad input: an illegal move, or text that cannot be read. */
export class GridwiseError extends Error implements Violation {
  override readonly name: string = 'GridwiseError';
  readonly code: string;
  readonly squares: readonly string[];
  readonly facts?: ViolationFacts;
  /** In a file, the line at fault, from 1. The message names it too. */
  readonly line: number | undefined;

  constructor(
    code: string,
    message: string,
    place: {
      readonly line?: number;
      readonly squares?: readonly string[];
      readonly facts?: ViolationFacts;
    } = {},
  ) {
    super(place.line === undefined ? message : `line ${place.line}: ${message}`);
    this.code = code;
    this.squares = place.squares ?? [];
    this.facts = place.facts;
    this.line = place.line;
  }
}
