import { smallGame, type Level, type PawnSize } from '../../index.js';
import { counted } from '../../input/text.js';
import { arena, type ArenaOptions, type ArenaResult } from '../../node/index.js';
import { words } from '../../words.js';
import { checkGame, checkOwnGame } from '../arguments.js';
import { exitInterrupted, untilInterrupted } from '../interrupt.js';
import { percent } from '../../internal.js';
import { print, printJson } from '../output.js';
import { showProgress } from '../progress.js';
import { WordFiles, type WordOptions } from '../words/setup.js';

type Options = WordOptions &
  Pick<ArenaOptions, 'games' | 'paired' | 'opening' | 'effort' | 'luck' | 'seed' | 'threads'> & {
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
  opponent: string,
  options: Options,
): Promise<void> {
  // The arena refuses what is no level.
  const names = [level, opponent].map((name) => (isPath(name) ? name : name.toLowerCase()));
  const [first, second] = names.map((name) => (isPath(name) ? { module: name } : (name as Level)));
  const { games, paired, effort, luck, seed, threads, opening } = options;
  const terms = {
    games,
    paired,
    effort,
    luck,
    seed,
    threads,
    opening,
    ...(await gameFor(game, options)),
  };
  const { result } = await untilInterrupted((signal) =>
    arena({
      ...terms,
      players: [first, second],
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
  if (game === 'words')
    print(
      `Mean scores: ${names.map((name, index) => `${name} ${meanScores[index].toFixed(1)}`).join(', ')}`,
    );
}
