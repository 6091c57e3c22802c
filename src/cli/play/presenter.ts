import type { Engine, Game, Match, MatchEvent } from '../../index.js';

/** A command that one family of games adds. */
export interface ExtraCommand<Position> {
  readonly usage: string;
  readonly description: string;
  /** Returns what to print. Without it, the line is read as a move. */
  run?(argument: string, view: Position): string[];
}

/** How one family of games looks and is typed in the terminal. */
export interface Presenter<Position, Move> {
  readonly game: Game<Position, Move>;
  readonly engine: Engine<Position, Move>;
  readonly rules: readonly string[];
  readonly moveHelp: string;
  readonly commands: Readonly<Record<string, ExtraCommand<Position>>>;
  /** Whether a seat holds something that the others may not see. */
  readonly hasSecrets: boolean;
  /** Whether the mover has no choice, so that the move is played for them. */
  isForced(view: Position): boolean;
  seatName(seat: number): string;
  /** Shows the match as that seat may see it. */
  draw(match: Match<Position, Move>, viewer: number, names: readonly string[]): string[];
  readMove(text: string, view: Position): Move;
  /** What the mover did, for all to see, such as "x plays B@a1.". */
  announce(event: MatchEvent<Position, Move>, names: readonly string[]): string;
  hint(view: Position): string[] | Promise<string[]>;
  listMoves(view: Position): string[];
  /** The game in the format that this file name asks for, if that is not a saved game. */
  exportAs?(path: string, match: Match<Position, Move>): string | undefined;
}
