import { Option, type Command } from 'commander';
import untildify from 'untildify';
import {
  forceOption,
  fromOption,
  jsonOption,
  leavesOption,
  lexiconOption,
  positiveNumber,
  rulesOption,
  seedOption,
  sizeOption,
  someText,
  threadsOption,
  wholeNumber,
  wordList,
} from '../arguments.js';
import { ANY_GAME, examples, lazily, LEVEL, SMALL_GAME } from './shared.js';

/** The commands for those who build bots, lists and pages. */
export function declareTools(program: Command): void {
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
    .action(lazily(() => import('../commands/draw.js')));

  program
    .command('arena')
    .description('play levels or bots against each other, seats alternating')
    .argument('<game>', `${ANY_GAME}; or the path of a game's module`)
    .argument('<level>', `${LEVEL}; or the path of a bot's module. The results are for this one`)
    .argument('<opponents...>', 'another level or bot, or several for a round robin')
    .option(
      '--games <n>',
      'how many games for each pair (default: 100)',
      wholeNumber(1, 100_000_000),
    )
    .option('--paired', 'play each deal twice, with the seats swapped')
    .option('--opening <plies>', 'begin each game with so many random plies', wholeNumber(0, 100))
    .option('--effort <factor>', "words: scales master's budget (default: 1)", positiveNumber)
    .option('--luck', 'words: also give the share less the luck of the draws')
    .option('--forfeit', 'a bot that throws, moves illegally or runs over loses only that game')
    .option(
      '--move-time <seconds>',
      "a bot's time for a move (default: 10 with --forfeit)",
      positiveNumber,
    )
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
        'arena quantik ./bot.js easy hard --forfeit --move-time 2',
      ),
    )
    .action(lazily(() => import('../commands/arena.js')));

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
    .action(lazily(() => import('../commands/show.js')));

  program
    .command('perft')
    .description('count the move sequences of a given length in a small game')
    .argument('<game>', SMALL_GAME)
    .argument('<depth>', 'the length in plies', wholeNumber(0, 200))
    .addOption(fromOption())
    .addOption(sizeOption())
    .addOption(jsonOption())
    .addHelpText('after', examples('perft quantik 3', 'perft hexapawn 6 --size 4x4'))
    .action(lazily(() => import('../commands/perft.js')));

  program
    .command('scan')
    .description('list the words on a grid of letters')
    .argument('<file>', 'a text or CSV file, or - for standard input')
    .addOption(jsonOption())
    .addHelpText('after', examples('scan board.txt', 'scan --json - < board.csv'))
    .action(lazily(() => import('../commands/scan.js')));

  program
    .command('lexicon')
    .description('search, edit, convert or install a word list')
    .argument(
      '[file]',
      'a text, JSON or KWG word list, or an installed one (default: the bundled one)',
    )
    .option('--check <words>', 'look up these words, split by commas', wordList)
    .option(
      '--anagram <tiles>',
      'the words that use all these tiles; ? is a blank, * any more, and [aeiou] one of those',
    )
    .option(
      '--match <pattern>',
      'the words that fit; ? is any tile, * any run, and [aeiou] one of those',
    )
    .option('--length <n>', 'the words of so many tiles', wholeNumber(1, 25))
    .option('--has <tiles>', 'the words that hold these tiles', someText)
    .addOption(
      new Option('--by <order>', 'how to sort what is found').choices(['alphabet', 'probability']),
    )
    .option('--top <n>', 'only the first so many', wholeNumber(0, 1_000_000_000))
    .option('--define <word>', 'what a word means', someText)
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
        'lexicon --length 7 --has Q --by probability --top 20',
        'lexicon --define geese',
        'lexicon words.txt --install NWL23',
        'lexicon club.txt --add emoji --remove ok --out club.kwg',
      ),
    )
    .action(lazily(() => import('../commands/lexicon.js')));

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
    .action(lazily(() => import('../commands/train.js')));
}
