/** How a player loses a game that the rules have not ended. */
export type Forfeit = 'resignation' | 'time';

/** One move of a game, with the position that it was played in. */
export interface Turn<Position, Move> {
  readonly seat: number;
  readonly position: Position;
  readonly move: Move;
  /** The move in notation. */
  readonly text: string;
  /** Set if the next turn took this one back, as a challenge may. */
  readonly withdrawn?: boolean;
}

/** What the rules make of a move, or of a fact that a record states. */
export interface GameEvent<Position, Move> {
  readonly seat: number;
  /** What `Match.play` takes to repeat it. */
  readonly text: string;
  /** Before the event. */
  readonly position: Position;
  readonly after: Position;
  /** Left out if the event is no turn. */
  readonly move?: Move;
  /** Set if this move took back the turn before it. */
  readonly withdraws?: boolean;
  /** In a recorded game, what is wrong with it. It stands all the same. */
  readonly warnings?: readonly string[];
}

/** Something that happened in a game: a move, a forfeit, or in a record a fact such as a rack. */
export interface MatchEvent<Position, Move> extends GameEvent<Position, Move> {
  readonly forfeit?: Forfeit;
  /** How long the clock ran before it. */
  readonly seconds?: number;
  readonly note?: string;
}

/** An event as it is stored. */
export type EventText = Pick<MatchEvent<unknown, unknown>, 'text' | 'seconds' | 'note'>;

export function isTurn<Position, Move>(
  event: MatchEvent<Position, Move>,
): event is MatchEvent<Position, Move> & Turn<Position, Move> {
  return 'move' in event;
}

export function turnsIn<Position, Move>(
  events: readonly MatchEvent<Position, Move>[],
): readonly Turn<Position, Move>[] {
  const turns = events.filter(isTurn).map(({ seat, position, move, text }, index, all) => {
    const withdrawn = all.at(index + 1)?.withdraws;
    return Object.freeze({ seat, position, move, text, ...(withdrawn && { withdrawn }) });
  });
  return Object.freeze(turns);
}
