import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Match, parseSavedGame, smallGame } from '../index.js';
import { clockText, formatClock, parseClock } from './clock.js';

it.each([
  [1500, '25:00'],
  [36_000, '10h'],
  [100_800, '1d 04h'],
  [59.2, '1:00'],
  [0, '0:00'],
  [-0.2, '-0:01'],
  [-60, '-1:00'],
  [-60.5, '-1:01'],
])(
  'shows %d seconds as %s, so that a minute of overtime shows as soon as it costs',
  (left, text) => {
    expect(formatClock(left)).toBe(text);
  },
);

const game = smallGame('hexapawn');
const DAY = 86_400;

it.each([
  ['25', { minutes: 25 }],
  ['2.5+3', { minutes: 2.5, increment: 3 }],
  ['2d', { days: 2 }],
])('reads and writes the clock %s', (text, clock) => {
  expect([parseClock(text), clockText(clock)]).toEqual([clock, text]);
});

it.each(['', '25:00', '5+', '2d+3', '-1'])('refuses the clock "%s"', (text) => {
  expect(() => parseClock(text)).toThrow('write a clock as');
});

it('adds an increment after each move, and takes it back with the move', () => {
  const match = Match.start(game, { clock: { minutes: 1, increment: 5 } })
    .spend(2)
    .play('a1a2');
  expect(match.secondsLeft).toEqual([63, 60]);
  expect(Match.restore(game, match.spend(10).toJSON()).secondsLeft).toEqual([63, 50]);
  expect(match.undo().secondsLeft[0]).toBeLessThanOrEqual(60);
  expect(match.spend(61).outcome).toMatchObject({ winner: 0, reason: 'time' });
});

it('gives each move its days afresh, with no overtime', () => {
  const match = Match.start(game, { clock: { days: 2 } })
    .spend(1.5 * DAY)
    .play('a1a2')
    .spend(DAY);
  expect(match.secondsLeft).toEqual([2 * DAY, DAY]);
  expect(Match.restore(game, match.toJSON()).play('b3a2').secondsLeft).toEqual([2 * DAY, 2 * DAY]);
  expect(match.spend(DAY + 1).outcome).toMatchObject({ winner: 0, reason: 'time' });
  expect(() => Match.start(game, { clock: { days: 1, minutes: 5 } })).toThrow('nothing else');
});

it('saves in version 3 only with such a clock, and opens that version', () => {
  const clocks = [{ minutes: 5 }, { minutes: 5, increment: 3 }, { days: 1 }];
  expect(clocks.map((clock) => Match.start(game, { clock }).toJSON().version)).toEqual([2, 3, 3]);
  const saved = parseSavedGame(readFileSync('test/fixtures/saved-game-v3.json'));
  expect(Match.restore(game, saved).secondsLeft).toEqual([302.585, 302.867]);
});
