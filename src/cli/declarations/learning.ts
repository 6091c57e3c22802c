import { Option, type Command } from 'commander';
import untildify from 'untildify';
import {
  forceOption,
  jsonOption,
  leavesOption,
  lexiconOption,
  playerOption,
  recordsOption,
  rulesOption,
  scoreList,
  seconds,
  seedOption,
  sizeOption,
  someText,
  threadsOption,
  vocabularyOption,
  wholeNumber,
} from '../arguments.js';
import { ANY_GAME, BY_THEIR_LIST, examples, lazily } from './shared.js';

/** The commands for getting better. */
export function declareLearning(program: Command): void {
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
    .action(lazily(() => import('../commands/solve.js')));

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
    .action(lazily(() => import('../commands/review.js')));

  program
    .command('report')
    .description("sum up one player's word games, and say what to work on")
    .argument('<files...>', 'saved games, GCG records, folders or zips')
    .addOption(playerOption())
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
    .action(lazily(() => import('../commands/report.js')));

  program
    .command('puzzle')
    .description("solve today's puzzle, or puzzles made from your mistakes")
    .argument('[game]', `${ANY_GAME} (default: words)`)
    .option('--date <YYYY-MM-DD>', "that day's puzzle (default: today's)", someText)
    .addOption(seedOption('the puzzle of this number').conflicts('date'))
    .addOption(
      new Option(
        '--kind <kind>',
        'win or save in a small game; score, bingo or endgame in words',
      ).choices(['win', 'save', 'score', 'bingo', 'endgame', 'better']),
    )
    .option('--difficulty <n>', 'what to aim for, from 1 to 5', wholeNumber(1, 5))
    .option('--count <n>', 'how many (default: 1, or with --from all)', wholeNumber(1, 100_000))
    .addOption(
      recordsOption('the mistakes in these records').conflicts([
        'date',
        'seed',
        'size',
        'difficulty',
      ]),
    )
    .addOption(playerOption())
    .addOption(vocabularyOption('everyday, or with --from as in review'))
    .addOption(sizeOption())
    .addOption(threadsOption())
    .addOption(jsonOption())
    .addOption(rulesOption())
    .addOption(lexiconOption())
    .addOption(leavesOption())
    .addHelpText(
      'after',
      examples(
        'puzzle',
        'puzzle quantik --date 2027-01-31',
        'puzzle words --kind bingo --seed 1 --count 3 --json',
        'puzzle --from club',
      ),
    )
    .action(lazily(() => import('../commands/puzzle.js')));

  program
    .command('cards')
    .description('study the cards that are due, or add more')
    .option(
      '--add <file>',
      'make cards of the words in a list, or of - for standard input',
      untildify,
    )
    .option('--hooks', "with --add: ask for each word's hooks, not its anagrams")
    .addOption(recordsOption('make cards of the positions and words missed in these records'))
    .addOption(playerOption())
    .addOption(
      new Option('--export <program>', 'print the cards as text for it').choices([
        'anki',
        'zyzzyva',
      ]),
    )
    .option('--deck <file>', 'the deck to use (default: in your data folder)', untildify)
    .addOption(vocabularyOption(BY_THEIR_LIST))
    .addOption(threadsOption())
    .addOption(jsonOption())
    .addOption(rulesOption())
    .addOption(lexiconOption())
    .addOption(leavesOption())
    .addHelpText(
      'after',
      examples('cards --add words.txt', 'cards --from club', 'cards', 'cards --export anki'),
    )
    .action(lazily(() => import('../commands/cards.js')));
}
