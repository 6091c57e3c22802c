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

it('opens a version 1 save whole, and writes it back as version 2', () => {
  const match = load(FIXTURE);
  expect(textOf(match)).toBe('.xx/x../.../.o./o.o x');
  expect(textOf(match.redo())).toBe('.x./x.x/.../.o./o.o o');
  expect(JSON.parse(JSON.stringify(match))).toEqual({ ...JSON.parse(FIXTURE), version: 2 });
  expect(textOf(load(Buffer.from(`\ufeff${FIXTURE}`, 'utf16le')))).toBe(textOf(match));
});

it.each([
  ['"version": 1', '"version": 4', 'newer-version', 'version 4'],
  ['"seed"', `"setup": ${'['.repeat(20_000)}${']'.repeat(20_000)}, "seed"`, 'bad-save', 'nested'],
  ['"version": 1', '"version": 2, "notes": { "4": "x" }', 'bad-save', 'note for move "4"'],
  ['"version": 1', '"version": 2, "seconds": [1, 1, 1, 1]', 'bad-save', '4 times for 3 moves'],
  ['"version": 1', '"version": 2, "clock": { "minutes": 0 }', 'bad-clock', 'over 0 minutes'],
  [
    '"version": 1',
    '"version": 2, "at": { "line": 1, "event": 1 }',
    'bad-save',
    'no move 1 in side line 1',
  ],
  [
    '"version": 1',
    '"version": 2, "sideLines": [{ "from": 0, "replaces": 2, "moves": ["a1a2"] }]',
    'no-piece',
    'side line 1: move 1',
  ],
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
])('refuses a save with %s changed (%#)', (from, to, code, message) => {
  expect(faultOf(() => load(FIXTURE.replace(from, to)))).toMatchObject({
    code,
    message: expect.stringContaining(message),
  });
});

const line = Match.start(game).play('a1a2').play('b4b3').play('c1c2');
const textsOf = (events) => events.map(({ text }) => text);

it('keeps side lines and notes, and its place among them, through a save', () => {
  const side = line.undo(2).branch('d4d3').withNote('sharper').branch('d1d2').undo().branch('b1b2');
  const match = side.undo(9).withNote('a study').redo().branch('d4d3').branch('b1b2');
  const saved = match.toJSON();
  expect(saved).toEqual(JSON.parse(readFileSync('test/fixtures/saved-game-v2.json', 'utf8')));
  const back = load(JSON.stringify(saved));
  expect([textsOf(back.history), back.undo().note, back.undo(9).note]).toEqual([
    ['a1a2', 'd4d3', 'b1b2'],
    'sharper',
    'a study',
  ]);
  expect(textsOf(back.undo().continuations)).toEqual(['d1d2', 'b1b2']);
  expect(back.mainLine().history).toEqual(line.history);
  expect(back.toJSON()).toEqual(saved);
});

it('keeps what was undone as a side line if it holds a note', () => {
  const match = line.withNote('why').undo(2).play('d4d3');
  expect(match.toJSON()).toMatchObject({
    moves: ['a1a2', 'd4d3'],
    sideLines: [{ moves: ['b4b3', 'c1c2'], notes: { 2: 'why' } }],
  });
  expect(line.withNote('why').withNote('').toJSON()).toEqual(line.toJSON());
});

it('ends by resignation, of either seat, and can take it back', () => {
  expect(line.resign().outcome).toEqual({
    winner: 0,
    scores: [1, 0],
    reason: 'resignation',
    squares: [],
  });
  const back = load(JSON.stringify(line.resign(0)));
  expect([back.outcome.winner, back.toJSON().finished, back.toJSON().version]).toEqual([
    1,
    true,
    2,
  ]);
  expect([back.history, back.undo().outcome]).toEqual([line.history, undefined]);
  for (const act of [() => back.play('d4d3'), () => back.resign()])
    expect(faultOf(act).code).toBe('game-over');
  expect(faultOf(() => line.resign(2)).code).toBe('bad-players');
  expect(line.forfeit('time', 0).toJSON().moves.at(-1)).toBe('out-of-time 1');
  expect(faultOf(() => line.forfeit('boredom')).code).toBe('bad-option');
});

it('runs only the clock of the mover, keeps a turn half used, and flags at zero', () => {
  const match = Match.start(game, { clock: { minutes: 1 } })
    .spend(10)
    .play('a1a2')
    .spend(0.1)
    .spend(0.2);
  const back = load(JSON.stringify(match));
  expect([back.secondsLeft, back.undo().secondsLeft]).toEqual([
    [50, 59.7],
    [60, 60],
  ]);
  expect([back.secondsToTimeout, back.resign().secondsToTimeout, line.secondsToTimeout]).toEqual([
    59.7,
    undefined,
    undefined,
  ]);
  expect(back.spend(59.7).outcome).toBeUndefined();
  expect(load(JSON.stringify(back.spend(59.8))).outcome).toMatchObject({
    winner: 0,
    reason: 'time',
  });
  expect(faultOf(() => match.spend(-1)).code).toBe('bad-clock');
});

it('keeps the clock running through an idle redo, and through a noted move played again', () => {
  const start = Match.start(game, { clock: { minutes: 25 } });
  expect(start.spend(600).redo().undo().secondsLeft).toEqual([900, 1500]);
  const again = start.spend(10).play('a1a2').withNote('x').undo().spend(600).play('a1a2');
  expect([again.secondsLeft, again.toJSON().sideLines[0].notes]).toEqual([[900, 1500], { 1: 'x' }]);
});

it("passes over a program's own keys in a version 1 save", () => {
  expect(load(FIXTURE.replace('"seed"', '"at": "2024-01-01", "seed"')).history).toHaveLength(2);
});
