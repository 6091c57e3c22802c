// Who plays what in an arena, in a form that another thread can build again.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkLevel, type Level } from '../core/engine.js';
import type { Game } from '../core/game.js';
import type { PawnSize } from '../games/pawns/game.js';
import { sizeOf, type SmallGame } from '../games/small-games.js';
import type { LeaveValues } from '../games/words/engine/equity/LeaveModel.js';
import type { WordGame } from '../games/words/game.js';
import { checkOptions, hasKeys } from '../input/options.js';
import { printable } from '../input/text.js';
import { type Player } from '../players/arena.js';
import { tuningOf } from '../search/kernel.js';
import { shareGame, type SharedWordGame } from './shared-game.js';

/** A file whose default export is meant: a path from the working folder, or a URL. */
export interface ModuleSource {
  readonly module: string | URL;
}

/** A level of our engine, with options of its own. */
export interface LevelSeat {
  readonly level: Level;
  /** In words. */
  readonly leaves?: LeaveValues;
  /** In words: scales the budget of `master`. */
  readonly effort?: number;
  /** In other games: the budget for a move. */
  readonly nodes?: number;
}

/** Who plays on one side of an arena. */
export type ArenaSeat<Position, Move> = Level | LevelSeat | ModuleSource | Player<Position, Move>;

export type AnyGame = Game<unknown, unknown>;

export interface Located {
  readonly url: string;
  readonly name: string;
}

export interface Contest {
  readonly game:
    | { readonly id: string; readonly size?: PawnSize }
    | SharedWordGame
    | Located
    | { readonly own: AnyGame };
  readonly seats: readonly (LevelSeat | Located | Player<unknown, unknown>)[];
  /** Whether to measure the luck of the draws. */
  readonly luck?: boolean;
  /** For the players that are not levels. */
  readonly forfeit?: boolean;
  readonly moveTime?: number;
}

function locate(source: ModuleSource): Located {
  const { module } = checkOptions(source, ['module']);
  const name = String(module);
  const isUrl = module instanceof URL || name.startsWith('file:');
  return { url: isUrl ? name : pathToFileURL(resolve(name)).href, name: printable(name) };
}

function sourceOf(game: AnyGame | ModuleSource): Contest['game'] {
  if (hasKeys(game, 'module')) return locate(game as ModuleSource);
  const own = game as AnyGame;
  if (hasKeys(game, 'ruleset', 'lexicon')) return shareGame(game as WordGame);
  return tuningOf(own) ? { id: own.id, size: sizeOf(game as SmallGame) } : { own };
}

/** `usual` holds the options of a level that has none of its own. */
export function contestOf(
  game: AnyGame | ModuleSource,
  seats: readonly ArenaSeat<unknown, unknown>[],
  usual: Omit<LevelSeat, 'level'>,
): Contest {
  return {
    game: sourceOf(game),
    seats: seats.map((seat) => {
      if (typeof seat === 'function') return seat;
      if (hasKeys(seat, 'module')) return locate(seat as ModuleSource);
      const given = typeof seat === 'string' ? { level: seat } : (seat as LevelSeat);
      checkLevel(checkOptions(given, ['level', 'leaves', 'effort', 'nodes']).level);
      return { ...(hasKeys(game, 'ruleset') && usual), ...given };
    }),
  };
}

/** Functions cannot be sent to a thread. */
export function isPortable({ game, seats }: Contest): boolean {
  return !('own' in game) && seats.every((seat) => typeof seat !== 'function');
}
