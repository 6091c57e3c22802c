import { GridwiseError, type PawnSize } from '../../index.js';
import { printable } from '../../input/text.js';
import { dateOfDay, dayOfDate, localDay } from '../../internal.js';
import type { Puzzle, PuzzleOptions } from '../../practice/index.js';
import { checkGame } from '../arguments.js';
import { colors, note, outputTaken, print, printJson } from '../output.js';
import { openInput, type Input } from '../play/input.js';
import type { MistakeOptions, OwnPuzzle } from '../practice/mistakes.js';
import { smallSetting, WordSettings, type Setting } from '../practice/setting.js';
import { solveInTerminal } from '../practice/solving.js';
import { WordFiles } from '../words/setup.js';

interface Options extends PuzzleOptions, MistakeOptions {
  readonly count?: number;
  readonly from?: readonly string[];
  readonly size?: PawnSize;
  readonly json?: boolean;
}

interface Posed {
  readonly puzzle: Puzzle;
  readonly setting: Setting;
  readonly title: string;
  readonly origin: { readonly date: string } | { readonly seed: number } | Pick<OwnPuzzle, 'from'>;
}

async function settingFor(game: string, options: Options): Promise<Setting> {
  if (game !== 'words') return smallSetting(game, options.size);
  const files = new WordFiles(options);
  const ruleset = await files.ruleset();
  return new WordSettings(files).for(ruleset, await files.lexicon(ruleset), options.vocabulary);
}

/** Those of one day or seed after another. */
async function* daily(game: string, options: Options): AsyncGenerator<Posed> {
  const { date, kind, difficulty } = options;
  if (options.player) throw new GridwiseError('bad-option', '--player applies only with --from');
  const first =
    options.seed ?? (date === undefined ? localDay(Date.now()) : dayOfDate(date.trim()));
  const setting = await settingFor(game, options);
  for (let seed = first; ; seed++) {
    const origin = options.seed === undefined ? { date: dateOfDay(seed) } : { seed };
    const title = origin.date ? `The puzzle of ${origin.date}` : `Puzzle ${seed}`;
    yield { puzzle: setting.puzzler.make({ seed, kind, difficulty }), setting, title, origin };
  }
}

async function* own(
  paths: readonly string[],
  game: string | undefined,
  options: Options,
): AsyncGenerator<Posed> {
  const { ownPuzzles } = await import('../practice/mistakes.js');
  for await (const { puzzle, setting, from } of ownPuzzles(paths, game, options)) {
    if (puzzle.kind === (options.kind ?? puzzle.kind))
      yield {
        puzzle,
        setting,
        title: `${printable(from.file)}, turn ${from.turn}`,
        origin: { from },
      };
  }
}

export async function run(game: string | undefined, options: Options): Promise<void> {
  const { from, json, count = from ? Infinity : 1 } = options;
  checkGame(game ?? 'words', options);
  if (from?.includes('-') && !json)
    throw new GridwiseError('bad-path', 'standard input carries the moves, so name a file');
  let input: Input | undefined;
  let posed = 0;
  try {
    for await (const { puzzle, setting, title, origin } of from
      ? own(from, game, options)
      : daily(game ?? 'words', options)) {
      if (json) printJson({ ...puzzle, ...origin });
      else
        print(
          ...(posed > 0 ? [''] : []),
          colors.bold(`${title}: ${puzzle.game}, difficulty ${puzzle.difficulty} of 5`),
        );
      const goesOn = json ?? (await solveInTerminal(setting, puzzle, (input ??= openInput())));
      await outputTaken();
      if (++posed === count || !goesOn) break;
    }
  } finally {
    input?.close();
  }
  if (posed === 0) note('these records have no such mistake to make a puzzle of');
}
