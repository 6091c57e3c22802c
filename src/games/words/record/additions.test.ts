import { expect, it } from 'vitest';
import { readScoreSheet, tryMoves } from '../../../words.js';
import { additionsOf, describeAddition, withAdditions } from './additions.js';
import { beforeTurn, turnsOf } from './line.js';

const TEXT = 'ACENRST 8D CRANE # mine\n9D AT\npass\npass\nH7 HEX';
const read = (text: string) => readScoreSheet(text).match;
const noted = (match, number: number, note: string) =>
  match.withNote(note, turnsOf(match)[number - 1].line.event + 1);
const tried = (match, number: number, moves: string[]) =>
  tryMoves(beforeTurn(match, turnsOf(match)[number - 1]), moves);
const notesOf = (match) => turnsOf(match).map(({ line }) => line.note ?? '');
const carried = (studied, text: string) =>
  withAdditions(read(text), additionsOf(studied, read(TEXT)));

it('gives an unchanged sheet its whole study back', () => {
  let match = noted(noted(read(TEXT), 1, ''), 4, 'stuck').withNote('Club night', 0);
  match = noted(tried(match, 2, ['9E HE', 'pass']), 2, 'or this');
  match = tried(match, 3, ['8D CRANES']).mainLine();
  match = tried(match, 6, ['pass']);
  const { match: again, left } = carried(match, TEXT);
  expect(again.toJSON()).toEqual(match.toJSON());
  expect(left).toEqual([]);
});

it('keeps notes with their turns through a correction and an insertion', () => {
  const match = noted(noted(noted(read(TEXT), 2, 'two'), 4, 'four'), 5, 'five');
  expect(notesOf(carried(match, TEXT.replace('9D AT', '9D AH')).match).join()).toBe(
    'mine,two,,four,five',
  );
  expect(notesOf(carried(match, TEXT.replace('9D', '-2\n-3\n9D')).match).join()).toContain(
    'mine,,,two,',
  );
  expect(notesOf(carried(match, TEXT.replace('9D', '-2\n-3\n9D')).match).slice(4)).toEqual([
    '',
    'four',
    'five',
  ]);
});

it('gives the note of a deleted turn to no other', () => {
  const { left } = carried(noted(read(TEXT), 2, 'two'), 'ACENRST 8D CRANE\nH7 HEX');
  expect(left).toHaveLength(1);
});

it('follows the sheet’s own note, and keeps both where both have changed', () => {
  const text = TEXT.replace('mine', 'typed');
  expect(notesOf(carried(read(TEXT), text).match)[0]).toBe('typed');
  expect(notesOf(carried(noted(read(TEXT), 1, 'studied'), text).match)[0]).toBe('typed\nstudied');
});

it('makes a side line of a move tried at the end, once the sheet goes on', () => {
  const { match } = carried(tried(read(TEXT), 6, ['pass']), `${TEXT}\n-3`);
  expect(match.toJSON().sideLines).toMatchObject([{ moves: ['pass'] }]);
  expect(match.toJSON().moves).toEqual(read(`${TEXT}\n-3`).toJSON().moves);
});

it('leaves over what has no turn or no longer fits, and lays it once it does', () => {
  const match = noted(tried(read(TEXT), 3, ['8D CRANES']).mainLine(), 2, 'two');
  const { match: cut, left } = carried(match, 'ACENRST 8D CRATE\npass\npass');
  expect(notesOf(cut).join('')).toBe('');
  expect(left.map(describeAddition)).toEqual([
    'Note on turn 2 (9D AT): two',
    expect.stringMatching(/^Side line at turn 3 \(pass\): 8D \S+S$/),
  ]);
  const stored = JSON.parse(JSON.stringify(left));
  expect(withAdditions(read(TEXT), stored).match.toJSON()).toEqual(match.toJSON());
});
