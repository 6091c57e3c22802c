import { existsSync } from 'node:fs';
import { GridwiseError } from '../../index.js';
import { LARGEST_WORD_LIST } from '../../input/limits.js';
import { counted, listed } from '../../input/text.js';
import { loadWordList } from '../../node/index.js';
import { parseFile } from '../../node/io/files.js';
import { DECK_FILE } from '../../node/io/folders.js';
import { writeWhole } from '../../node/io/write.js';
import { Deck, exportCards, searchWords, wordCards, type Card } from '../../practice/index.js';
import { describeList } from '../../words.js';
import { note, print, printJson } from '../output.js';
import { openInput } from '../play/input.js';
import { ownPuzzles, type MistakeOptions } from '../practice/mistakes.js';
import { examiner } from '../practice/studying.js';
import { WordFiles } from '../words/setup.js';

interface Options extends MistakeOptions {
  readonly add?: string;
  readonly hooks?: boolean;
  readonly from?: readonly string[];
  readonly export?: 'anki' | 'zyzzyva';
  readonly deck?: string;
  readonly json?: boolean;
}

const EXAMPLES_SHOWN = 5;

async function readDeck(path: string): Promise<Deck> {
  return existsSync(path)
    ? parseFile(path, LARGEST_WORD_LIST, 'a deck', (bytes) => Deck.parse(bytes))
    : new Deck();
}

/** It reads the file again, so that what another terminal did meanwhile is kept. */
async function changeDeck(path: string, change: (deck: Deck) => Deck): Promise<Deck> {
  const deck = change(await readDeck(path));
  writeWhole(path, `${JSON.stringify(deck)}\n`);
  return deck;
}

/** The shorter words come first, and then the likelier. */
async function cardsOfList(path: string, options: Options): Promise<Card[]> {
  const files = new WordFiles(options);
  const ruleset = await files.ruleset();
  const lexicon = await files.lexiconOfRecord({ ruleset });
  const { lexicon: given, notes } = await loadWordList({ path, ruleset });
  for (const { code, message } of notes) if (code !== 'extra-text') note(message);
  const words = searchWords(given, { ruleset, by: 'probability' }).map(({ word }) => word);
  const strays = words.filter((word) => !lexicon.has(word));
  if (strays.length > 0)
    note(
      `left out ${counted(strays.length, 'word')} that ${describeList(lexicon)} lacks, such as ${listed(strays.slice(0, EXAMPLES_SHOWN))}`,
    );
  return wordCards({ ruleset, lexicon }, words, options.hooks ? 'hooks' : 'anagram');
}

async function cardsOfMistakes(paths: readonly string[], options: Options): Promise<Card[]> {
  const cards: Card[] = [];
  for await (const { puzzle, missed } of ownPuzzles(paths, undefined, options))
    cards.push({ kind: 'position', puzzle }, ...(missed ? wordCards(missed, [missed.word]) : []));
  return cards;
}

async function study(path: string, first: Deck, options: Options): Promise<void> {
  const input = openInput();
  let deck = first;
  try {
    const ask = await examiner(options, input);
    for (let due; (due = deck.due(Date.now())).length > 0;) {
      const [card] = due;
      print(
        '',
        `${counted(due.length, 'card')} to go.${deck === first && card.kind !== 'position' ? ' Type the words on one line, ? for none, or quit.' : ''}`,
      );
      const recall = await ask(card);
      if (!recall) return;
      deck = await changeDeck(path, (latest) => latest.review(card, recall, Date.now()));
    }
  } finally {
    input.close();
  }
  const { nextDue } = deck;
  print(
    nextDue === undefined
      ? 'You have no cards. --add makes them from a list, and --from from your games.'
      : `No card is due until ${new Date(nextDue).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}.`,
  );
}

export async function run(options: Options): Promise<void> {
  const { add, from, deck: path = DECK_FILE } = options;
  if (path === '-') throw new GridwiseError('bad-path', '--deck takes a file, not standard input');
  if (options.hooks && add === undefined)
    throw new GridwiseError('bad-option', '--hooks applies only with --add');
  const before = await readDeck(path);
  const isAdding = add !== undefined || from !== undefined;
  const made = [
    ...(add === undefined ? [] : await cardsOfList(add, options)),
    ...(from ? await cardsOfMistakes(from, options) : []),
  ];
  const deck = isAdding ? await changeDeck(path, (latest) => latest.add(made)) : before;
  const [cards, due] = [deck.cards.length, deck.due(Date.now()).length];
  const added = cards - before.cards.length;
  if (options.export) writeWhole('-', exportCards(deck.cards, options.export));
  else if (options.json) printJson({ cards, added, due, nextDue: deck.nextDue ?? null });
  else if (isAdding)
    print(`Added ${counted(added, 'card')}. You have ${cards}, with ${due} due: gridwise cards`);
  else await study(path, deck, options);
}
