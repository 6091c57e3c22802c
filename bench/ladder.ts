import { LEVELS, type Level } from 'gridwise';
import { arena, type ArenaOptions } from 'gridwise/node';

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** Plays each level against the one below. */
export async function climbLadder(
  name: string,
  options: Pick<ArenaOptions, 'game'>,
  gamesFor: (level: Level) => number,
): Promise<void> {
  for (let index = 1; index < LEVELS.length; index++) {
    const levels = [LEVELS[index], LEVELS[index - 1]] as const;
    const { games, share, interval, meanScores } = await arena({
      ...options,
      levels,
      games: gamesFor(levels[0]),
      seed: 1,
    });
    const scores =
      options.game.id !== 'words'
        ? ''
        : `, mean scores ${meanScores.map((score) => score.toFixed(0)).join(' and ')}`;
    console.log(
      `${name}, ${levels.join(' against ')}, ${games} games: ${percent(share)} (${interval.map(percent).join(' to ')})${scores}`,
    );
  }
}
