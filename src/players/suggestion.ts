import type { Level } from '../core/engine.js';

const RUNS = { up: 3, down: 4 };

/**
 * The level to try after these games against the computer, the latest first: the next up after three
 * wins in a row against one level, and the next down after four losses. `levels` go from the weakest up.
 */
export function suggestLevel(
  games: readonly { readonly level: Level; readonly result: 'win' | 'loss' | 'draw' }[],
  levels: readonly Level[],
): { level: Level; reason: string } | undefined {
  const last = games.at(0);
  if (!last || last.result === 'draw') return undefined;
  const isUp = last.result === 'win';
  const run = isUp ? RUNS.up : RUNS.down;
  const alike = games
    .slice(0, run)
    .filter(({ level, result }) => level === last.level && result === last.result);
  const next = levels.indexOf(last.level) + (isUp ? 1 : -1);
  if (alike.length < run || next < 0 || next >= levels.length) return undefined;
  return {
    level: levels[next],
    reason: `You have ${isUp ? 'beaten' : 'lost to'} ${last.level} ${run} times in a row.`,
  };
}
