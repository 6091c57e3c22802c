import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadVocabulary } from '../node/index.js';
import { Lexicon, readWordList, words } from '../words.js';
import { Deck, exportCards, markCard, smallPuzzler, wordCards } from './index.js';

const game = words({
  lexicon: Lexicon.fromWords('act cat cats scat at dog god ginger nigger'.split(' ')),
});
const [MINUTE, DAY] = [60_000, 86_400_000];
const START = Date.UTC(2027, 0, 4, 12);
const [cat, dog] = wordCards(game, ['cat', 'Dog', 'ACT', 'zzz']);
const position = { kind: 'position', puzzle: smallPuzzler('pawns').make({ seed: 4 }) } as const;

describe('a card', () => {
  it('asks for a rack’s anagrams, or for the words that hooks make', () => {
    expect([cat, dog]).toMatchObject([
      { question: 'ACT', answers: ['ACT', 'CAT'] },
      { question: 'DGO', answers: ['DOG', 'GOD'] },
    ]);
    expect(wordCards(game, ['cat', 'dog'], 'hooks').map(({ answers }) => answers)).toEqual([
      ['SCAT', 'CATS'],
      [],
    ]);
  });

  it('asks a player for the word that they missed, and for no other that they do not know', () => {
    const rare = words({ lexicon: Lexicon.fromWords(['least', 'steal', 'salet', 'taels']) });
    const [card] = wordCards(rare, ['salet'], 'anagram', {
      knows: 'everyday',
      vocabulary: loadVocabulary(),
    });
    expect(card).toMatchObject({ answers: ['LEAST', 'SALET', 'STEAL'], unasked: ['TAELS'] });
  });

  it('never asks for a slur, and does not mark one wrong', () => {
    const [card, ...others] = wordCards(game, ['nigger', 'ginger']);
    expect([card.answers, others]).toEqual([['GINGER'], []]);
    expect(markCard(card, 'ginger nigger').recall).toBe('good');
    expect(exportCards([card], 'anki') + exportCards([card], 'zyzzyva')).not.toMatch(/nigger/i);
  });

  it.each([
    [' cat,Act ', 'good', [], []],
    ['cat act tac', 'hard', [], ['TAC']],
    ['cat cat', 'again', ['ACT'], []],
  ])('marks "%s" as %s', (typed, recall, missed, wrong) => {
    expect(markCard(cat, typed)).toMatchObject({ recall, missed, wrong });
  });
});

describe('a deck', () => {
  const deck = new Deck().add([cat, dog]);

  it('brings a miss back in ten minutes, and a known card after ever longer', () => {
    let later = deck.review(cat, 'again', START).review(dog, 'good', START);
    expect(later.due(START + 9 * MINUTE)).toEqual([]);
    expect(later.due(START + 10 * MINUTE)).toMatchObject([cat]);
    const gaps = [1, 2, 3].map(() => {
      const { due, reviewed } = later.cards[1].memory;
      later = later.review(dog, 'good', due);
      return (due - reviewed) / DAY;
    });
    expect(gaps).toEqual([2, 11, 46]);
  });

  it('keeps a card’s schedule when it is added again, or merged with an older copy', () => {
    const reviewed = deck.review(cat, 'good', START);
    expect(reviewed.add([cat]).cards).toEqual(reviewed.cards);
    expect(deck.add(reviewed.cards).cards).toEqual(reviewed.cards);
    expect(reviewed.remove(cat).cards).toEqual([dog]);
  });

  it('recovers from a clock that ran years ahead', () => {
    const ahead = deck.review(cat, 'good', START + 3000 * DAY);
    expect(ahead.due(START)).toHaveLength(2);
    expect(ahead.review(cat, 'good', START).nextDue).toBeLessThan(START + 10 * DAY);
  });

  it('opens version 1 whole', () => {
    const text = readFileSync('test/fixtures/deck-v1.json', 'utf8');
    const stored = Deck.parse(text);
    expect(JSON.parse(JSON.stringify(stored))).toEqual(JSON.parse(text));
    expect(stored.due(START + 3 * DAY).map(({ kind }) => kind)).toEqual([
      'hooks',
      'anagram',
      'position',
    ]);
  });

  it.each([
    [{ format: 'gridwise-deck', version: 2 }, /newer Gridwise/],
    [
      { format: 'gridwise-deck', version: 1, cards: [{ ...cat, memory: { due: 'soon' } }] },
      /cards\[0\]\.memory\.due/,
    ],
  ])('refuses %j', (data, message) => {
    expect(() => Deck.parse(data)).toThrow(message);
  });

  it('exports for Anki with its headers, and for Zyzzyva as a list', () => {
    const quoted = { ...position, puzzle: { ...position.puzzle, goal: '#1\t"go"' } };
    expect(exportCards([cat, quoted], 'anki').split('\n')).toEqual([
      '#separator:tab',
      '#html:false',
      '#tags column:3',
      'ACT\tACT CAT\tanagram',
      `"#1\t""go"" ${position.puzzle.position}"\t${position.puzzle.answers.join(', ')}\tposition`,
      '',
    ]);
    expect(readWordList(exportCards([cat, position, dog], 'zyzzyva')).lexicon.words()).toEqual([
      'ACT',
      'CAT',
      'DOG',
      'GOD',
    ]);
  });
});
