import { randomInt } from 'node:crypto';
import { statSync } from 'node:fs';
import { clockText, parseClock } from '../../internal.js';
import {
  GridwiseError,
  isLevel,
  LEVELS,
  Match,
  smallGame,
  type Clock,
  type Game,
  type SavedGame,
} from '../../index.js';
import { inContext } from '../../input/context.js';
import { printable, quote } from '../../input/text.js';
import { isSameFile } from '../../node/io/real-path.js';
import { checkGame } from '../arguments.js';
import { print } from '../output.js';
import { openInput, type Input } from '../play/input.js';
import { askForGame } from '../play/menu.js';
import type { Presenter } from '../play/presenter.js';
import {
  confirmOverwrite,
  lockSave,
  newSavePath,
  readSave,
  unfinishedSaves,
} from '../play/saves.js';
import { TerminalGame } from '../play/TerminalGame.js';
import { smallPresenter } from '../small/presenter.js';
import type { StartOptions } from '../small/start.js';
import type { WordOptions } from '../words/setup.js';

interface Options extends StartOptions, WordOptions {
  readonly players?: string[];
  readonly seed?: number;
  readonly challenge?: string;
  readonly clock?: string;
  readonly save?: string;
  readonly resume?: string;
}

const DEFAULT_PLAYERS = ['human', 'medium'];

function nothingToRead(): GridwiseError {
  return new GridwiseError(
    'empty-input',
    'standard input is no terminal, and holds no move; run it in a terminal, or pipe the moves in, one a line',
  );
}

function checkPlayers(players: readonly string[]): void {
  const unknown = players.find((player) => player !== 'human' && !isLevel(player));
  if (unknown === undefined) return;
  throw new GridwiseError(
    'bad-level',
    `${quote(unknown)} is not a player; choose from human, ${LEVELS.join(', ')}`,
  );
}

async function mentionUnfinished(id: string): Promise<void> {
  const latest = (await unfinishedSaves()).find(({ saved }) => saved.game === id);
  if (latest)
    print(`You have an unfinished game: gridwise play --resume "${printable(latest.path)}"`);
}

function resumed<Position, Move>(
  game: Game<Position, Move>,
  saved: SavedGame,
  clock: Clock | undefined,
  path: string,
): Match<Position, Move> {
  if (saved.recorded)
    throw new GridwiseError(
      'bad-save',
      'this record holds no bag, so it can be reviewed, but not resumed',
    );
  if (clock && clockText(clock) !== clockText(saved.clock ?? {}))
    throw new GridwiseError(
      'bad-clock',
      'a saved game keeps its own clock, and --clock names another',
    );
  const match = Match.restore(game, saved).mainLine();
  // Days go by while the game is closed. Its file was written as its clock was last read.
  return match.clock?.days
    ? match.spend(Math.max(0, Date.now() - statSync(path).mtimeMs) / 1000)
    : match;
}

async function sitDown<Position, Move>(
  presenter: Presenter<Position, Move>,
  saved: SavedGame | undefined,
  options: Options,
  input: Input,
): Promise<void> {
  const { game } = presenter;
  const { from, resume = '', save, seed = randomInt(2 ** 48 - 1) } = options;
  const players = options.players ?? saved?.players ?? DEFAULT_PLAYERS;
  const clock = options.clock === undefined ? undefined : parseClock(options.clock);
  const match = saved
    ? inContext(resume, () => resumed(game, { ...saved, players }, clock, resume))
    : Match.start(game, { from, seed, players, clock });
  const isNewFile = save !== undefined && !(saved && isSameFile(save, resume));
  if (isNewFile) await confirmOverwrite(save, input);
  if (!saved && !players.every(isLevel) && !(await input.hasMore())) throw nothingToRead();
  if (!saved) await mentionUnfinished(game.id);
  const path = save ?? (resume || newSavePath(game.id));
  // A data folder that cannot be used stops no game: its first save says so.
  if (!save && !resume) await lockSave(path).catch(() => undefined);
  const terminalGame = new TerminalGame(presenter, match, path, input);
  if (isNewFile) terminalGame.save();
  await terminalGame.run();
}

async function start(id: string | undefined, options: Options, input: Input): Promise<void> {
  checkPlayers(options.players ?? []);
  if (id === undefined && options.resume === undefined) {
    const choice = await askForGame(input, options.players);
    if (choice)
      await start('id' in choice ? choice.id : undefined, { ...options, ...choice }, input);
    else if (!input.isTerminal) throw nothingToRead();
    return;
  }
  // Before it is read, or its last owner could add moves in between.
  const ownFile = options.save ?? options.resume;
  if (ownFile !== undefined) await lockSave(ownFile);
  const saved = options.resume === undefined ? undefined : await readSave(options.resume);
  const gameId = id ?? saved?.game ?? '';
  checkGame(gameId, options);
  if (gameId === 'words') {
    const { prepareWords } = await import('../words/play.js');
    const seats = (options.players ?? saved?.players ?? DEFAULT_PLAYERS).length;
    await sitDown(await prepareWords(saved, seats, options), saved, options, input);
  } else await sitDown(smallPresenter(smallGame(gameId, options.size)), saved, options, input);
}

export async function run(id: string | undefined, options: Options): Promise<void> {
  if (options.resume === '-' || options.save === '-') {
    throw new GridwiseError(
      'bad-path',
      'standard input carries the moves, so name a file to save or resume',
    );
  }
  if (/\.gcg$/i.test(options.save ?? options.resume ?? '')) {
    throw new GridwiseError(
      'bad-path',
      'GCG holds no bag, so it cannot be resumed; use a .json file, and type "save game.gcg" in the game',
    );
  }
  const input = openInput();
  try {
    await start(id, options, input);
  } finally {
    input.close();
  }
}
