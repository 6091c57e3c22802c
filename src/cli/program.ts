import { Command, Option } from 'commander';
import untildify from 'untildify';
import { listed } from '../input/text.js';
import {
  commaList,
  forceOption,
  fromOption,
  GAME_IDS,
  jsonOption,
  leavesOption,
  lexiconOption,
  portOption,
  positiveNumber,
  rulesOption,
  scoreList,
  seconds,
  seedOption,
  sizeOption,
  someText,
  threadsOption,
  timeIn,
  vocabularyOption,
  wholeNumber,
  wordList,
} from './arguments.js';
import { version } from './version.js';

const LEVEL = 'random, easy, casual, medium, club, hard, expert or master';
const BY_THEIR_LIST = "all by the players' own list, and else agreed";
const ANY_GAME = listed(GAME_IDS, 'or');
const SMALL_GAME = listed(
  GAME_IDS.filter((id) => id !== 'words'),
  'or',
);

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
    .addHelpText('after', examples('web', 'play', 'solve quantik', 'scan board.txt', 'help solve'));

  program
    .command('web')
    .description('serve the web app on this machine, and open it')
    .addOption(portOption())
    .option('--no-open', 'do not open the browser')
    .addHelpText('after', examples('web', 'web --port 8080 --no-open'))
    .action(lazily(() => import('./commands/web.js')));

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
    .action(lazily(() => import('./commands/serve.js')));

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
      '--clock <minutes>',
      "each player's time for the whole game",
      timeIn('minutes', '25 or 2.5'),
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
        'play --resume game.json',
        'play hexapawn --players human,human < moves.txt',
      ),
    )
    .action(lazily(() => import('./commands/play.js')));

  program
    .command('solve')
    .description('give the exact value of a small game, or the best plays in words')
    .argument('<game>', ANY_GAME)
    .argument(
      '[position...]',
      'a position, or - for one a line; for words also a file: CGP, a grid or a record',
    )
    .option('--moves', 'rate every legal move')
    .option('--no-book', 'search even what the opening book holds')
    .option('--time <seconds>', 'give up after this long, with the best move so far', seconds)
    .option('--memory <megabytes>', 'the most for the table (default: 256)', wholeNumber(1, 4000))
    .option('--rack <tiles>', 'words: the rack, with ? for a blank')
    .option('--scores <A/B>', "words: the scores, the mover's first", scoreList)
    .option('--turn <n>', 'words: the position before this turn of a record', wholeNumber(1, 1e6))
    .option('--infer', 'words: in a record, infer the other rack from its last move')
    .addOption(
      new Option('--top <n>', 'words: how many plays to list (default: 10)')
        .argParser(wholeNumber(0, 1_000_000_000))
        .conflicts('all'),
    )
    .option('--all', 'words: list every play')
    .addOption(
      new Option('--by <order>', 'words: how to rank (default: score)').choices([
        'score',
        'equity',
        'win',
      ]),
    )
    .addOption(vocabularyOption('all'))
    .addOption(threadsOption())
    .addOption(seedOption('words: fixes the draws of a simulation (default: 0)'))
    .addOption(sizeOption())
    .addOption(jsonOption())
    .addOption(rulesOption())
    .addOption(lexiconOption())
    .addOption(leavesOption())
    .addHelpText(
      'after',
      examples(
        'solve quantik "A.../..../..../...b x" --moves',
        'solve hexapawn --size 8x8 --time 5',
        'solve words board.txt --rack AEINRS? --by equity',
        'solve words board.txt --rack EELOSTY --scores 339/468 --by win',
        'solve words endgame.cgp --by win --top 1',
        'solve words game.gcg --turn 3 --infer --by win',
      ),
    )
    .action(lazily(() => import('./commands/solve.js')));

  program
    .command('review')
    .description('check saved games or GCG records, and grade their moves')
    .argument('<files...>', 'saved games, GCG records, folders or zips, or - for standard input')
    .addOption(vocabularyOption(BY_THEIR_LIST))
    .option('--deep', 'words: look ahead on every turn, and grade by the chance to win')
    .option('--time <seconds>', 'words: how long to look ahead on each turn', seconds)
    .addOption(threadsOption())
    .option('--gcg <file>', 'words: also write the game as GCG; - is standard output', untildify)
    .addOption(forceOption())
    .addOption(jsonOption())
    .addOption(rulesOption())
    .addOption(lexiconOption())
    .addOption(leavesOption())
    .addHelpText(
      'after',
      examples(
        'review game.json',
        'review game.json --deep',
        'review game.json --gcg game.gcg',
        'review club/*.gcg --lexicon club.txt',
      ),
    )
    .action(lazily(() => import('./commands/review.js')));

  program
    .command('report')
    .description("sum up one player's word games, and say what to work on")
    .argument('<files...>', 'saved games, GCG records, folders or zips')
    .option(
      '--player <name>',
      'one of their names; repeat it for others (default: whoever is in most games)',
      (name: string, names?: string[]) => [...(names ?? []), someText(name)],
    )
    .addOption(vocabularyOption(BY_THEIR_LIST))
    .option('--deep', 'look ahead on every turn, which takes many times as long')
    .option('--html <file>', 'also write it as one page, with charts and boards', untildify)
    .option('--csv <file>', 'also write a row for each game', untildify)
    .option('--missed <file>', 'also write the words to study, one a line', untildify)
    .addOption(threadsOption())
    .addOption(forceOption())
    .addOption(jsonOption())
    .addOption(rulesOption())
    .addOption(lexiconOption())
    .addOption(leavesOption())
    .addHelpText(
      'after',
      examples('report game.gcg', 'report club --vocabulary club --html report.html'),
    )
    .action(lazily(() => import('./commands/report.js')));

  program
    .command('draw')
    .description('draw a board as SVG')
    .argument('<game>', ANY_GAME)
    .argument('[position...]', 'the opening by default')
    .option('--move <move>', 'make this move, and mark it')
    .option('--text', 'draw it as text, with coordinates')
    .option('--out <file>', 'where to write it (default: standard output)', untildify)
    .addOption(forceOption())
    .addOption(sizeOption())
    .addOption(rulesOption())
    .addHelpText(
      'after',
      examples('draw words --move "8D CRANE" --out board.svg', 'draw quantik --move B@a1 --text'),
    )
    .action(lazily(() => import('./commands/draw.js')));

  program
    .command('arena')
    .description('play two levels or bots against each other, seats alternating')
    .argument('<game>', `${ANY_GAME}; or the path of a game's module`)
    .argument('<level>', `${LEVEL}; or the path of a bot's module. The results are for this one`)
    .argument('<opponent>', 'the other level or bot')
    .option('--games <n>', 'how many games (default: 100)', wholeNumber(1, 100_000_000))
    .option('--paired', 'play each deal twice, with the seats swapped')
    .option('--opening <plies>', 'begin each game with so many random plies', wholeNumber(0, 100))
    .option('--effort <factor>', "words: scales master's budget (default: 1)", positiveNumber)
    .option('--luck', 'words: also give the share less the luck of the draws')
    .addOption(seedOption('the same seed gives the same games (default: 0)'))
    .addOption(threadsOption())
    .addOption(sizeOption())
    .addOption(jsonOption())
    .addOption(rulesOption())
    .addOption(lexiconOption())
    .addOption(leavesOption())
    .addHelpText(
      'after',
      examples(
        'arena pawns expert hard --games 1000',
        'arena words master expert --paired',
        'arena words ./bot.js hard',
      ),
    )
    .action(lazily(() => import('./commands/arena.js')));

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

  program
    .command('lexicon')
    .description('search, edit, convert or install a word list')
    .argument(
      '[file]',
      'a text, JSON or KWG word list, or an installed one (default: the bundled one)',
    )
    .option('--check <words>', 'look up these words, split by commas', wordList)
    .option('--anagram <tiles>', 'the words that use all these tiles; ? is a blank')
    .option(
      '--match <pattern>',
      'the words that fit; ? is any tile, * any run, and [aeiou] one of those',
    )
    .option('--hooks <word>', 'the letters that make a word before this one, and after it')
    .option('--skip-names', 'leave out entries with capitals, where most have none')
    .option('--install [name]', 'keep the list, for --lexicon and the records that name it')
    .option(
      '--default',
      'make it your list, for the records that name none; with no list, have none',
    )
    .option('--installed', 'show the lists that are installed')
    .option('--add <words>', 'add these words, split by commas', wordList)
    .option('--remove <words>', 'remove these words, split by commas', wordList)
    .option(
      '--out <file>',
      'write the list: KWG if the name ends in .kwg, and otherwise text',
      untildify,
    )
    .addOption(forceOption())
    .addOption(rulesOption())
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples(
        'lexicon --anagram "retina?"',
        'lexicon words.txt --install NWL23',
        'lexicon club.txt --add emoji --remove ok --out club.kwg',
      ),
    )
    .action(lazily(() => import('./commands/lexicon.js')));

  program
    .command('train')
    .description('learn leave values for a ruleset and word list from self-play')
    .argument('<file>', 'where to write them')
    .option('--games <n>', 'how many games (default: 20000)', wholeNumber(1, 100_000_000))
    .addOption(seedOption('the same seed gives the same values (default: 0)'))
    .addOption(threadsOption())
    .addOption(rulesOption())
    .addOption(lexiconOption())
    .addOption(forceOption())
    .addOption(jsonOption())
    .addHelpText('after', examples('train french.json --rules french --lexicon mots.txt'))
    .action(lazily(() => import('./commands/train.js')));

  return program;
}
