import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { fromOption, jsonOption, sizeOption, wholeNumber } from './arguments.js';

const SMALL_GAME = 'four-letter, quantik, pawns or hexapawn';

function version(): string {
  const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

function examples(...commands: string[]): string {
  return ['', 'Examples:', ...commands.map((command) => `  gridwise ${command}`)].join('\n');
}

/** Loads a command's code only when it runs, which keeps start-up short. */
function lazily<Args extends unknown[]>(
  load: () => Promise<{ run: (...args: Args) => void | Promise<void> }>,
): (...args: Args) => Promise<void> {
  return async (...args) => (await load()).run(...args);
}

export function createProgram(): Command {
  const program = new Command('gridwise')
    .description('Grid games with exact rules.')
    .version(version())
    .addHelpText('after', examples('show quantik B@a1 D@d4', 'scan board.txt', 'help show'));

  program
    .command('show')
    .description('play moves in a small game, and show the board')
    .argument('<game>', SMALL_GAME)
    .argument('[moves...]', 'such as B@a1 or a1a2')
    .addOption(fromOption())
    .addOption(sizeOption())
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples('show four-letter B@a1 D@d4', 'show pawns b2xa3 --from ".x../.x../o.../...o x"'),
    )
    .action(lazily(() => import('./commands/show.js')));

  program
    .command('perft')
    .description('count the move sequences of a given length in a small game')
    .argument('<game>', SMALL_GAME)
    .argument('<depth>', 'the length in plies', wholeNumber(0, 200))
    .addOption(fromOption())
    .addOption(sizeOption())
    .addOption(jsonOption())
    .addHelpText('after', examples('perft quantik 3', 'perft hexapawn 6 --size 4x4'))
    .action(lazily(() => import('./commands/perft.js')));

  program
    .command('scan')
    .description('list the words on a grid of letters')
    .argument('<file>', 'a text or CSV file, or - for standard input')
    .addOption(jsonOption())
    .addHelpText('after', examples('scan board.txt', 'scan --json - < board.csv'))
    .action(lazily(() => import('./commands/scan.js')));

  return program;
}
