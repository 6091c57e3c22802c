import { boardSvg, boardText } from '../../draw/index.js';
import { smallGame, type Game, type PawnSize } from '../../index.js';
import { writeWhole } from '../../node/io/write.js';
import { words } from '../../words.js';
import { checkGame } from '../arguments.js';
import { note } from '../output.js';
import { prepareOutput } from '../output-file.js';
import { readCgp, WordFiles } from '../words/setup.js';

interface Options {
  readonly move?: string;
  readonly text?: boolean;
  readonly out?: string;
  readonly force?: boolean;
  readonly size?: PawnSize;
  readonly rules?: string;
}

export async function run(id: string, parts: readonly string[], options: Options): Promise<void> {
  checkGame(id, options);
  const { move, out = '-', force, size } = options;
  prepareOutput(out, force);
  const source = parts.length > 0 ? parts.join(' ') : undefined;
  const write = <Position, Move>(game: Game<Position, Move>, position: Position): void =>
    writeWhole(out, `${(options.text ? boardText : boardSvg)(game, position, { move })}\n`);
  if (id !== 'words') {
    const game = smallGame(id, size);
    write(game, source === undefined ? game.start() : game.notation.parsePosition(source));
    return;
  }
  const files = new WordFiles(options);
  const read =
    source === undefined ? undefined : readCgp(source, { ruleset: await files.chosenRuleset() });
  read?.notes.forEach(note);
  const game = words({ ruleset: read?.ruleset ?? (await files.ruleset()), lexicon: null });
  write(game, read?.position ?? game.start());
}
