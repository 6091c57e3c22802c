import { stripVTControlCharacters } from 'node:util';
import { expect, it } from 'vitest';
import { drawGrid } from '../internal.js';
import { table, TERMINAL } from './output.js';
import { cutToWidth } from './width.js';
import { wrapList } from './wrap.js';

it('aligns a table of wide, combining and coloured text', () => {
  const rows = [
    ['王小明', '1'],
    ['Zoe\u0308', '十'],
    ['\x1b[1mAnn\x1b[22m', '😀'],
    ['𝒜', '100'],
  ];
  expect(table(rows, 'lr')).toEqual([
    '王小明    1',
    'Zoe\u0308      十',
    '\x1b[1mAnn\x1b[22m      😀',
    '𝒜       100',
  ]);
});

it('aligns a grid of wide letters', () => {
  const lines = drawGrid(
    [
      ['王', 'x'],
      ['y', 'z'],
    ],
    TERMINAL,
  );
  expect(lines.map(stripVTControlCharacters)).toEqual(['    a  b', ' 1  王 x', ' 2  y  z']);
});

it('folds a list at 80 columns', () => {
  const word = '王'.repeat(19);
  expect(wrapList('名', [word, word, word, 'a'])).toEqual([`名 ${word} ${word}`, `  ${word} a`]);
  expect(wrapList('名:', [word, word])).toEqual([`名: ${word}`, `  ${word}`]);
});

it('cuts a line to its columns', () => {
  expect([4, 5, 7].map((limit) => cutToWidth('a王小明', limit))).toEqual([
    'a王',
    'a王小',
    'a王小明',
  ]);
});
