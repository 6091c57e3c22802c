import { counted, printable } from '../../input/text.js';
import { trainLeaves, type TrainingOptions } from '../../node/index.js';
import { writeWhole } from '../../node/io/write.js';
import { words } from '../../words.js';
import { print, printJson } from '../output.js';
import { prepareOutput } from '../output-file.js';
import { showProgress } from '../progress.js';
import { WordFiles, type WordOptions } from '../words/setup.js';

type Options = WordOptions &
  Pick<TrainingOptions, 'games' | 'seed' | 'threads'> & {
    readonly force?: boolean;
    readonly json?: boolean;
  };

export async function run(file: string, options: Options): Promise<void> {
  const files = new WordFiles(options);
  const ruleset = await files.ruleset();
  const game = words({ ruleset, lexicon: await files.lexicon(ruleset) });
  prepareOutput(file, options.force);
  let games = 0;
  const leaves = await trainLeaves(game, {
    games: options.games,
    seed: options.seed,
    threads: options.threads,
    onProgress: (played, total) =>
      showProgress(`Training: ${(games = played)} of ${counted(total, 'game')}`),
  });
  writeWhole(file, `${JSON.stringify(leaves)}\n`);
  if (options.json) printJson({ file, games });
  else
    print(
      `Learned from ${counted(games, 'game')}. To use the values, add --leaves ${printable(file)}`,
    );
}
