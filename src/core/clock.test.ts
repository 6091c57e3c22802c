import { expect, it } from 'vitest';
import { formatClock } from './clock.js';

it.each([
  [1500, '25:00'],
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
