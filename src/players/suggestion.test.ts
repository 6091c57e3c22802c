import { expect, it } from 'vitest';
import { suggestLevel } from './suggestion.js';

const LEVELS = ['easy', 'casual', 'medium'];

it.each([
  ['casual win,casual win,casual win,easy loss', 'medium'],
  ['casual win,casual win', undefined],
  ['casual win,casual win,easy win', undefined],
  ['casual win,casual draw,casual win,casual win', undefined],
  ['medium win,medium win,medium win', undefined],
  ['casual loss,casual loss,casual loss', undefined],
  ['casual loss,casual loss,casual loss,casual loss', 'easy'],
  ['easy loss,easy loss,easy loss,easy loss', undefined],
])('after %s suggests %s', (results, wanted) => {
  const games = results
    .split(',')
    .map((each) => each.split(' '))
    .map(([level, result]) => ({ level, result }));
  expect(suggestLevel(games, LEVELS)?.level).toBe(wanted);
});
