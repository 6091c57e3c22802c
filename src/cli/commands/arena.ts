import { counted } from '../../core/text.js';
import { arena, type ArenaOptions } from '../../node/arena.js';
import { checkLevel } from '../../players/levels.js';
import { print, printJson } from '../output.js';
import { showProgress } from '../progress.js';

type Options = Pick<ArenaOptions, 'games' | 'seed' | 'threads' | 'size'> & {
  readonly json?: boolean;
};

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

export async function run(
  game: string,
  level: string,
  opponent: string,
  options: Options,
): Promise<void> {
  const levels = [checkLevel(level.toLowerCase()), checkLevel(opponent.toLowerCase())] as const;
  const result = await arena({
    ...options,
    game,
    levels,
    onProgress: ({ games, share }) =>
      showProgress(`${counted(games, 'game')}: ${percent(share)} so far`),
  });
  if (options.json) {
    printJson(result);
    return;
  }
  const { games, wins, losses, draws, share, interval } = result;
  print(
    `${levels.join(' against ')}, ${counted(games, 'game')} of ${game}:`,
    `${counted(wins, 'win')}, ${counted(losses, 'loss', 'losses')}, ${counted(draws, 'draw')}`,
    `${levels[0]} took ${percent(share)} of the points (95% interval: ${interval.map(percent).join(' to ')})`,
  );
}
