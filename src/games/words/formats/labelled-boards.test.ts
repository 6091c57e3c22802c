// Boards with the labels, frames and margins that people and programs put around them.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { faultOf } from '../../../../test/support/faults.js';
import { boardWith } from '../../../../test/support/words.js';
import { randomIndexes } from '../../../core/random.js';
import { parseGrid, readPosition } from '../../../words.js';

const textOf = (name) => readFileSync(`test/fixtures/grids/${name}.txt`, 'utf8');
const boardOf = (text) => readPosition(text, { rack: 'S' }).position.board;
const CRANE = boardOf(boardWith({ 8: '3CRANE7' }));
const SPACED = textOf('spaced-board');

const LETTERS = [...'ABCDEFGHIJKLMNO'];
const NUMBERS = LETTERS.map((_, index) => String(index + 1));
const drawn = (board, gap, empty) => board.map((row) => row.map((tile) => tile || empty).join(gap));

it.each([
  ['with lettered rows', textOf('lettered-rows')],
  ['with numbers on both sides', textOf('numbered-both-sides')],
  [
    'with letters on both sides',
    [
      NUMBERS.join(' '),
      ...drawn(CRANE, ' ', '.').map((row, at) => `${LETTERS[at]} ${row} ${LETTERS[at]}`),
    ].join('\n'),
  ],
  ['with spaces for empty squares', SPACED],
  ['with a space before the frame', SPACED.replace(/\|$/gm, ' |')],
  [
    'with the players and the bag beside it',
    SPACED.replace('O\n', 'O   -> Ann S 20\n')
      .replace('-\n', '-   Bob 0\n')
      .replace('=|', '=| --Tracking--'),
  ],
])('reads a board %s', (_, text) => {
  expect(boardOf(text)).toEqual(CRANE);
  expect(boardOf(text.replace(/^/gm, '    '))).toEqual(CRANE);
});

it('takes no labels for tiles where the board is not known', () => {
  const { cells, notes } = parseGrid(textOf('lettered-rows'));
  expect([cells, notes[0]]).toEqual([CRANE, 'skipped the column headings and the row letters']);
  expect(parseGrid('a x\nb y').cells.flat()).toEqual([...'axby']);
});

it('skips a long heading, and keeps an empty row 12, where the board is not known', () => {
  expect(parseGrid([LETTERS.join(' '), ...drawn(CRANE, ' ', '.')].join('\n')).cells).toEqual(CRANE);
  const twelve = textOf('numbered-both-sides').replace(/ \d+$/gm, '').split('\n').slice(0, 13);
  expect(parseGrid(twelve.join('\n')).cells).toEqual(CRANE.slice(0, 12));
});

it('refuses row letters that are out of order', () => {
  const text = textOf('lettered-rows').replace('\nJ', '\nI');
  for (const read of [boardOf, parseGrid])
    expect(faultOf(() => read(text)).message).toContain('if those are labels');
});

it('refuses a spaced row that has lost or gained a space', () => {
  for (const row of ['=    C R A N E ', '=      C R A N E'])
    expect(faultOf(() => boardOf(SPACED.replace('=     C R A N E ', row)))).toMatchObject({
      code: 'uneven-rows',
      line: 10,
    });
});

it('finds a board among spare cells by its start square, or refuses', () => {
  const rows = drawn(CRANE, ',', '');
  const around = (before, after) => rows.map((row) => before + row + after).join('\n');
  expect(boardOf(around('', ','))).toEqual(CRANE);
  expect(boardOf(around('|', '|').replaceAll(',', '|'))).toEqual(CRANE);
  expect(
    boardOf(
      drawn(CRANE, ',', '.')
        .map((row) => `,${row},`)
        .join('\n'),
    ),
  ).toEqual(CRANE);
  for (const text of [around(',,,,,', ''), around('\t', '').replaceAll(',', '\t')])
    expect(faultOf(() => boardOf(text)).message).toContain('on the left or on the right');
});

it('reads a board the same with any labels, title and indentation', () => {
  const next = randomIndexes(20);
  const pick = (items) => items[next(items.length)];
  const edges = boardOf(boardWith({ 1: 'AB12C', 2: 'B14', 8: 'E2CRANE6H', 15: 'O13N' }));
  for (let run = 0; run < 400; run++) {
    const board = pick([CRANE, edges]);
    const [gap, empty] = pick([
      [' ', '.'],
      [' ', '-'],
      [',', ''],
      [';', ''],
      ['\t', ''],
      [' | ', ' '],
      ['|', '_'],
      ['', '.'],
    ]);
    const [labels, heading] = [pick([LETTERS, NUMBERS]), pick([LETTERS, NUMBERS, undefined])];
    const [apart, hasRight] = [gap || ' ', next(2) === 0];
    const top = heading ? [apart + heading.join(apart)] : [];
    const rows = drawn(board, gap, empty).map(
      (row, at) => labels[at] + apart + row + (hasRight ? apart + labels[at] : ''),
    );
    const indent = pick(['', '  ', '\t']);
    const text = [...pick([[], ['Round 3, table 2']]), ...top, ...rows, ...pick([[], top])]
      .map((line) => indent + line)
      .join('\n');
    expect(boardOf(text), text).toEqual(board);
  }
});
