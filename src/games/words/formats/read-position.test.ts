import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { faultOf } from '../../../../test/support/faults.js';
import { boardWith } from '../../../../test/support/words.js';
import {
  buildPosition,
  isCgp,
  Lexicon,
  parseRuleset,
  presetRuleset,
  readPosition,
  words,
} from '../../../words.js';

const CAT = `${boardWith({ 8: '7CAT5' })} S/ 0/10 0`;
const GRID = Array(15).fill('.'.repeat(15)).with(7, '.......CAT.....').join('\n');

it('gives one position from CGP, a folded CGP, a grid and its parts', () => {
  const { position } = readPosition(CAT);
  expect(readPosition(`# mine\n${CAT.replace(' ', '\n')}\n`).position).toEqual(position);
  const parts = { board: position.board, racks: [['S'], []] };
  expect(buildPosition(presetRuleset(), { ...parts, scores: [0, 10] })).toEqual(position);
  expect(readPosition(GRID, { rack: 's' }).position).toEqual(buildPosition(presetRuleset(), parts));
});

it('tells a CGP, even a damaged one, from a grid with a date above it', () => {
  expect([CAT, '15/15', GRID, `Game 1/2/3/4,,\n${GRID}`, 'my/boards'].map(isCgp)).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
  expect(faultOf(() => readPosition(`${CAT}\n${CAT}`)).message).toContain('more than one');
});

it.each([
  ['', 'friends'],
  ['lex NWL23;', 'friends'],
  ['lex FRA24;', 'french'],
  ['ld english;', 'classic'],
])('keeps the fallback rules unless "%s" speaks against them', (operations, name) => {
  expect(
    readPosition(`${CAT} ${operations}`, { fallback: presetRuleset('friends') }).ruleset.name,
  ).toBe(name);
});

it.each([
  [presetRuleset(), 'lex FRA24; gid 7;', 'lex FRA24; gid 7; ld english;'],
  [presetRuleset('french'), 'lex FRA24;', 'lex FRA24;'],
  [presetRuleset('french'), 'ld german;', 'ld french;'],
  [parseRuleset({ version: 1, bonus: 35 }), '', 'bb 35;'],
])('writes the operations that read back as its rules (%#)', (ruleset, given, written) => {
  const { position } = readPosition(`${CAT} ${given}`, { ruleset });
  expect(words({ ruleset, lexicon: null }).notation.formatPosition(position)).toBe(
    `${CAT} ${written}`,
  );
});

it.each([
  readFileSync('test/fixtures/edges/dash-lex.cgp', 'utf8').trim().split(' 0 ')[1],
  '-bb 50 -lex FRA20 -var classic',
  '-l1 FRA20 -l2 FRA20',
  'bb 50 lex FRA20',
  'LEX=FRA20',
])('takes the tiles from "%s"', (operations) => {
  const { ruleset, position, notes } = readPosition(`${boardWith()} AEKWXYZ/ 0/0 0 ${operations}`);
  const game = words({ ruleset, lexicon: Lexicon.fromWords(['axez'], { ruleset }) });
  expect([game.plays(position).plays[0], notes]).toMatchObject([
    { text: '8E AXEZ', score: 44 },
    [],
  ]);
});

it('notes each operation that it passes over, and refuses two that disagree', () => {
  expect(readPosition(`${CAT} -plies 2 -lex NWL23; lm -2; cr some;`).notes).toEqual([
    'passed over "plies 2", "lm -2" and "cr some" in the CGP',
  ]);
  expect(faultOf(() => readPosition(`${CAT} lex FRA20; lex NWL23;`)).message).toContain('twice');
});

it('needs brackets only around a tile that could be several', () => {
  const read = (row, rack, tiles) => {
    const { board, racks } = readPosition(
      `${boardWith({ 8: row })} ${rack}/ 0/0 0 ld ${tiles};`,
    ).position;
    return [board[7].filter(Boolean).join(' '), racks[0].join(' ')];
  };
  expect(read('7ANY6', 'AEQU', 'catalan')).toEqual(['A NY', 'A E QU']);
  expect(read('7COl·lA4', 'LL·LN[NY]', 'catalan')).toEqual(['C O l·l A', 'L L·L N NY']);
  expect(read('7[CH]E6', 'CHLL', 'spanish')).toEqual(['CH E', 'C H L L']);
});

it('forgets the last move and the clocks after a move, and obeys oru', () => {
  const text = `${boardWith({ 8: '7CAT5' })} S/QZ 0/10 0 lm 8H.CAT; lex NWL23; tmr 9000/-20; oru;`;
  const { position } = readPosition(text);
  expect([position.racks, position.hidden[1]]).toEqual([[['S'], []], 7]);
  const game = words({ lexicon: null });
  expect(game.notation.formatPosition(position)).toContain('lm 8H.CAT;');
  expect(game.notation.formatPosition(game.play(position, { kind: 'pass' }))).toMatch(
    / 1 lex NWL23;$/,
  );
});
