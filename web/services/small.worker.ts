import { expose, proxy } from 'comlink';
import {
  chooseMove,
  smallGame,
  solver,
  type Level,
  type SmallMove,
  type SmallPosition,
  type SolvedMove,
  type Turn,
} from 'gridwise';
import { reviewSmallGame, type ReviewedSmallTurn } from 'gridwise/coach';
import { remarkOnSmall, type Remark } from 'gridwise/internal';

/** Short enough to wait for, and small enough for a phone. */
const ANALYSIS_BUDGET = { seconds: 3, megabytes: 64 };

const api = {
  choose(id: string, position: SmallPosition, level: Level, seed: number): SmallMove {
    const game = smallGame(id);
    return chooseMove(game, solver(game), position, { level, seed });
  },
  rank: (id: string, position: SmallPosition): readonly SolvedMove<SmallMove>[] =>
    solver(smallGame(id)).rank(position, ANALYSIS_BUDGET),
  review: (id: string, turns: readonly Turn<SmallPosition, SmallMove>[]): ReviewedSmallTurn[] =>
    reviewSmallGame(smallGame(id), turns),
  remark: (id: string, position: SmallPosition, move: SmallMove): Remark | undefined =>
    remarkOnSmall(smallGame(id), position, move),
  /** Its code is fetched when it is first wanted. */
  practice: async () => proxy((await import('./small-practice.js')).practice),
};

export type SmallApi = typeof api;

expose(api);
