import { workerData } from 'node:worker_threads';
import { smallGame } from '../games/small-games.js';
import { playBout, type Bout, type Tally } from '../players/arena.js';
import { solver } from '../search/solver.js';
import type { Contest } from './arena.js';

// Tinypool puts its own data first.
const [, contest] = workerData as [unknown, Contest];
const game = smallGame(contest.game, contest.size);
const engine = solver(game);

export default function play(bout: Bout): Tally {
  return playBout(game, engine, bout);
}
