// Who plays what in an arena, in a form that another thread can build again.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { checkLevel, type Budget, type Engine, type Level } from '../core/engine.js';
import { GridwiseError } from '../input/errors.js';
import type { Game } from '../core/game.js';
import type { PawnSize } from '../games/pawns/game.js';
import { sizeOf, smallGame, type SmallGame } from '../games/small-games.js';
import { wordEngine } from '../games/words/front/word-engine.js';
import type { LeaveValues } from '../games/words/engine/equity/LeaveModel.js';
import { luckOfGame, type PlayedTurn } from '../games/words/engine/luck.js';
import { Workbench } from '../games/words/engine/Workbench.js';
import type { WordGame } from '../games/words/game.js';
import { checkOptions, hasKeys } from '../input/options.js';
import { printable } from '../input/text.js';
import {
  contestantOf,
  levelContestant,
  playBout,
  type Bout,
  type Contestant,
  type Failure,
  type LuckMeter,
  type Player,
  type Tally,
} from '../players/arena.js';
import { tuningOf } from '../search/kernel.js';
import { solver } from '../search/solver.js';
import { sharedGame, shareGame, type SharedWordGame } from './shared-game.js';
import { loadVocabulary } from './word-files.js';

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

type AnyGame = Game<unknown, unknown>;

interface Located {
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

async function load(
  { url, name }: Located,
  what: string,
  fits: (value: unknown) => boolean,
): Promise<unknown> {
  const loaded = (await import(url).catch((error: unknown) => {
    throw new GridwiseError(
      'bad-module',
      `${name} cannot be loaded: ${existsSync(new URL(url)) ? String(error) : 'there is no such file'}`,
    );
  })) as { default?: unknown };
  if (fits(loaded.default)) return loaded.default;
  throw new GridwiseError('bad-module', `the default export of ${name} must be ${what}`);
}

const isGame = (value: unknown): boolean =>
  hasKeys(value, 'start', 'moves', 'play', 'outcome', 'notation');

async function gameOf(source: Contest['game']): Promise<AnyGame> {
  if ('url' in source) return (await load(source, 'a Game', isGame)) as AnyGame;
  if ('id' in source) return smallGame(source.id, source.size);
  if ('ruleset' in source) return sharedGame(source);
  if (isGame(source.own)) return source.own;
  throw new GridwiseError(
    'unknown-game',
    'the arena takes a Game, such as pawns(), or its { module }',
  );
}

function engineFor(game: AnyGame, { leaves, effort, nodes }: LevelSeat): Engine<unknown, unknown> {
  const isWords = hasKeys(game, 'ruleset', 'lexicon');
  const stray = Object.entries(isWords ? { nodes } : { leaves, effort }).find(
    ([, value]) => value !== undefined,
  );
  if (stray) throw new GridwiseError('bad-option', `${stray[0]} does not apply to ${game.id}`);
  if (isWords)
    return wordEngine(game as WordGame, { leaves, effort, vocabulary: loadVocabulary() });
  return solver(game, { nodes });
}

function luckMeter(game: AnyGame): LuckMeter<unknown, unknown> {
  if (!hasKeys(game, 'ruleset', 'lexicon'))
    throw new GridwiseError('bad-option', `luck does not apply to ${game.id}`);
  const bench = new Workbench(game as WordGame);
  return (turns) => luckOfGame(bench, turns as PlayedTurn[]);
}

/** Builds the game and its players, and gives what plays a bout with them. */
export async function stage(
  contest: Contest,
  signal?: Budget['signal'],
): Promise<(bout: Bout) => Promise<Tally | Failure>> {
  const game = await gameOf(contest.game);
  if (game.seats !== 2) throw new GridwiseError('bad-players', 'the arena takes a game for two');
  const contestants: Contestant<unknown, unknown>[] = [];
  // Two levels with the same options share an engine, and so its tables.
  const engines = new Map<string, Engine<unknown, unknown>>();
  for (const [index, seat] of contest.seats.entries()) {
    if (typeof seat === 'function')
      contestants.push(contestantOf(game, seat, `the ${index === 0 ? 'first' : 'second'} player`));
    else if ('url' in seat) {
      const player = await load(
        seat,
        'a function that chooses a move',
        (value) => typeof value === 'function',
      );
      contestants.push(contestantOf(game, player as Player<unknown, unknown>, seat.name));
    } else {
      const { level, leaves, effort, nodes } = seat;
      const key = JSON.stringify([leaves, effort, nodes]);
      const engine = engines.get(key) ?? engineFor(game, seat);
      engines.set(key, engine);
      contestants.push(levelContestant(game, engine, level));
    }
  }
  // A signal can come only while this thread is free. The game that it stops counts as a failure.
  const heeding = contestants.map(({ name, choose }): (typeof contestants)[number] => ({
    name,
    async choose(position, seed) {
      await setImmediate();
      if (signal?.aborted) throw new Error('stopped');
      return choose(position, seed);
    },
  }));
  const luckOf = contest.luck ? luckMeter(game) : undefined;
  return (bout) => playBout(game, signal ? heeding : contestants, bout, luckOf);
}
