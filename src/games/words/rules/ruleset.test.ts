import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { faultOf } from '../../../../test/support/faults.js';
import { REFERENCE } from '../../../../test/support/reference.js';
import { boardWith } from '../../../../test/support/words.js';
import { parseRuleset, PRESET_NAMES, presetRuleset, rulesetOfCgp } from '../../../words.js';

it.each([
  ['classic', 100, 187],
  ['friends', 104, 220],
  ['super', 200, 381],
  ['french', 102, 197],
  ['german', 102, 202],
  ['spanish', 100, 192],
  ['polish', 100, 190],
])('has the %s tiles: %i, worth %i', (name, total, faceValue) => {
  const ruleset = presetRuleset(name);
  expect(ruleset.tiles.reduce((sum, { count }) => sum + count, ruleset.blanks)).toBe(total);
  expect(ruleset.tiles.reduce((sum, { count, value }) => sum + count * value, 0)).toBe(faceValue);
  expect(JSON.stringify(parseRuleset(JSON.stringify(ruleset)))).toBe(JSON.stringify(ruleset));
});

it.skipIf(!REFERENCE)('has the layouts and tiles of the reference', () => {
  const { rulesets, layouts, tileSets } = JSON.parse(
    readFileSync(`${REFERENCE}/rulesets.json`, 'utf8'),
  );
  expect(PRESET_NAMES.slice(0, 7)).toEqual(Object.keys(rulesets));
  for (const name of Object.keys(rulesets)) {
    const { layout, tiles, blanks, bonus } = presetRuleset(name);
    const written = [
      `?:${blanks}:0`,
      ...tiles.map(({ letter, count, value }) => `${letter}:${count}:${value}`),
    ];
    expect(layout).toEqual(layouts[rulesets[name].layout].rows);
    expect(written.join(' ')).toBe(tileSets[rulesets[name].tileSet]['tile:count:value']);
    expect(bonus).toBe(rulesets[name].allTilesBonus);
  }
});

it('opens a version 1 file, which takes the rest from its preset', () => {
  expect(parseRuleset(readFileSync('test/fixtures/ruleset-v1.json'))).toEqual({
    ...presetRuleset('friends'),
    name: 'Café',
    layout: ['T...T', '.d.d.', '..D..', '.t.t.', 'Q...q'],
    start: 'c3',
    tiles: [
      { letter: 'A', count: 9, value: 1 },
      { letter: 'É', count: 2, value: 4 },
      { letter: 'TH', count: 3, value: 2 },
    ],
    rackSize: 4,
    scorelessTurnsToEnd: null,
  });
});

const tile = (letter, count = 1) => ({ letter, count, value: 1 });

it.each([
  [{ version: undefined }, 'version is missing'],
  [{ version: 3, anything: 1 }, 'newer Gridwise'],
  [{ racksize: 8 }, 'racksize is not a known setting'],
  [{ rackSize: 11 }, 'rackSize must be a whole number from 2 to 10'],
  [{ extends: 'klingon' }, 'extends must be'],
  [{ layout: ['...', '.x.'] }, 'layout[1] must be'],
  [{ layout: ['...', '..'] }, 'layout[1] has 2 squares'],
  [{ layout: Array(26).fill('..') }, 'layout must be a list of 2 to 25'],
  [{ start: 'p8' }, 'start must be a square from a1 to o15'],
  [{ start: 'a0' }, 'start must be a square'],
  [{ tiles: [tile('A'), tile('B', -1)] }, 'tiles[1].count must be'],
  [{ tiles: [tile('A'), tile('a')] }, 'tiles[1].letter "A" is listed twice'],
  [{ layout: ['...', '.#.', '...'] }, 'start is b2, which is blocked'],
  [{ extends: 'classic', tiles: [tile('Q')] }, 'tiles is the whole set'],
  [{ extends: 'classic', tiles: [tile('E', 12)] }, 'tiles is the whole set'],
  [{ tiles: [tile('?')] }, 'tiles[0].letter must be'],
  [{ tiles: [tile('L·')] }, 'must be 1 to 8 letters'],
  [{ tiles: Array(64).fill(tile('A')) }, 'tiles must be a list of 1 to 63'],
])('names the fault in %j', (changes, message) => {
  expect(faultOf(() => parseRuleset(JSON.stringify({ version: 1, ...changes }))).message).toContain(
    message,
  );
});

it('takes the rules that a CGP names', () => {
  const rulesOf = (operations, base) => rulesetOfCgp(`${boardWith()} A/ 0/0 0 ${operations}`, base);
  expect(rulesOf('lex X; bb 50;')).toBe(presetRuleset());
  expect(rulesOf('ld polish; bb 35; etl 1;')).toMatchObject({
    language: 'pl',
    bonus: 35,
    minBagToExchange: 1,
  });
  expect(rulesOf('ld klingon;', presetRuleset('german')).name).toBe('german');
  for (const bad of ['ld klingon;', 'bb many;', 'var wordsmog;'])
    expect(() => rulesOf(bad)).toThrow(bad.slice(-5, -1));
});
