import { finish } from '../../../../core/work.js';
import { MEGABYTE } from '../../../../input/limits.js';
import type { WordMove, WordPosition } from '../../rules/position.js';
import { leadOf } from '../study.js';
import type { Loan } from '../Workshop.js';
import { probeAfter } from './null-window.js';

const TABLE_BYTES = 16 * MEGABYTE;

export interface SoleWins {
  readonly moves: readonly WordMove[];
  /** How many moves score more than any of them. */
  readonly outscoredBy: number;
}

/**
 * Every winning move of an endgame in which the top score loses, among those that the loan admits.
 * `undefined` if that is not so, if there are none or over `most`, or if the nodes run out first.
 */
export function soleWins(
  { bench, admits }: Pick<Loan, 'bench' | 'admits'>,
  view: WordPosition,
  { nodes, most }: { nodes: number; most: number },
): SoleWins | undefined {
  const search = bench.endgame;
  finish(bench.loadEndgame(view, TABLE_BYTES));
  const plays = search
    .moves()
    .filter((play) => admits?.(view.board, search.moveOf(play)) ?? true)
    .sort((a, b) => search.scoreOf(b) - search.scoreOf(a));
  const topScore = search.scoreOf(plays[0]);
  const wins = [];
  for (const play of plays) {
    const mustLose = search.scoreOf(play) === topScore;
    const beta = (mustLose ? 0 : 1) - leadOf(view);
    const gain = search.nodes < nodes ? finish(probeAfter(search, play, beta, nodes)) : undefined;
    if (gain === undefined || (gain >= beta && (mustLose || wins.push(play) > most)))
      return undefined;
  }
  if (wins.length === 0) return undefined;
  const moves = wins.map((play) => search.moveOf(play));
  return { moves, outscoredBy: plays.indexOf(wins[0]) };
}
