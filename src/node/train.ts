import type { Budget } from '../core/engine.js';
import { deriveSeed } from '../core/random.js';
import { derivedLeaves } from '../games/words/engine/equity/default-leaves.js';
import type { LeaveValues } from '../games/words/engine/equity/LeaveModel.js';
import { LeaveFit } from '../games/words/engine/training/leaves.js';
import type { WordGame } from '../games/words/game.js';
import { checkOptions } from '../input/options.js';
import { batches, checkCount, MOST_GAMES, onThreads } from './threads.js';
import { shareGame } from './shared-game.js';

export interface TrainingOptions {
  /** 20,000 by default. */
  readonly games?: number;
  /** 0 by default. A seed gives the same values on any number of threads. */
  readonly seed?: number;
  /** One per core by default. */
  readonly threads?: number;
  /** Stops it, with the values of the last round that was finished. */
  readonly signal?: Budget['signal'];
  readonly onProgress?: (played: number, games: number) => void;
}

/** The share of the games played by the end of each round. The last round's fit is the result. */
const ROUND_ENDS = [0.1, 0.2, 0.4, 1];

const GAMES_PER_BOUT = 50;

/** Learns leave values for a game's rules and word list from self-play, on worker threads. */
export async function trainLeaves(
  game: WordGame,
  options: TrainingOptions = {},
): Promise<LeaveValues> {
  checkOptions(options, ['games', 'seed', 'threads', 'signal', 'onProgress']);
  const { games = 20_000, seed = 0, threads, signal, onProgress } = options;
  checkCount('games', games, MOST_GAMES);
  const role = { kind: 'training', game: shareGame(game) } as const;
  let leaves = derivedLeaves(game.ruleset);
  let played = 0;
  for (const [round, end] of ROUND_ENDS.entries()) {
    const settings = { leaves, seed: deriveSeed(seed, `round ${round}`) };
    const count = Math.floor(games * end) - played;
    const fit = new LeaveFit(game.ruleset);
    const last = played + count;
    const bouts = batches(count, () => GAMES_PER_BOUT, settings);
    for await (const samples of onThreads(role, bouts, { threads, signal })) {
      fit.add(samples as Int32Array);
      played = Math.min(last, played + GAMES_PER_BOUT);
      onProgress?.(played, games);
    }
    if (signal?.aborted) break;
    leaves = fit.solve();
  }
  return leaves;
}
