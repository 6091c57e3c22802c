import { counted, listed, printable } from '../../input/text.js';
import { defaultList, loadDictionary } from '../../node/index.js';
import {
  markCard,
  type Card,
  type PositionCard,
  type Recall,
  type WordCard,
} from '../../practice/index.js';
import { presetRuleset } from '../../words.js';
import { colors, print, printLines } from '../output.js';
import type { Input } from '../play/input.js';
import { WordFiles, type WordOptions } from '../words/setup.js';
import { wrapText } from '../wrap.js';
import { smallSetting, WordSettings } from './setting.js';
import { solveInTerminal } from './solving.js';

/** What asks one card after another. It gives how well each went, or `undefined` if the player left. */
export async function examiner(
  options: WordOptions,
  input: Input,
): Promise<(card: Card) => Promise<Recall | undefined>> {
  const files = new WordFiles(options);
  const settings = new WordSettings(files);
  const ruleset = await files.ruleset();
  const define = await loadDictionary({
    path: options.lexicon ?? defaultList(ruleset)?.name,
    ruleset,
  });

  async function askPosition({ puzzle }: PositionCard): Promise<Recall | undefined> {
    const { game, ruleset: itsRules = presetRuleset(), knows } = puzzle;
    const setting =
      game === 'words'
        ? await settings.for(itsRules, await files.lexiconOfRecord({ ruleset: itsRules }), knows)
        : smallSetting(game);
    return solveInTerminal(setting, puzzle, input);
  }

  async function askWords(card: WordCard): Promise<Recall | undefined> {
    const { kind, question, answers, language } = card;
    const task =
      kind === 'hooks'
        ? 'the words that a letter before or after it makes'
        : counted(answers.length, 'word');
    print(`${colors.bold(printable(question))}  (${task})`);
    const typed = await input.read('> ');
    if (typed === undefined || (/^\s*quit\s*$/i.test(typed) && !answers.includes('QUIT')))
      return undefined;
    const { missed, wrong, recall } = markCard(
      card,
      typed.replace(/^\s*[-?]\s*$/, ''),
      ruleset.language === language ? ruleset : undefined,
    );
    const faults = [
      ...(missed.length > 0 ? [`You missed ${listed(missed)}.`] : []),
      ...(wrong.length > 0 ? [`${listed(wrong)} ${wrong.length > 1 ? 'are' : 'is'} wrong.`] : []),
    ];
    printLines(wrapText(printable(faults.join(' ') || 'Right.'), 0));
    for (const word of language === ruleset.language ? answers : []) {
      const meaning = (await define(word)).at(0);
      printLines(wrapText(printable(`${word}  ${meaning ?? '(no definition)'}`), 2, 4));
    }
    return recall;
  }

  return (card) => (card.kind === 'position' ? askPosition(card) : askWords(card));
}
