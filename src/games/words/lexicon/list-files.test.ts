// Word lists as people really have them, and files that are none.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { faultOf } from '../../../../test/support/faults.js';
import {
  Lexicon,
  parseLeaves,
  parseRuleset,
  presetRuleset,
  readWordList,
  writeKwg,
} from '../../../words.js';

const fileOf = (name) => readFileSync(`test/fixtures/lists/${name}`);
const rulesOf = (name) =>
  name.endsWith('.json') ? parseRuleset(fileOf(name)) : presetRuleset(name);
const read = (content, options) => {
  const { lexicon, notes } = readWordList(content, options);
  return [lexicon.words().join(' '), notes.map(({ code }) => code).join(' ')];
};

it.each([
  ['turkish.txt', 'turkish.json', 'İKİ KIL KİL', ''],
  ['catalan.txt', 'catalan.json', 'ANY CEL·LA', ''],
  ['german-accents.txt', 'german', 'FUSS GRÖSSE PÜREE SOUFFLE', ''],
  ['dutch-ligature.txt', 'dutch.json', 'KAAS TIJD WIJN', ''],
  ['french-windows.txt', 'french', 'CHAT COEUR FETE', ''],
  ['hunspell.dic', 'german', 'HUND KATZE', 'affixes'],
  ['with-names.txt', 'classic', 'APPLE BBC BREAD CHERRY LONDON PEAR PLUM', 'names'],
  ['array.json', 'classic', 'CAT DOG EMU', ''],
])('reads %s', (name, rules, words, notes) => {
  expect(read(fileOf(name), { name, ruleset: rulesOf(rules) })).toEqual([words, notes]);
});

it.each([
  '2501974 CAT\n17 DOG\n3 EMU',
  '1. cat\n2. dog\n3. emu',
  '1)\tcat\n2)\tdog\n3)\temu',
  'rank,word\n1,cat\n2,dog\n3,emu',
  '"0.5","cat"\n"0.25","dog"\n"0.1","emu"',
  '2019 Edition\ncat\ndog\nemu',
  '[\n  "cat",\n  "dog",\n  "emu"\n]',
  '{"cat":1,"dog":1,"emu":1}',
  '{"words":["cat","dog","emu"]}',
  '[{"word":"cat"},{"word":"dog"},{"word":"emu"}]',
  'ｃａｔ\ndog\nemu',
])('finds three words in %j', (text) => {
  expect(read(text)[0]).toBe('CAT DOG EMU');
});

it('takes the dot of L·L however it is typed', () => {
  expect(read('ceŀla\ncol•la\nil·lús', { ruleset: presetRuleset('catalan') })[0]).toBe(
    'CEL·LA COL·LA IL·LUS',
  );
});

it('leaves names out if asked, but not German nouns, nor a list that is all in capitals', () => {
  const skipNames = true;
  expect(read(fileOf('with-names.txt'), { skipNames })).toEqual([
    'APPLE BREAD CHERRY PEAR PLUM',
    'names-skipped',
  ]);
  expect(read('alt\nBMW\ngut\nHund\nneu', { skipNames, ruleset: presetRuleset('german') })[0]).toBe(
    'ALT GUT HUND NEU',
  );
  expect(read('CAT\nDOG\nemu', { skipNames })).toEqual(['CAT DOG EMU', '']);
});

describe('a wrong file', () => {
  const quackle = Uint8Array.from([
    1,
    ...Array(19).fill(7),
    26,
    ...Buffer.from('A B C D E F G H I J K '),
  ]);
  const klv = new Uint8Array(Uint32Array.from([3, 0x400002, 0x400000, 0x1c00000, 1, 0]).buffer);
  const sorted = 'AB ACT DGO EMU ABT AET AEST ENT NOT OPT APT ART EST'.split(' ');

  it.each([
    ['a picture', readFileSync('docs/images/story.png'), 'neither text nor'],
    ['a game', readFileSync('test/fixtures/short.gcg'), 'begin with no word'],
    ['a page', readFileSync('web/index.html'), 'begin with no word'],
    ['a ruleset', readFileSync('test/fixtures/ruleset-v1.json'), 'it is JSON'],
    ["Quackle's graph", quackle, 'Quackle'],
    ['leave values', klv, 'a KLV file'],
    ['anagrams', writeKwg(Lexicon.fromWords(sorted)), 'a KAD file'],
  ])('is no list: %s', (_, content, message) => {
    expect(faultOf(() => readWordList(content))).toMatchObject({
      code: 'not-a-list',
      message: expect.stringContaining(message),
    });
  });

  it('is named when it is given for leave values', () => {
    expect(faultOf(() => parseLeaves(klv)).message).toContain('a KLV file');
    expect(faultOf(() => parseLeaves(quackle)).message).toContain('Quackle');
  });
});

describe("a KWG file's tiles", () => {
  const german = presetRuleset('german');
  const small = writeKwg(Lexicon.fromWords(['ainsi', 'chat']));

  it.each([
    ['french', 'german'],
    ['french', 'spanish'],
    ['english', 'polish'],
    ['spanish', 'classic'],
    ['spanish', 'german'],
  ])('are told from its content: %s words under the %s rules', (file, rules) => {
    const fault = faultOf(() =>
      readWordList(readFileSync(`data/${file}.kwg`), { ruleset: presetRuleset(rules) }),
    );
    expect(fault.code).toBe('wrong-lexicon');
    expect(fault.message).toContain(
      file === 'spanish' ? 'of the spanish rules' : 'of the classic or french or',
    );
  });

  it('are told from its name where it is too small, and otherwise said to be assumed', () => {
    expect(faultOf(() => read(small, { name: 'FRA24.kwg', ruleset: german })).message).toContain(
      'by its name',
    );
    expect(read(small, { name: 'FRA24.kwg', ruleset: presetRuleset('french') })).toEqual([
      'AINSI CHAT',
      '',
    ]);
    expect(readWordList(small, { ruleset: german }).notes[0].message).toContain(
      'those of the german rules',
    );
  });
});

it('gives hooks, and matches classes of tiles', () => {
  const lexicon = Lexicon.fromWords('at bat cat cot cut cwt ate cats'.split(' '));
  expect(lexicon.hooks('at')).toEqual({ front: ['B', 'C'], back: ['E'] });
  expect(lexicon.match('c[aeiou]t')).toEqual(['CAT', 'COT', 'CUT']);
  expect(lexicon.match('c[^aeiou]*')).toEqual(['CWT']);
  const spanish = Lexicon.fromWords(['chato', 'gato', 'hato', 'cato'], {
    ruleset: presetRuleset('spanish'),
  });
  expect(spanish.match('[ch]ato')).toEqual(['CHATO']);
  expect(spanish.match('[gch]ato')).toEqual(['CHATO', 'GATO']);
  expect(spanish.hooks('ato').front).toEqual(['C', 'CH', 'G', 'H']);
});
