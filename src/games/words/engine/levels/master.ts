import { bagSize, type WordPosition } from '../../rules/position.js';
import { isLate } from '../simulation/Rollout.js';
import { leadOf } from '../study.js';
import type { Workbench } from '../Workbench.js';

/** For a move in an even game. A late move decides more, and its samples cost more. */
const NODES = { early: 85_000, late: 250_000, endgame: 300_000 };
/** What is left of that once the game is decided. */
const LEAST_SHARE = 0.1;

export function masterNodes({ ruleset, ranker, winTable }: Workbench, view: WordPosition): number {
  const bag = bagSize(view);
  if (bag === 0) return NODES.endgame;
  const chance = winTable.chanceAfterMove(leadOf(view) + ranker.best(view, 1)[0].equity, bag);
  const share = Math.max(LEAST_SHARE, 2 * Math.sqrt(chance * (1 - chance)));
  return share * (isLate(ruleset, view) ? NODES.late : NODES.early);
}
