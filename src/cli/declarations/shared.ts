import { listed } from '../../input/text.js';
import { GAME_IDS } from '../arguments.js';

export const LEVEL = 'random, easy, casual, medium, club, hard, expert or master';
export const BY_THEIR_LIST = "all by the players' own list, and else agreed";
export const ANY_GAME = listed(GAME_IDS, 'or');
export const SMALL_GAME = listed(
  GAME_IDS.filter((id) => id !== 'words'),
  'or',
);

export function examples(...commands: string[]): string {
  return ['', 'Examples:', ...commands.map((command) => `  gridwise ${command}`)].join('\n');
}

/** Loads a command's code only when it runs, which keeps start-up short. */
export function lazily<Args extends unknown[]>(
  load: () => Promise<{ run: (...args: Args) => void | Promise<void> }>,
): (...args: Args) => Promise<void> {
  return async (...args) => (await load()).run(...args);
}
