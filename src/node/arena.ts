import { setImmediate } from 'node:timers/promises';
import type { Level } from '../core/engine.js';
import { GridwiseError } from '../input/errors.js';
import type { Game } from '../core/game.js';
import { checkSeed } from '../core/random.js';
import type { LeaveValues } from '../games/words/engine/equity/LeaveModel.js';
import { checkOptions } from '../input/options.js';
import {
  addTallies,
  NO_GAMES,
  summarize,
  type ArenaResult,
  type Bout,
  type Failure,
  type Tally,
} from '../players/arena.js';
import {
  contestOf,
  isPortable,
  stage,
  type ArenaSeat,
  type Contest,
  type ModuleSource,
} from './contest.js';
import { batches, checkCount, MOST_GAMES, runOnThreads } from './pool.js';

export interface ArenaOptions<Position = unknown, Move = unknown> {
  /** Any game for two, or the module of one. A word game is played by two, without challenges. */
  readonly game: Game<Position, Move> | ModuleSource;
  /** Results are for the first. The two take turns to begin. */
  readonly players?: readonly [ArenaSeat<Position, Move>, ArenaSeat<Position, Move>];
  /** In place of `players`, where both are levels. */
  readonly levels?: readonly [Level, Level];
  /** For a word game's levels, unless a seat has its own. */
  readonly leaves?: LeaveValues;
  /** Likewise: scales the budget of `master`. 1 by default. */
  readonly effort?: number;
  /** 100 by default. */
  readonly games?: number;
  /** Plays each deal twice, with the seats swapped, so that its luck cancels. `games` must be even. */
  readonly paired?: boolean;
  /** How many plies each game begins with at random, so that fixed players do not repeat one game. */
  readonly opening?: number;
  /** 0 by default. A seed gives the same result on any number of threads. */
  readonly seed?: number;
  /** One per core by default. A game or player of your own runs on threads only as a `module`. */
  readonly threads?: number;
  readonly onProgress?: (soFar: ArenaResult) => void;
}

const MOST_OPENING_PLIES = 100;

function checkedContest({
  game,
  players,
  levels,
  leaves,
  effort,
  threads = 1,
}: ArenaOptions): Contest {
  const seats: unknown = players ?? levels;
  if (!Array.isArray(seats) || seats.length !== 2 || (players && levels))
    throw new GridwiseError('bad-players', 'give two players, or two levels');
  const contest = contestOf(game, seats as ArenaSeat<unknown, unknown>[], { leaves, effort });
  if (isPortable(contest) || threads === 1) return contest;
  throw new GridwiseError(
    'bad-option',
    'a function cannot be sent to other threads; give your game or player as { module }, or leave threads out',
  );
}

/**
 * Plays two levels, engines or players of your own against each other. If one throws or moves
 * illegally, it rejects with the code `player-failed`, and the error's `saved` is that game.
 */
export async function arena<Position, Move>(
  options: ArenaOptions<Position, Move>,
): Promise<ArenaResult> {
  checkOptions(options, [
    'game',
    'players',
    'levels',
    'leaves',
    'effort',
    'games',
    'paired',
    'opening',
    'seed',
    'threads',
    'onProgress',
  ]);
  const { games = 100, paired, opening, seed = 0, threads, onProgress } = options;
  const contest = checkedContest(options as ArenaOptions);
  checkSeed(seed);
  checkCount('games', games, MOST_GAMES);
  if (opening !== undefined && opening !== 0) checkCount('opening', opening, MOST_OPENING_PLIES);
  if (paired && games % 2 === 1)
    throw new GridwiseError('bad-count', 'paired games come in twos, so give an even number');
  // Built here even for threads, so that bad input is reported from this one, with its code.
  const playHere = await stage(contest);

  let tally = NO_GAMES;
  const failures: Failure[] = [];
  function add(result: Tally | Failure): void {
    if ('saved' in result) failures.push(result);
    else {
      tally = addTallies(tally, result);
      onProgress?.(summarize(tally));
    }
  }
  // Bouts begin in order and all that have begun end, so the earliest failure is always found.
  function* bouts(): Generator<Bout> {
    for (const bout of batches(games, Math.min(25, Math.ceil(games / 100)), {
      seed,
      paired,
      opening,
    })) {
      if (failures.length > 0) return;
      yield bout;
    }
  }
  if (isPortable(contest))
    await runOnThreads(
      new URL('../node/arena-worker.js', import.meta.url),
      contest,
      bouts(),
      add,
      threads,
    );
  else {
    for (const bout of bouts()) {
      add(await playHere(bout));
      await setImmediate();
    }
  }
  const first = failures.sort((a, b) => a.number - b.number).at(0);
  if (first)
    throw Object.assign(new GridwiseError('player-failed', first.message), { saved: first.saved });
  return summarize(tally);
}
