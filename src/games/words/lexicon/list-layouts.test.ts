// Lists that could be read in two ways. Each gives its words, or a message.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectResultOrCodedError } from '../../../../test/support/conformance.js';
import { faultOf } from '../../../../test/support/faults.js';
import { GridwiseError } from '../../../index.js';
import { loadVocabulary } from '../../../node/index.js';
import { Lexicon, parseRuleset, presetRuleset, readWordList } from '../../../words.js';

const fileOf = (name) => readFileSync(`test/fixtures/lists/${name}`);
const wordsIn = (content, ruleset = presetRuleset()) =>
  readWordList(content, { ruleset }).lexicon.words().join(' ');
const spanish = presetRuleset('spanish');
const withTiles = (letters, counts = []) =>
  parseRuleset({
    ...presetRuleset(),
    name: 'own',
    language: 'xx',
    tiles: letters.map((letter, at) => ({ letter, count: counts[at] ?? 2, value: 1 })),
  });

it.each([
  ['two-column.txt', 'classic', 'ACT CAT DOG GOD QUIZ'],
  ['alphagram.csv', 'classic', 'CAT DOG'],
  ['hooks-first.txt', 'classic', 'CAT HAW HILL JINX QUIZ RANK'],
  ['question-answer.txt', 'classic', 'ACT CAT DOG GOD'],
  ['inner-hooks.txt', 'classic', 'CATS HILL JINX QUIZ RANK'],
  ['symbols.txt', 'classic', 'CAT CATS DOG DOGS FY GRRL JEEZ QI YOS ZO'],
  ['sections.dic', 'spanish', 'CALLE CASA CHICO MESA PERRO SOL'],
  ['spanish-digits.txt', 'spanish', 'CALLE CASA GATO LUNA MESA NIÑO NOCHE PERRO SOPA'],
])('reads %s', (name, rules, words) => {
  expect(wordsIn(fileOf(name), presetRuleset(rules)).split(' ').sort().join(' ')).toBe(words);
});

it.each([
  'ACT,CAT\nDGO,DOG\nEMU,EMU',
  'cat\tACT\ndog\tDGO\nemu\tEMU',
  'ACT: CAT\nODG: DOG\nEUM: EMU',
  'ACT\n  CAT\nDGO\n  DOG\nEMU\n  EMU',
  'ACT  s CAT s\nDGO    DOG es\nEMU    EMU s',
  'Q: ACT\nA: s CAT s to act like one\nQ: DGO\nA: DOG es\nQ: EMU\nA: EMU',
  's CAT s\nDOG es\nEMU s',
  'S;CAT;S\n;DOG;ES\n;EMU;S',
  'definition,word\na pet,cat\na friend,dog\n"a bird,\nlarge",emu',
  'a pet\tcat\na friend\tdog\na bird\temu',
  'noun,cat\nnoun,dog\nnoun,emu',
  'Word: cat\nWord: dog\nWord: emu',
  'English,French\ncat,3\ndog,2\nemu,1',
  'lemma\tfreq\ncat\t3\ndog\t2\nemu\t1',
  '| Word | Meaning |\n| --- | --- |\n| cat | feline |\n| dog | canine |\n| emu | bird |',
  'cat,\ndog,\nemu,',
  'cat\ndog\nemu\n3 words\nTotal: 3',
  'cat small furry animal\ndog loyal friend\nemu large bird',
  'ACT CAT\nDGO DOG\nDOG\nEMU EMU',
  '- cat\n- dog\n- emu',
  'cat - feline\ndog - canine\nemu - bird',
  'CAT feline\nDOG canine\nEMU bird',
  'cat, dog, emu',
  'word\ncat\ndog\nemu',
  'Animals\nCAT\nDOG\nEMU',
  'Pets:\ncat\ndog\n\nBirds:\nemu',
  'Club list\nCompiled by Ann\n\ncat\ndog\nemu',
  'cat\nad hoc\ndog\nemu',
  '{"ACT":["CAT"],"DGO":["DOG"],"EMU":["EMU"]}',
  '{"3":["cat","dog","emu"]}',
  '{"name":"Pets","words":["cat","dog","emu"]}',
  '{"cat":["a pet"],"dog":["a friend"],"emu":["a bird"]}',
  '[[1,"cat"],[2,"dog"],[3,"emu"]]',
])('finds just the three words in %j', (text) => {
  expect(wordsIn(text)).toBe('CAT DOG EMU');
});

it.each(['AA AB AD\nBA BE\nQI', 'AA  BA\nAB  BE\nAD  QI'])('takes every word of %j', (text) => {
  expect(wordsIn(text)).toBe('AA AB AD BA BE QI');
});

it.each([
  [fileOf('grouped.json'), 'bad-columns', '"nouns"'],
  ['{"nouns":{"cat":1,"dog":1},"verbs":{"run":1}}', 'bad-columns', '"nouns"'],
  ['chat,cat\nchien,dog', 'bad-columns', 'line 1: the words may be in column 1 or 2'],
  ['pets: cat, dog\nbirds: emu, hen', 'bad-columns', 'before the colon'],
  ['dog cat emu\nhen fox', 'bad-columns', 'each word of a line'],
  ['Q: CAT\nA: a pet\nQ: DOG\nA: a friend', 'bad-columns', 'the questions or the answers'],
  ['CS HILL OSY\nQUIZ\nBCDFP RANK S\nS CAT S', 'bad-columns', 'column'],
  ['pos,word\nnoun,cat\nVerbs\nverb,run\nverb,sit', 'bad-columns', 'line 3: "Verbs" stands alone'],
  ['ACT\nCAT\n\nDGO\nDOG\n\nIQUZ\nQUIZ', 'bad-columns', 'only their alphagram'],
  ['cat,"a pet\ndog\nemu', 'bad-quotes', 'line 1'],
  ['AEST\nIQUZ\nAKNR\nHILL\nIJNX\nACST\nDGOS\nEMSU', 'not-a-list', 'alphagrams'],
  ['[Header]\nKey=abc\n[Words]\nQUJD\nREVG', 'not-a-list', 'line 2: this Scrabble3D'],
  [`${'fête\n'.repeat(20)}chat`, 'wrong-lexicon', '--rules'],
])('refuses %j', (content, code, cause) => {
  expect(faultOf(() => readWordList(content))).toMatchObject({
    code,
    message: expect.stringContaining(cause),
  });
});

it('follows the column where one row has its hooks in upper case', () => {
  const text = String(fileOf('hooks-first.txt')).replace('cs\t', 'CS\t');
  expect(wordsIn(text)).toBe('CAT HAW HILL JINX QUIZ RANK');
});

it('answers any text with a list or a coded error', () => {
  const parts = [
    'cat',
    'ACT',
    'Word',
    'a',
    '1',
    'Q: ',
    'A: ',
    ',',
    ';',
    '\t',
    ' ',
    '  ',
    '"',
    '|',
    '#',
    '\n',
    '\n',
    '\n',
    '---',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...parts), { maxLength: 30, size: 'max' }), (text) => {
      expectResultOrCodedError(() => readWordList(text.join('')));
    }),
    { numRuns: 1500 },
  );
});

it('takes no digit for a Spanish tile where the list spells the tiles out', () => {
  expect(wordsIn('calle\nperro\nh2o\ncasa1', spanish)).toBe('CALLE PERRO');
});

it('keeps a word whose brackets split a tile of two letters', () => {
  const ruleset = withTiles(['A', 'D', 'G', 'NG', 'N', 'O', 'S']);
  const { lexicon } = readWordList('DA[N][G]OS\nsangosa', { ruleset });
  expect(
    ['dangos', 'DA[N][G]OS', 'DA[NG]OS', 'SA[N]GOSA'].map((word) => lexicon.has(word)),
  ).toEqual([true, true, false, false]);
  expect(Lexicon.fromWords(lexicon.words(), { ruleset }).fingerprint).toBe(lexicon.fingerprint);
  expect(lexicon.forRuleset(presetRuleset()).words()).toEqual(['DANGOS', 'SANGOSA']);
});

describe('a list that is not Unicode', () => {
  function encode(text, encoding) {
    const characters = new TextDecoder(encoding).decode(
      Uint8Array.from({ length: 256 }, (_, byte) => byte),
    );
    return Uint8Array.from(text, (character) => characters.indexOf(character));
  }
  const russian = withTiles([...'АВДЕИКЛМНОРСТ'], [8, 4, 4, 8, 5, 4, 4, 3, 5, 10, 5, 5, 5]);

  it.each([
    ['iso-8859-2', 'mąka\nłoś\nżaba', presetRuleset('polish')],
    ['windows-1250', 'mąka\nłoś\nżaba', presetRuleset('polish')],
    ['windows-1251', 'дом\nкот\nслон', russian],
    ['koi8-r', 'дом\nкот\nслон', russian],
    ['macintosh', 'été\nfête\nmère', presetRuleset('french')],
  ])('is read in %s, with a note', (encoding, text, ruleset) => {
    const { lexicon, notes } = readWordList(encode(text, encoding), { ruleset });
    expect(lexicon.words().join(' ')).toBe(wordsIn(text, ruleset));
    expect(notes).toMatchObject([{ code: 'encoding', message: expect.stringContaining(encoding) }]);
  });

  it.each(['classic', 'french'])(
    'is refused where the %s tiles cannot tell its encoding',
    (rules) => {
      const bytes = encode('дом\nкот\nслон', 'windows-1251');
      expect(faultOf(() => wordsIn(bytes, presetRuleset(rules))).code).toBe('bad-encoding');
    },
  );
});

describe('a real list that is changed as people do', () => {
  const common = loadVocabulary().graded.en.lists[0].split(' ');
  const alphagram = (word) => [...word].sort().join('');
  const other = (word, salt) => common[(common.indexOf(word) * 31 + salt) % common.length];
  const hooks = (word, salt) => alphagram([...new Set(other(word, salt).slice(3))].join(''));
  const COLUMNS = {
    Rank: (_, at) => String(at + 1),
    Alphagram: alphagram,
    Definition: (word) => `a ${other(word, 1)} of the ${other(word, 2)}`.toLowerCase(),
    'Front hooks': (word) => hooks(word, 3).toLowerCase(),
    Category: () => 'noun',
    Synonym: (word) => other(word, 4).toLowerCase(),
  };
  const changes = fc
    .record({
      words: fc.uniqueArray(fc.constantFrom(...common), { minLength: 8, maxLength: 40 }),
      isSorted: fc.boolean(),
      isLower: fc.boolean(),
      columns: fc.shuffledSubarray(Object.keys(COLUMNS), { maxLength: 3 }),
      place: fc.nat(3),
      delimiter: fc.constantFrom('\t', ',', ';', ' | ', '   ', ' '),
      hasHeader: fc.boolean(),
      title: fc.constantFrom([], ['Club word list', ''], ['# exported']),
      indent: fc.constantFrom('', '  ', '\t'),
      mark: fc.constantFrom('', '#', '+'),
      lineEnd: fc.constantFrom('\n', '\r\n'),
    })
    // Nothing tells such a row from a word with its definition.
    .filter(({ delimiter, columns }) => !(delimiter === ' ' && columns.includes('Synonym')));

  function textOf({ words, columns, place, delimiter, indent, ...change }) {
    const names = columns.toSpliced(place, 0, 'Word');
    const cell = (name, word, at) =>
      name === 'Word'
        ? (change.isLower ? word.toLowerCase() : word) + (at % 3 === 0 ? change.mark : '')
        : COLUMNS[name](word, at);
    const rows = (change.isSorted ? words.toSorted() : words).map((word, at) =>
      names.map((name) => cell(name, word, at)),
    );
    const header = change.hasHeader && names.length > 1 ? [names] : [];
    const lines = [...header, ...rows].map((row) => indent + row.join(delimiter));
    return [...change.title, ...lines].join(change.lineEnd);
  }

  it('gives the same words, or a message', () => {
    let read = 0;
    fc.assert(
      fc.property(changes, (change) => {
        try {
          expect(wordsIn(textOf(change)), textOf(change)).toBe(change.words.toSorted().join(' '));
          read++;
        } catch (error) {
          if (!(error instanceof GridwiseError)) throw error;
        }
      }),
      { numRuns: 400 },
    );
    expect(read).toBeGreaterThan(320);
  });
});
