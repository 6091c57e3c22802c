import type { Level } from '../core/engine.js';
import { checkSeed } from '../core/random.js';
import type { PawnSize } from '../games/pawns/game.js';
import { smallGame } from '../games/small-games.js';
import {
  addTallies,
  NO_GAMES,
  summarize,
  type ArenaResult,
  type Bout,
  type Tally,
} from '../players/arena.js';
import { checkLevel } from '../players/levels.js';
import { batches, checkCount, runOnThreads } from './pool.js';

export interface ArenaOptions {
  /** A small game's id. */
  readonly game: string;
  readonly size?: PawnSize;
  /** Results are for the first. The two take turns to begin. */
  readonly levels: readonly [Level, Level];
  /** 100 by default. */
  readonly games?: number;
  /** 0 by default. A seed gives the same result on any number of threads. */
  readonly seed?: number;
  /** One per core by default. */
  readonly threads?: number;
  readonly onProgress?: (soFar: ArenaResult) => void;
}

/** What a thread needs to rebuild the game and its engine. */
export type Contest = Pick<ArenaOptions, 'game' | 'size'>;

export const MOST_GAMES = 100_000_000;

/** Plays two levels against each other on worker threads. */
export async function arena(options: ArenaOptions): Promise<ArenaResult> {
  const { game, size, levels, games = 100, seed = 0, threads, onProgress } = options;
  smallGame(game, size);
  levels.forEach(checkLevel);
  checkSeed(seed);
  checkCount('games', games, MOST_GAMES);

  function* bouts(): Generator<Bout> {
    const boutSize = Math.min(25, Math.ceil(games / 100));
    for (const batch of batches(games, boutSize)) yield { levels, seed, ...batch };
  }
  let tally = NO_GAMES;
  const add = (result: Tally): void => {
    tally = addTallies(tally, result);
    onProgress?.(summarize(tally));
  };
  const contest: Contest = { game, size };
  await runOnThreads(new URL('./arena-worker.js', import.meta.url), contest, bouts(), add, threads);
  return summarize(tally);
}
