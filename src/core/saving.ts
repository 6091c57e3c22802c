// Between what a match holds and its saved game.
import { inContext } from '../input/context.js';
import { GridwiseError } from '../input/errors.js';
import { counted, quote } from '../input/text.js';
import { checkClock } from './clock.js';
import { lineThrough, type Fork, type Path } from './event-tree.js';
import type { MatchEvent } from './event.js';
import type { Game } from './game.js';
import { checkSavedGame, newSave, savedClock, type SavedGame } from './saved-game.js';
import { replayLines, savedLineOf, sideLinesOf } from './saved-lines.js';
import type { Moment, Step, Terms } from './steps.js';

/** All that a match holds. */
export interface MatchState<Position, Move> extends Terms<Position, Move> {
  readonly header: Pick<SavedGame, 'setup' | 'seed' | 'players' | 'start' | 'recorded' | 'source'>;
  readonly first: Moment<Position>;
  readonly root: Fork<Step<Position, Move>>;
  /** To where the match stands. */
  readonly path: Path;
  /** The note on the whole game. */
  readonly note?: string;
  /** The seconds since the last event. */
  readonly thinking: number;
}

/** A line of a match as far as it has been played. */
interface Played<Position, Move> {
  readonly events: readonly MatchEvent<Position, Move>[];
  readonly outcome: unknown;
}

/** Throws unless the saved game is one of this game. */
function reopen<Position, Move>(
  game: Game<Position, Move>,
  saved: SavedGame,
): { game: Game<Position, Move>; start: Position } {
  const { id, seats, notation } = game;
  if (saved.game !== id)
    throw new GridwiseError('wrong-game', `this is a game of ${quote(saved.game)}, not of ${id}`);
  if (saved.players.length !== seats) {
    const given = counted(saved.players.length, 'player');
    throw new GridwiseError('bad-players', `${id} has ${seats} seats, not ${given}`);
  }
  const opened = game.reopen
    ? game.reopen(saved)
    : JSON.stringify(saved.setup) === JSON.stringify(game.setup) && {
        game,
        start: inContext('start', () => notation.parsePosition(saved.start, saved.seed)),
      };
  if (opened) return opened;
  throw new GridwiseError('wrong-game', `this game of ${id} was saved under other rules`);
}

export function readSave<Position, Move>(
  given: Game<Position, Move>,
  data: SavedGame,
): MatchState<Position, Move> {
  const saved = checkSavedGame(data);
  const { setup, seed, players, start, recorded, source, notes, thinking = 0 } = saved;
  const { game, start: position } = reopen(given, saved);
  const terms = { game, clock: saved.clock && checkClock(saved.clock, game.overtime?.minutes) };
  const first = { position, used: players.map(() => 0) };
  return {
    ...terms,
    header: {
      setup,
      seed,
      players: Object.freeze(players),
      start,
      ...(recorded && { recorded }),
      ...(source && { source }),
    },
    first,
    ...replayLines(terms, first, saved),
    note: notes?.[0],
    thinking,
  };
}

export function writeSave<Position, Move>(
  { game, header, root, path, note, clock, thinking }: MatchState<Position, Move>,
  mainLine: Played<Position, Move>,
): SavedGame {
  const { moves, seconds, notes } = savedLineOf(lineThrough(root, []).map(({ event }) => event));
  return {
    ...newSave(game.id, header.setup, header.players, header.start),
    ...header,
    moves: moves.slice(0, mainLine.events.length),
    undone: moves.slice(mainLine.events.length),
    finished: mainLine.outcome !== undefined,
    ...savedClock(clock),
    ...(seconds && { seconds }),
    ...(thinking > 0 && { thinking }),
    ...((note ?? notes) && { notes: { ...(note && { 0: note }), ...notes } }),
    ...sideLinesOf(root, path),
  };
}

/** A save of one line, without what that seat may not know. */
export function writeSaveFor<Position, Move>(
  { game, header, first, clock, thinking }: MatchState<Position, Move>,
  { events, outcome }: Played<Position, Move>,
  seat: number | 'all',
): SavedGame {
  const { id, notation } = game;
  const seen = (position: Position): string =>
    notation.formatPosition(seat === 'all' ? position : game.view(position, seat));
  const hasSecret = (position: Position): boolean =>
    seen(position) !== notation.formatPosition(position);
  // Disclosed events say all that chance did, so their save needs no seed.
  const recorded = game.disclose !== undefined;
  if (!recorded && [first.position, ...events.map(({ after }) => after)].some(hasSecret))
    throw new GridwiseError('no-record', `${id} cannot be replayed without its secrets`);
  const told = events.flatMap((event) => {
    const texts = (event.forfeit ? undefined : game.disclose?.(event, seat)) ?? [event.text];
    return texts.map((text, index) => ({ text, seconds: index === 0 ? event.seconds : undefined }));
  });
  return {
    ...newSave(id, header.setup, header.players, seen(first.position)),
    ...(recorded ? { recorded } : seat === 'all' && { seed: header.seed }),
    ...savedLineOf(told),
    finished: outcome !== undefined,
    ...savedClock(clock),
    ...(clock && { thinking }),
  };
}
