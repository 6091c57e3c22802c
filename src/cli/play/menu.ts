import { GAMES, LEVELS, type Level } from '../../index.js';
import { counted, printable } from '../../input/text.js';
import type { Input } from './input.js';
import { unfinishedSaves } from './saves.js';

export type Choice = { resume: string } | { id: string; players: string[] };

const STYLES: Record<Level, string> = {
  random: 'any legal move',
  easy: 'a beginner',
  casual: 'plays now and then',
  medium: 'plays often',
  club: 'has studied the game',
  hard: 'a strong player',
  expert: 'a very strong player',
  master: 'the best we have: it looks ahead',
};

const MOST_OFFERED = 3;

async function askPerson(players: string[] | undefined): Promise<Choice | undefined> {
  const { isCancel, select } = await import('@clack/prompts');
  const saves = (await unfinishedSaves()).slice(0, MOST_OFFERED).map(({ path, saved, time }) => ({
    value: path,
    label: `Resume ${printable(saved.game)}`,
    hint: `${counted(saved.moves.length, 'move')}, ${time.toLocaleString()}`,
  }));
  const games = GAMES.map(({ id, summary }) => ({ value: id, hint: summary }));
  const id = await select<string>({ message: 'Which game?', options: [...saves, ...games] });
  if (isCancel(id)) return undefined;
  if (saves.some(({ value }) => value === id)) return { resume: id };
  if (players) return { id, players };
  const opponent = await select<string>({
    message: 'Against whom?',
    initialValue: 'medium',
    options: [
      // A small game's master is its expert.
      ...LEVELS.filter((level) => id === 'words' || level !== 'master').map((level) => ({
        value: level,
        hint: STYLES[level],
      })),
      { value: 'human', hint: 'a second person at this keyboard' },
    ],
  });
  return isCancel(opponent) ? undefined : { id, players: ['human', opponent] };
}

/** Asks for the game and the opponent. From a pipe, they are its first two lines. */
export async function askForGame(input: Input, players?: string[]): Promise<Choice | undefined> {
  if (input.isTerminal) return askPerson(players);
  const answer = async (): Promise<string | undefined> =>
    (await input.read(''))?.trim().toLowerCase();
  const id = await answer();
  return id === undefined
    ? undefined
    : { id, players: players ?? ['human', (await answer()) ?? 'medium'] };
}
