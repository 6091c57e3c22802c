import { InvalidArgumentError, Option } from 'commander';
import { GAMES, GridwiseError, type PawnSize } from '../index.js';
import { quote } from '../input/text.js';

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\s*\d+\s*$/.test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

function boardSize(text: string): PawnSize {
  const match = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(text);
  if (!match) throw new InvalidArgumentError('Write rows x columns, as in 5x4.');
  return { rows: Number(match[1]), columns: Number(match[2]) };
}

export function scoreList(text: string): number[] {
  const scores = text.split('/');
  if (scores.length > 1 && scores.every((score) => /^\s*[-+]?\d{1,12}\s*$/.test(score)))
    return scores.map(Number);
  throw new InvalidArgumentError("Write the mover's score and then the other's, as in 339/468.");
}

/** An empty text, as from a variable that is not set, would mean every address, or this folder. */
export function someText(text: string): string {
  if (text.trim() !== '') return text;
  throw new InvalidArgumentError('It must not be empty.');
}

// Browser storage belongs to a port, so a fixed one keeps the user's games.
export const portOption = (): Option =>
  new Option('--port <n>', 'the port; 0 takes any that is free')
    .argParser(wholeNumber(0, 65_535))
    .default(4816);

export const jsonOption = (): Option => new Option('--json', 'print one JSON object per line');

export const sizeOption = (): Option =>
  new Option('--size <RxC>', 'rows and columns of a pawn opening').argParser(boardSize);

export const fromOption = (): Option =>
  new Option('--from <position>', 'start from this position, not the opening');

const DECIMAL = /^\s*(\d+\.?\d*|\.\d+)\s*$/;

export function positiveNumber(text: string): number {
  if (DECIMAL.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('It must be a number over 0, such as 2 or 0.5.');
}

export function seconds(text: string): number {
  if (DECIMAL.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a number of seconds, such as 2 or 0.5.');
}

export function commaList(text: string): string[] {
  return text.split(',').map((item) => item.trim().toLowerCase());
}

/** Their case is left to the word list, which knows the language. */
export function wordList(text: string): string[] {
  return text.split(',').map((item) => item.trim());
}

export const seedOption = (description: string): Option =>
  new Option('--seed <n>', description).argParser(wholeNumber(0, Number.MAX_SAFE_INTEGER));

export const threadsOption = (): Option =>
  new Option('--threads <n>', 'worker threads (default: one per core)').argParser(
    wholeNumber(1, 256),
  );

export const rulesOption = (): Option =>
  new Option(
    '--rules <name or file>',
    'words: classic, friends, super, french, german, spanish, polish, dutch, catalan, norwegian, wordfeud, wordfeud-dutch, wordfeud-swedish, crossplay, or JSON',
  );

export const lexiconOption = (): Option =>
  new Option(
    '--lexicon <file or name>',
    'words: a word list, or an installed one (default: the bundled one)',
  );

export const vocabularyOption = (usual: string): Option =>
  new Option(
    '--vocabulary <words>',
    `words: what the player knows, and so is advised (default: ${usual})`,
  ).choices(['everyday', 'club', 'agreed', 'all']);

export const playerOption = (): Option =>
  new Option(
    '--player <name>',
    'one of their names; repeat it for others (default: whoever is in most games)',
  ).argParser((name: string, names?: string[]) => [...(names ?? []), someText(name)]);

export const recordsOption = (description: string): Option =>
  new Option('--from <files...>', `${description}: saved games, GCG, folders or zips`);

export const leavesOption = (): Option =>
  new Option('--leaves <file>', 'words: leave values from the train command');

export const forceOption = (): Option => new Option('--force', 'overwrite the file if it exists');

export const GAME_IDS: readonly string[] = GAMES.map(({ id }) => id);
const WORDS_ONLY = [
  'rules',
  'lexicon',
  'leaves',
  'rack',
  'scores',
  'turn',
  'infer',
  'top',
  'all',
  'by',
  'challenge',
  'effort',
  'luck',
  'vocabulary',
  'allowOffensive',
];
const SMALL_ONLY = ['size', 'moves'];

/** Also refuses an option that the game would ignore, so that nobody thinks it took effect. */
export function checkGame(
  id: string,
  options: object,
  alsoWordsOnly: readonly string[] = [],
): void {
  if (!GAME_IDS.includes(id)) {
    throw new GridwiseError(
      'unknown-game',
      `${quote(id)} is not a game; choose from ${GAME_IDS.join(', ')}`,
    );
  }
  refuseOptions(options, id === 'words' ? SMALL_ONLY : [...WORDS_ONLY, ...alsoWordsOnly], id);
}

export function checkOwnGame(options: object): void {
  refuseOptions(options, [...SMALL_ONLY, ...WORDS_ONLY], 'a game of your own');
}

function refuseOptions(options: object, names: readonly string[], game: string): void {
  const foreign = names.find((name) => name in options);
  if (foreign)
    throw new GridwiseError(
      'bad-option',
      `--${foreign.replace(/[A-Z]/, '-$&').toLowerCase()} does not apply to ${game}`,
    );
}
