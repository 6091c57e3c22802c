import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadDictionary, loadWordList } from '../../../node/index.js';
import { readDefinitions, searchWords } from '../../../practice/index.js';
import { Lexicon, presetRuleset } from '../../../words.js';

const wordsOf = (list, search) => searchWords(list, search).map(({ word }) => word);

describe('a search', () => {
  it.each([
    ['EROTICA', 2_323_512],
    ['AAJQQ', 153],
    ['PIZZAZZ', 0],
    ['AADEEEILMNORSTU', 640_342_278_144],
  ])('counts the ways to draw %s', (word, combinations) => {
    expect(searchWords(Lexicon.fromWords([word]))).toMatchObject([{ combinations }]);
  });

  it('ranks within one length, and ties by alphagram', () => {
    const list = Lexicon.fromWords('tea zax eat rat tan at qi'.split(' '));
    expect(wordsOf(list, { by: 'probability' })).toEqual('AT QI EAT TEA TAN RAT ZAX'.split(' '));
    expect(wordsOf(list, { by: 'probability', length: 3, has: 't', match: '?A?', top: 2 })).toEqual(
      ['EAT', 'TAN'],
    );
  });

  it('agrees with matching every order of the tiles, and with `hooks`', () => {
    const word = fc.stringMatching(/^[ABC]{2,4}$/);
    const part = fc.constantFrom('A', 'B', 'C', '?', '[AB]', '[^A]', '*');
    const orders = (parts) =>
      parts.length < 2
        ? [parts]
        : parts.flatMap((first, at) =>
            orders(parts.toSpliced(at, 1)).map((rest) => [first, ...rest]),
          );
    fc.assert(
      fc.property(
        fc.array(word, { minLength: 20, maxLength: 40 }),
        fc.array(part, { minLength: 1, maxLength: 4 }),
        (all, parts) => {
          const list = Lexicon.fromWords(all);
          const gap = parts.includes('*') ? '*' : '';
          const plain = orders(parts).flatMap((order) => list.match(gap + order.join(gap) + gap));
          const found = searchWords(list, { anagram: parts.join('') });
          expect(found.map((each) => each.word)).toEqual([...new Set(plain)].sort());
          for (const each of found) expect(each.hooks).toEqual(list.hooks(each.word));
        },
      ),
      { seed: 1 },
    );
  });

  it('reads LL as one tile and as two, unless it is in brackets', () => {
    const ruleset = presetRuleset('spanish');
    const list = Lexicon.fromWords(['calle', 'lacel'], { ruleset });
    expect(wordsOf(list, { ruleset, anagram: 'acell' })).toEqual(['CALLE', 'LACEL']);
    expect(wordsOf(list, { ruleset, anagram: 'ace[ll]' })).toEqual(['CALLE']);
    expect(() => searchWords(list, { anagram: 'a' })).toThrow(/give the ruleset/);
  });
});

describe('the bundled definitions', async () => {
  const define = await loadDictionary();

  it.each([
    ['geese', /^n\. form of GOOSE: /],
    ['IBEXES', /^n\. form of IBEX: wild goat/],
    ['hoping', /form of HOPE/],
    ['hopped', /form of HOP:/],
    ['happiest', /form of HAPPY/],
    ['or', /^conj\./],
    ['was', /form of BE/],
  ])('explain %s', async (word, pattern) => {
    expect((await define(word))[0]).toMatch(pattern);
  });

  it('take no word for a form that it only looks like, and have none for some', async () => {
    for (const word of ['his', 'as', 'seed', 'news'])
      expect((await define(word)).join()).not.toContain('form of');
    expect([await define('zzz'), await define('a\tb')]).toEqual([[], []]);
  });

  it('cover every two-letter word, in under 2 MB', async () => {
    for (const word of (await loadWordList()).lexicon.match('??'))
      expect(await define(word), word).not.toEqual([]);
    expect(gzipSync(readFileSync('data/definitions.txt')).length).toBeLessThan(2_000_000);
  });
});

describe('a list’s own definitions', () => {
  it.each([
    'AA rough, cindery lava\nQI a life force\nZA\n',
    'aa\trough, cindery lava\nqi\ta life force\nza\t\n',
    'aa,"rough, cindery lava"\nqi,a life force\nza,\n',
    'aa,rough, cindery lava\nqi,a life force\n',
    'aa: rough, cindery lava\nqi: a life force\n',
    'rank;word;hooks;definition\n1;aa;hls;rough, cindery lava\n2;qi;s;a life force\n',
    '{"aa":"rough, cindery lava","qi":"a life force"}',
    '[{"word":"aa","definition":"rough, cindery lava"},{"word":"qi","definition":"a life force"}]',
  ])('are read from %j', (text) => {
    expect(Object.fromEntries(readDefinitions(text))).toEqual({
      AA: 'rough, cindery lava',
      QI: 'a life force',
    });
  });

  it.each(['aa\nqi\n', 'AA 12\nQI 7\n', 'bcf AA hls\nQI s\n', '["aa","qi"]', '{"aa":1,"qi":1}'])(
    'are not made up from %j',
    (text) => {
      expect(readDefinitions(text).size).toBe(0);
    },
  );
});
