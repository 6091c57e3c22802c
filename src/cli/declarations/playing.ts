import { Option, type Command } from 'commander';
import untildify from 'untildify';
import {
  commaList,
  fromOption,
  leavesOption,
  lexiconOption,
  portOption,
  rulesOption,
  seedOption,
  sizeOption,
  someText,
  vocabularyOption,
  wholeNumber,
} from '../arguments.js';
import { ANY_GAME, examples, lazily, LEVEL } from './shared.js';

/** The commands for playing a game. */
export function declarePlaying(program: Command): void {
  program
    .command('web')
    .description('serve the web app on this machine, and open it')
    .addOption(portOption())
    .option('--no-open', 'do not open the browser')
    .addHelpText('after', examples('web', 'web --port 8080 --no-open'))
    .action(lazily(() => import('../commands/web.js')));

  const limit = wholeNumber(1, 1e9);
  program
    .command('serve')
    .description('serve the web app, with games between devices')
    .option('--host <address>', '0.0.0.0 lets other devices in', someText, '127.0.0.1')
    .addOption(portOption())
    .option('--data <folder>', 'where to keep the games (default: in your data folder)', (text) =>
      untildify(someText(text)),
    )
    .addOption(new Option('--database <url>', 'keep them in PostgreSQL instead').conflicts('data'))
    .option('--behind-proxy', 'take each caller’s address from X-Forwarded-For')
    .option('--rate <n>', 'requests a minute from one address', limit, 6000)
    .option('--max-streams <n>', 'open event streams', limit, 5000)
    .option('--max-games <n>', 'stored games', limit, 10_000)
    .addHelpText('after', examples('serve --host 0.0.0.0', 'serve --database postgres:///gridwise'))
    .action(lazily(() => import('../commands/serve.js')));

  program
    .command('play')
    .description('play a game in the terminal')
    .argument('[game]', ANY_GAME)
    .option('--players <list>', `by seat: human, ${LEVEL} (default: human,medium)`, commaList)
    .addOption(fromOption())
    .addOption(sizeOption())
    .addOption(seedOption('makes the game repeatable'))
    .option(
      '--challenge <rule>',
      'words: void (the default), single, double, 5pt, 5pt-word, 10pt or triple',
      (text) => text.trim().toLowerCase(),
    )
    .option(
      '--clock <time>',
      "each player's minutes: 25, 5+3 with seconds for each move, or 2d for days a move",
    )
    .addOption(vocabularyOption('all'))
    .option('--allow-offensive', 'words: let the computer and hints use slurs and obscenities')
    .option(
      '--save <file>',
      'where to save after every move (default: your data folder)',
      untildify,
    )
    .addOption(
      new Option('--resume <file>', 'go on with a saved game')
        .argParser(untildify)
        .conflicts(['from', 'size', 'seed']),
    )
    .addOption(rulesOption())
    .addOption(lexiconOption())
    .addOption(leavesOption())
    .addHelpText(
      'after',
      examples(
        'play',
        'play quantik --players human,expert',
        'play pawns --size 5x5 --save game.json',
        'play words --players human,hard,easy --rules friends',
        'play words --challenge double --clock 25',
        'play quantik --clock 5+3',
        'play --resume game.json',
        'play hexapawn --players human,human < moves.txt',
      ),
    )
    .action(lazily(() => import('../commands/play.js')));
}
