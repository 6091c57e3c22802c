import { LEVELS } from 'gridwise';
import { arena, type ArenaOptions } from 'gridwise/node';
import { percent } from './measure.js';

/** Plays each level up to `expert` against the one below. */
export async function climbLadder(
  name: string,
  game: ArenaOptions['game'],
  games: number,
): Promise<void> {
  for (let index = 1; index <= LEVELS.indexOf('expert'); index++) {
    const levels = [LEVELS[index], LEVELS[index - 1]] as const;
    const { share, interval, meanScores } = await arena({ game, players: levels, games, seed: 1 });
    const scores =
      game.id !== 'words'
        ? ''
        : `, mean scores ${meanScores.map((score) => score.toFixed(0)).join(' and ')}`;
    console.log(
      `${name}, ${levels.join(' against ')}, ${games} games: ${percent(share)} (${interval.map(percent).join(' to ')})${scores}`,
    );
  }
}
