// Builds a contest's game and players on the thread that will play it.
import { existsSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { type Budget, type Engine } from '../core/engine.js';
import { GridwiseError } from '../input/errors.js';
import { smallGame } from '../games/small-games.js';
import { wordEngine } from '../games/words/front/word-engine.js';
import { luckOfGame, type PlayedTurn } from '../games/words/engine/luck.js';
import { Workbench } from '../games/words/engine/Workbench.js';
import type { WordGame } from '../games/words/game.js';
import { hasKeys } from '../input/options.js';
import {
  contestantOf,
  levelContestant,
  playBout,
  type Bout,
  type Contestant,
  type Failure,
  type LuckMeter,
  type Player,
  type Tally,
} from '../players/arena.js';
import { solver } from '../search/solver.js';
import { isPortable, type AnyGame, type Contest, type LevelSeat, type Located } from './contest.js';
import { sharedGame } from './shared-game.js';
import { Thread } from './Thread.js';
import { playerOnThread, timedPlayer, type BotQuestion } from './timed-players.js';
import { loadVocabulary } from './word-files.js';

type AnyPlayer = Player<unknown, unknown>;

async function load(
  { url, name }: Located,
  what: string,
  fits: (value: unknown) => boolean,
): Promise<unknown> {
  const loaded = (await import(url).catch((error: unknown) => {
    throw new GridwiseError(
      'bad-module',
      `${name} cannot be loaded: ${existsSync(new URL(url)) ? String(error) : 'there is no such file'}`,
    );
  })) as { default?: unknown };
  if (fits(loaded.default)) return loaded.default;
  throw new GridwiseError('bad-module', `the default export of ${name} must be ${what}`);
}

const isGame = (value: unknown): boolean =>
  hasKeys(value, 'start', 'moves', 'play', 'outcome', 'notation');

async function gameOf(source: Contest['game']): Promise<AnyGame> {
  if ('url' in source) return (await load(source, 'a Game', isGame)) as AnyGame;
  if ('id' in source) return smallGame(source.id, source.size);
  if ('ruleset' in source) return sharedGame(source);
  if (isGame(source.own)) return source.own;
  throw new GridwiseError(
    'unknown-game',
    'the arena takes a Game, such as pawns(), or its { module }',
  );
}

function engineFor(game: AnyGame, { leaves, effort, nodes }: LevelSeat): Engine<unknown, unknown> {
  const isWords = hasKeys(game, 'ruleset', 'lexicon');
  const stray = Object.entries(isWords ? { nodes } : { leaves, effort }).find(
    ([, value]) => value !== undefined,
  );
  if (stray) throw new GridwiseError('bad-option', `${stray[0]} does not apply to ${game.id}`);
  if (isWords)
    return wordEngine(game as WordGame, { leaves, effort, vocabulary: loadVocabulary() });
  return solver(game, { nodes });
}

function luckMeter(game: AnyGame): LuckMeter<unknown, unknown> {
  if (!hasKeys(game, 'ruleset', 'lexicon'))
    throw new GridwiseError('bad-option', `luck does not apply to ${game.id}`);
  const bench = new Workbench(game as WordGame);
  return (turns) => luckOfGame(bench, turns as PlayedTurn[]);
}

async function loadPlayer(module: Located): Promise<AnyPlayer> {
  const isFunction = (value: unknown): boolean => typeof value === 'function';
  return (await load(module, 'a function that chooses a move', isFunction)) as AnyPlayer;
}

/** On a bot's own thread, what answers its questions. */
export async function stageBot(
  source: Contest['game'],
  module: Located,
): Promise<(question?: BotQuestion) => unknown> {
  const [game, player] = [await gameOf(source), await loadPlayer(module)];
  return async (question) => {
    try {
      return question && (await player(question.view, { game, seed: question.seed }));
    } catch (error) {
      throw error instanceof GridwiseError
        ? error
        : new GridwiseError('player-failed', `it threw ${String(error)}`);
    }
  };
}

async function playerOf(contest: Contest, seat: Located | AnyPlayer): Promise<AnyPlayer> {
  const { game, moveTime } = contest;
  if (typeof seat !== 'function' && moveTime !== undefined && isPortable(contest))
    return playerOnThread(new Thread({ kind: 'bot', game, module: seat }), seat.name, moveTime);
  const player = typeof seat === 'function' ? seat : await loadPlayer(seat);
  return moveTime === undefined ? player : timedPlayer(player, moveTime);
}

/** Builds the game and its players, and gives what plays a bout with them. */
export async function stage(
  contest: Contest,
  signal?: Budget['signal'],
): Promise<(bout: Bout) => Promise<Tally | Failure>> {
  const game = await gameOf(contest.game);
  if (game.seats !== 2) throw new GridwiseError('bad-players', 'the arena takes a game for two');
  const contestants: Contestant<unknown, unknown>[] = [];
  // Two levels with the same options share an engine, and so its tables.
  const engines = new Map<string, Engine<unknown, unknown>>();
  for (const [index, seat] of contest.seats.entries()) {
    if (typeof seat === 'function' || 'url' in seat) {
      const name =
        typeof seat === 'function' ? `the ${index === 0 ? 'first' : 'second'} player` : seat.name;
      const player = await playerOf(contest, seat);
      contestants.push({ ...contestantOf(game, player, name), forfeits: contest.forfeit });
    } else {
      const { level, leaves, effort, nodes } = seat;
      const key = JSON.stringify([leaves, effort, nodes]);
      const engine = engines.get(key) ?? engineFor(game, seat);
      engines.set(key, engine);
      contestants.push(levelContestant(game, engine, level));
    }
  }
  // A signal can come only while this thread is free. The game that it stops counts as a failure.
  const heeding = contestants.map(({ name, choose }): (typeof contestants)[number] => ({
    name,
    async choose(position, seed) {
      await setImmediate();
      if (signal?.aborted) throw new Error('stopped');
      return choose(position, seed);
    },
  }));
  const luckOf = contest.luck ? luckMeter(game) : undefined;
  return (bout) => playBout(game, signal ? heeding : contestants, bout, luckOf);
}
