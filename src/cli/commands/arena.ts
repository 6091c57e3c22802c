import { smallGame, type Level, type PawnSize } from '../../index.js';
import { counted, printable } from '../../input/text.js';
import {
  arena,
  roundRobin,
  type ArenaOptions,
  type ArenaResult,
  type RoundRobinResult,
} from '../../node/index.js';
import { words } from '../../words.js';
import { checkGame, checkOwnGame } from '../arguments.js';
import { exitInterrupted, untilInterrupted } from '../interrupt.js';
import { percent } from '../../internal.js';
import { print, printJson, printLines, table } from '../output.js';
import { showProgress } from '../progress.js';
import { WordFiles, type WordOptions } from '../words/setup.js';

type Options = WordOptions &
  Pick<
    ArenaOptions,
    'games' | 'paired' | 'opening' | 'effort' | 'luck' | 'forfeit' | 'moveTime' | 'seed' | 'threads'
  > & {
    readonly size?: PawnSize;
    readonly json?: boolean;
  };

const isPath = (text: string): boolean => /[/\\]|\.[cm]?[jt]s$/.test(text);

async function gameFor(
  id: string,
  options: Options,
): Promise<Pick<ArenaOptions, 'game' | 'leaves'>> {
  if (isPath(id)) {
    checkOwnGame(options);
    return { game: { module: id } };
  }
  checkGame(id, options);
  if (id !== 'words') return { game: smallGame(id, options.size) };
  const files = new WordFiles(options);
  const ruleset = await files.ruleset();
  return {
    game: words({ ruleset, lexicon: await files.lexicon(ruleset) }),
    leaves: await files.leaves(),
  };
}

export async function run(
  game: string,
  level: string,
  opponents: readonly string[],
  options: Options,
): Promise<void> {
  // The arena refuses what is no level.
  const names = [level, ...opponents].map((name) => (isPath(name) ? name : name.toLowerCase()));
  const players = names.map((name) => (isPath(name) ? { module: name } : (name as Level)));
  const { games, paired, effort, luck, seed, threads, opening, forfeit, moveTime } = options;
  const terms = {
    games,
    paired,
    effort,
    luck,
    seed,
    threads,
    opening,
    forfeit,
    moveTime,
    ...(await gameFor(game, options)),
  };
  if (players.length > 2) {
    const onProgress = ({ pairings }: RoundRobinResult): void =>
      showProgress(
        `${counted(
          pairings.reduce((sum, each) => sum + each.games, 0),
          'game',
        )} so far`,
      );
    const { result } = await untilInterrupted((signal) =>
      roundRobin({ ...terms, players, signal, onProgress }),
    );
    if (options.json) printJson({ players: names, ...result });
    else reportRoundRobin(game, names.map(printable), result);
    if (result.stopped) await exitInterrupted();
    return;
  }
  const { result } = await untilInterrupted((signal) =>
    arena({
      ...terms,
      players: [players[0], players[1]],
      signal,
      onProgress: (soFar) =>
        showProgress(`${counted(soFar.games, 'game')}: ${percent(soFar.share)} so far`),
    }),
  );
  if (options.json) printJson(result);
  else if (result.games === 0) print('Stopped before any game had ended.');
  else report(game, names, result);
  if (result.stopped) await exitInterrupted();
}

function report(game: string, names: readonly string[], result: ArenaResult): void {
  const { games, wins, losses, draws, share, interval, adjusted, meanScores } = result;
  print(
    `${names.join(' against ')}, ${counted(games, 'game')} of ${game}${result.stopped ? ', and then stopped' : ''}:`,
    `${counted(wins, 'win')}, ${counted(losses, 'loss', 'losses')}, ${counted(draws, 'draw')}`,
    `${names[0]} took ${percent(share)} of the points (95% interval: ${interval.map(percent).join(' to ')})`,
  );
  if (adjusted)
    print(
      `Less the luck of the draws: ${percent(adjusted.share)} (${adjusted.interval.map(percent).join(' to ')})`,
    );
  result.forfeits?.forEach(({ games: lost, first = '' }, index) => {
    if (lost > 0)
      print(`${names[index]} forfeited ${counted(lost, 'game')}. The first: ${printable(first)}`);
  });
  if (game === 'words')
    print(
      `Mean scores: ${names.map((name, index) => `${name} ${meanScores[index].toFixed(1)}`).join(', ')}`,
    );
}

function reportRoundRobin(
  game: string,
  names: readonly string[],
  { standings, pairings }: RoundRobinResult,
): void {
  for (const pairing of pairings.filter(({ games }) => games > 0)) {
    report(
      game,
      pairing.players.map((player) => names[player]),
      pairing,
    );
    print('');
  }
  const rows = standings
    .filter(({ games }) => games > 0)
    .map(({ player, wins, losses, draws, forfeits, share, interval }) => [
      names[player],
      ...[wins, losses, draws, forfeits].map(String),
      percent(share),
      interval.map(percent).join(' to '),
    ]);
  printLines(
    table(
      [['', 'Wins', 'Losses', 'Draws', 'Forfeits', 'Share', '95% interval'], ...rows],
      'lrrrrrl',
    ),
  );
}
