import { setImmediate } from 'node:timers/promises';
import type { Budget } from '../core/engine.js';
import { GridwiseError } from '../input/errors.js';
import { answerOf } from '../core/waiting.js';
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
  type ArenaSeat,
  type Contest,
  type ModuleSource,
} from './contest.js';
import { stage } from './stage.js';
import { batches, checkCount, MOST_GAMES, onThreads } from './threads.js';

export interface ArenaOptions<Position = unknown, Move = unknown> {
  /** Any game for two, or the module of one. A word game is played by two, without challenges. */
  readonly game: Game<Position, Move> | ModuleSource;
  /** Results are for the first. The two take turns to begin. */
  readonly players: readonly [ArenaSeat<Position, Move>, ArenaSeat<Position, Move>];
  /** For a word game's levels, unless a seat has its own. */
  readonly leaves?: LeaveValues;
  /** Likewise: scales the budget of `master`. 1 by default. */
  readonly effort?: number;
  /** In words: also gives the `adjusted` share, with the luck of the draws taken out. */
  readonly luck?: boolean;
  /** A player of your own that throws, moves illegally or runs over loses that game, and the rest go on. */
  readonly forfeit?: boolean;
  /** The most seconds that a player of your own may take for a move. With `forfeit` it is 10 by default. */
  readonly moveTime?: number;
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
  /** Stops it. The result is then that of the first games, and is marked as `stopped`. */
  readonly signal?: Budget['signal'];
  readonly onProgress?: (soFar: ArenaResult) => void;
}

const MOST_OPENING_PLIES = 100;
const USUAL_MOVE_TIME = 10;
const MOST_MOVE_TIME = 86_400;

/** A bout is short, so that little is lost when the arena is stopped. */
const A_BOUT = { games: 25, seconds: 0.2 };

function checkedContest({
  game,
  players,
  leaves,
  effort,
  luck,
  forfeit,
  moveTime = forfeit ? USUAL_MOVE_TIME : undefined,
  threads = 1,
}: ArenaOptions): Contest {
  const seats: unknown = players;
  if (!Array.isArray(seats) || seats.length !== 2)
    throw new GridwiseError('bad-players', 'give two players');
  if (moveTime !== undefined && !(moveTime > 0 && moveTime <= MOST_MOVE_TIME))
    throw new GridwiseError(
      'bad-budget',
      `the time for a move must be over 0 seconds, and at most ${MOST_MOVE_TIME}`,
    );
  const contest = contestOf(game, seats as ArenaSeat<unknown, unknown>[], { leaves, effort });
  if (isPortable(contest) || threads === 1) return { ...contest, luck, forfeit, moveTime };
  throw new GridwiseError(
    'bad-option',
    'a function cannot be sent to other threads; give your game or player as { module }, or leave threads out',
  );
}

/**
 * Plays two levels, engines or players of your own against each other. Without `forfeit`, if one
 * fails, it rejects with the code `player-failed`, and the error's `saved` is that game.
 */
export async function arena<Position, Move>(
  options: ArenaOptions<Position, Move>,
): Promise<ArenaResult> {
  checkOptions(options, [
    'game',
    'players',
    'leaves',
    'effort',
    'luck',
    'forfeit',
    'moveTime',
    'games',
    'paired',
    'opening',
    'seed',
    'threads',
    'signal',
    'onProgress',
  ]);
  const { games = 100, paired, opening, seed = 0, threads, signal, onProgress } = options;
  const contest = checkedContest(options as ArenaOptions);
  checkSeed(seed);
  checkCount('games', games, MOST_GAMES);
  if (opening !== undefined && opening !== 0) checkCount('opening', opening, MOST_OPENING_PLIES);
  if (paired && games % 2 === 1)
    throw new GridwiseError('bad-count', 'paired games come in twos, so give an even number');

  let tally = NO_GAMES;
  const startedAt = performance.now();
  const sizeOf = (): number => {
    const aSecond = (1000 * tally.games) / (performance.now() - startedAt);
    const size = Math.max(1, Math.min(A_BOUT.games, games / 100, A_BOUT.seconds * aSecond));
    return paired ? 2 * Math.ceil(size / 2) : Math.ceil(size);
  };
  const bouts = batches(games, sizeOf, { seed, paired, opening });
  const results = isPortable(contest)
    ? playOnThreads(contest, bouts, { threads, signal })
    : playHere(contest, bouts, signal);
  for await (const result of results) {
    if ('saved' in result)
      throw Object.assign(new GridwiseError('player-failed', result.message), {
        saved: result.saved,
      });
    tally = addTallies(tally, result);
    onProgress?.(summarize(tally));
  }
  return { ...summarize(tally), ...(tally.games < games && { stopped: true }) };
}

async function* playOnThreads(
  contest: Contest,
  bouts: Iterable<Bout>,
  options: Pick<ArenaOptions, 'threads' | 'signal'>,
): AsyncGenerator<Tally | Failure> {
  try {
    yield* onThreads({ kind: 'arena', contest }, bouts, options) as AsyncGenerator<Tally | Failure>;
  } catch (error) {
    const bots = contest.seats.flatMap((seat) => ('url' in seat ? seat.name : []));
    if (!(error instanceof GridwiseError) || error.code !== 'worker-failed' || bots.length === 0)
      throw error;
    throw new GridwiseError(
      'player-failed',
      `${bots.join(' or ')} crashed, or waited for ever; ${error.message}`,
    );
  }
}

async function* playHere(
  contest: Contest,
  bouts: Iterable<Bout>,
  signal: Budget['signal'],
): AsyncGenerator<Tally | Failure> {
  const play = await stage(contest, signal);
  for (const bout of bouts) {
    const result = await (signal ? answerOf(play(bout), { signal }) : play(bout));
    if (!result || signal?.aborted) return;
    yield result;
    await setImmediate();
  }
}
