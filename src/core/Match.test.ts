import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { faultOf } from '../../test/support/faults.js';
import { smallGame } from '../games/small-games.js';
import { Match } from './Match.js';
import { parseSavedGame } from './saved-game.js';

const game = smallGame('pawns');
const FIXTURE = readFileSync('test/fixtures/saved-game-v1.json', 'utf8');
const load = (content) => Match.restore(game, parseSavedGame(content));
const textOf = (match) => game.notation.formatPosition(match.position);

it('undoes and redoes, and a new move drops what was undone', () => {
  const match = Match.start(game).play('a1a2').play('b4b3');
  expect(textOf(match.undo())).toBe('.xxx/x.../..../oooo o');
  expect(textOf(match.undo(9))).toBe('xxxx/..../..../oooo x');
  expect(match.undo(2).redo(9).toJSON()).toEqual(match.toJSON());
  expect(match.undo().play('c4c3').toJSON()).toMatchObject({ moves: ['a1a2', 'c4c3'], undone: [] });
  expect(faultOf(() => match.play('a2b2')).code).toBe('bad-step');
  expect(match.history.map(({ seat, text }) => [seat, text])).toEqual([
    [0, 'a1a2'],
    [1, 'b4b3'],
  ]);
});

it('opens a version 1 save whole, and writes it back the same', () => {
  const match = load(FIXTURE);
  expect(textOf(match)).toBe('.xx/x../.../.o./o.o x');
  expect(textOf(match.redo())).toBe('.x./x.x/.../.o./o.o o');
  expect(JSON.parse(JSON.stringify(match))).toEqual(JSON.parse(FIXTURE));
  expect(textOf(load(Buffer.from(`\ufeff${FIXTURE}`, 'utf16le')))).toBe(textOf(match));
});

it.each([
  ['"version": 1', '"version": 2', 'newer-version', 'version 2'],
  ['"seed": 7,', '"seed": 7', 'bad-save', 'line 6'],
  ['"seed": 7,', '', 'bad-save', 'seed is missing'],
  ['"a1a2"', '12', 'bad-save', 'moves[0] must be string'],
  ['"b5b4"', '"b5b3"', 'bad-step', 'move 2, "b5b3"'],
  ['"c1c2"', '"c1c3"', 'bad-step', 'move 3'],
  ['"pawns"', '"quantik"', 'wrong-game', 'quantik'],
  ['"human", ', '', 'bad-players', '2 seats'],
  ['xxx/', 'xx/', 'bad-shape', 'start: row 2'],
  [/.*/s, '', 'bad-save', 'empty'],
  [/.*/s, 'null', 'bad-save', 'the file must be'],
  [/$/, ' '.repeat(1e7), 'too-large', '10 MB'],
])('refuses a save with %s changed', (from, to, code, message) => {
  expect(faultOf(() => load(FIXTURE.replace(from, to)))).toMatchObject({
    code,
    message: expect.stringContaining(message),
  });
});
