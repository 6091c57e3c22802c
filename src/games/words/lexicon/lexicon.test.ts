import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectResultOrCodedError } from '../../../../test/support/conformance.js';
import { faultOf } from '../../../../test/support/faults.js';
import { Lexicon, presetRuleset, readWordList, writeKwg } from '../../../words.js';

const german = { ruleset: presetRuleset('german') };
const CLEAN = 'bär\nhaus\nstraße\n';
const wordsIn = (content, options) => readWordList(content, options).lexicon.words();

describe('a text list', () => {
  it.each([
    ['in any case and order, with repeats', 'STRASSE\nHaus\nBÄR\nhaus'],
    ['with CRLF, CR and padding', ' bär \r\nhaus\r\tstraße\r\n\r\n'],
    ['decomposed', CLEAN.normalize('NFD')],
    ['with a BOM', Buffer.from(`\ufeff${CLEAN}`)],
    ['in Latin-1', Buffer.from(CLEAN, 'latin1')],
    ['in UTF-16LE', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    ['in UTF-16LE with no BOM', Buffer.from(CLEAN, 'utf16le')],
    ['in UTF-16BE', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
    ['with comments', '# my list\n// draft\nbär # animal\nhaus\nstraße#\n'],
    ['with a title', `Meine Liste\n${CLEAN}`],
    ['with a loud title', 'CLUB WORD LIST 2020\nBÄR\nHAUS\nSTRASSE'],
    ['with an underlined title', `Liste\n=====\n${CLEAN}`],
    ['with definitions', 'bär a large animal\nhaus\ta building\nstraße: a road'],
    ['with one definition', 'bär a large animal\nhaus\nstraße'],
    ['with a title and definitions', 'Club list\n\nBÄR a bear\nHAUS a house\nSTRASSE a road'],
    [
      'as CSV under a title and a header',
      'Export,\nValues,Values\n\nword,definition\nbär,x\nhaus,y\nstraße,z',
    ],
    ['as CSV with a cell of two lines', 'bär,"big\nbrown\nanimal"\nhaus,"a home"\nstraße'],
    ['as CSV with a header', '"word","definition"\n"bär","big, brown"\nhaus,\nstraße,road\n,'],
  ])('is read %s', (_, content) => {
    expect(wordsIn(content, german)).toEqual(['BÄR', 'HAUS', 'STRASSE']);
  });

  it('reports what it skipped, with examples', () => {
    const { lexicon, notes } = readWordList(`cat\ncafé\nit's\na\n${'z'.repeat(26)}\nx-ray\nb4`);
    expect(lexicon.words()).toEqual(['CAT']);
    expect(notes.map(({ code, count }) => [code, count])).toEqual([
      ['not-tiles', 4],
      ['too-short', 1],
      ['too-long', 1],
    ]);
    expect(notes[0].message).toContain(
      'skipped 4 lines whose word has a character that is not a tile, such as "café" on line 2',
    );
  });

  it('drops only the accents that the ruleset ignores', () => {
    expect(wordsIn('été\ncœur', { ruleset: presetRuleset('french') })).toEqual(['COEUR', 'ETE']);
    expect(wordsIn('añejó\nchorro', { ruleset: presetRuleset('spanish') })).toEqual([
      'AÑEJO',
      'CHORRO',
    ]);
  });

  it.each([
    ['', 'no-words'],
    ['feline,cat\ncanine,dog', 'bad-columns'],
    ['# only this\n123', 'no-words'],
    [new Uint8Array(100_000_001), 'too-large'],
  ])('is refused when it is unusable: %#', (content, code) => {
    expect(faultOf(() => readWordList(content)).code).toBe(code);
  });
});

const wordLists = fc.array(fc.stringMatching(/^[ABC]{2,6}$/), {
  minLength: 1,
  maxLength: 80,
  size: 'max',
});

it('answers as a plain list does', () => {
  const racks = fc.stringMatching(/^[ABC?]{1,5}$/);
  fc.assert(
    fc.property(wordLists, racks, fc.stringMatching(/^[ABC?*]{1,5}$/), (list, rack, pattern) => {
      const lexicon = Lexicon.fromWords(list);
      const sorted = [...new Set(list)].sort();
      const blanksFor = (word) =>
        [...rack].reduce((rest, tile) => rest.replace(tile, ''), word).length;
      const spelt = sorted.filter((word) => blanksFor(word) <= rack.split('?').length - 1);
      const fits = new RegExp(`^${pattern.replaceAll('?', '.').replaceAll('*', '.*')}$`);
      expect([lexicon.words(), lexicon.size]).toEqual([sorted, sorted.length]);
      expect(lexicon.has(rack.toLowerCase())).toBe(list.includes(rack));
      expect(lexicon.anagrams(rack, { partial: true })).toEqual(spelt);
      expect(lexicon.anagrams(rack)).toEqual(spelt.filter((word) => word.length === rack.length));
      expect(lexicon.match(pattern)).toEqual(sorted.filter((word) => fits.test(word)));
    }),
  );
});

it('adds and removes words, and is identified by its words alone', () => {
  const lexicon = Lexicon.fromWords(['cat', 'dog']);
  const edited = lexicon.edit({ add: ['emu'], remove: ['Dog', 'yak'] });
  expect([lexicon.words(), edited.words()]).toEqual([
    ['CAT', 'DOG'],
    ['CAT', 'EMU'],
  ]);
  expect(edited.fingerprint).toBe(readWordList('EMU\ncat\ncat').lexicon.fingerprint);
  expect(edited.fingerprint).not.toBe(lexicon.fingerprint);
  expect(faultOf(() => lexicon.edit({ add: ['r2d2'] })).code).toBe('bad-word');
});

describe('KWG', () => {
  const LAST = 1 << 22;
  const ACCEPTS = 1 << 23;
  const fileOf = (...nodes) => new Uint8Array(Uint32Array.from(nodes).buffer);
  const read = (bytes) => wordsIn(bytes, { name: 'list.kwg' });

  function entriesOf(bytes, root) {
    const nodes = new Uint32Array(bytes.buffer);
    const below = (at) => {
      if (at === 0) return [];
      const letter = String.fromCharCode(64 + (nodes[at] >>> 24));
      const here = [...(nodes[at] & ACCEPTS ? [''] : []), ...below(nodes[at] & (LAST - 1))];
      return [...here.map((rest) => letter + rest), ...(nodes[at] & LAST ? [] : below(at + 1))];
    };
    return below(nodes[root] & (LAST - 1));
  }

  it('is written as the format says', () => {
    const bytes = writeKwg(Lexicon.fromWords(['word']));
    expect([entriesOf(bytes, 0), entriesOf(bytes, 1)]).toEqual([
      ['WORD'],
      ['DROW', 'OW@RD', 'ROW@D', 'W@ORD'],
    ]);
  });

  it('reads back with or without its GADDAG half, under any name', () => {
    fc.assert(
      fc.property(wordLists, fc.boolean(), (list, gaddag) => {
        const lexicon = Lexicon.fromWords(list);
        expect(wordsIn(writeKwg(lexicon, { gaddag }))).toEqual(lexicon.words());
      }),
    );
  });

  it('is refused when it is cut short anywhere', () => {
    const bytes = writeKwg(Lexicon.fromWords(['word', 'worm', 'at']));
    for (let length = 0; length < bytes.length; length++) {
      expect(faultOf(() => read(bytes.slice(0, length))).code).toBe('bad-kwg');
    }
  });

  it('is refused with a cycle, a foreign tile, or more words than can be listed', () => {
    expect(
      faultOf(() => read(fileOf(LAST | 2, LAST, (1 << 24) | ACCEPTS | LAST | 2))).message,
    ).toContain('cycle');
    expect(
      faultOf(() => read(fileOf(LAST | 2, LAST, (1 << 24) | LAST | 3, (30 << 24) | ACCEPTS | LAST)))
        .message,
    ).toContain('tile 30');
    const layers = Array.from({ length: 20 }, (_, layer) =>
      [1, 2, 3].map(
        (tile) =>
          (tile << 24) | ACCEPTS | (tile === 3 ? LAST : 0) | (layer < 19 ? 5 + 3 * layer : 0),
      ),
    );
    expect(faultOf(() => read(fileOf(LAST | 2, LAST, ...layers.flat()))).code).toBe('too-large');
  });

  it('answers any damage with a list or a coded error', () => {
    const bytes = writeKwg(Lexicon.fromWords(['word', 'worm', 'at', 'sword', 'swat']));
    const damage = fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), {
      minLength: 1,
      maxLength: 4,
    });
    fc.assert(
      fc.property(damage, (changes) => {
        expectResultOrCodedError(() =>
          read(changes.reduce((file, [at, byte]) => file.with(at, byte), bytes)),
        );
      }),
      { numRuns: 2000 },
    );
  });
});
