import { LARGEST_RECORD, parseSavedGame } from '../../core/saved-game.js';
import { printable } from '../../core/text.js';
import { parseFile } from '../../node/files.js';
import { batchItem } from '../batch.js';
import { colors, print, printJson } from '../output.js';
import { reviewSmall } from '../small/review.js';

export async function run(
  files: readonly string[],
  options: { readonly json?: boolean },
): Promise<void> {
  for (const file of files) {
    const reviewOne = async (): Promise<void> => {
      const { report, lines } = await parseFile(file, LARGEST_RECORD, 'a game record', (bytes) =>
        reviewSmall(parseSavedGame(bytes)),
      );
      if (options.json) printJson({ file, ...report });
      else print(colors.bold(printable(file)), ...lines, '');
    };
    await batchItem(options.json, reviewOne, { file });
  }
}
