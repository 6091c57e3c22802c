import type { Outcome, SavedGame } from '../index.js';
import type { WordPosition } from '../words.js';
import { matchAt, type Table } from './table.js';

/** All that a caller is ever told of a game. docs/server.md describes each key. */
export interface View {
  readonly seat: number | null;
  readonly ply: number;
  readonly turn: number;
  readonly players: readonly (string | null)[];
  readonly position: string;
  readonly moves: readonly string[];
  readonly outcome: Outcome | null;
  readonly scores: readonly number[] | null;
  readonly secondsLeft: readonly number[] | null;
  readonly rematchBy: number | null;
  readonly missingList: string | null;
  readonly revision: number;
  readonly record: SavedGame;
}

/** For a seat, or with `null` for a spectator. A game that is over has no secrets. */
export function viewOf(table: Table, seat: number | null, now: number): View {
  const { match, seats, rematch, missingList, revision } = table;
  const { game, position, events, outcome } = match;
  const { notation } = game;
  const viewer = seat ?? -1;
  return {
    seat,
    ply: events.length,
    turn: game.turn(position),
    players: seats.map(({ name }) => name ?? null),
    position: notation.formatPosition(outcome ? position : game.view(position, viewer)),
    moves: events.map(({ text, move, ...event }) => {
      const seen = outcome || event.seat === viewer || !move ? move : game.viewMove?.(move);
      return seen && seen !== move ? notation.formatMove(seen, event.position) : text;
    }),
    outcome: outcome ?? null,
    scores: (position as Partial<WordPosition>).scores ?? null,
    secondsLeft: matchAt(table, now).secondsLeft ?? null,
    rematchBy: rematch?.by ?? null,
    missingList: missingList ?? null,
    revision,
    record: {
      ...match.saveFor(outcome ? 'all' : viewer),
      players: seats.map(({ name }, each) => name ?? `Player ${each + 1}`),
    },
  };
}
