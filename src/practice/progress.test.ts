import { expect, it } from 'vitest';
import { dayOfDate } from './days.js';
import {
  mergeProgress,
  nextPuzzle,
  NO_PROGRESS,
  shareText,
  streakOf,
  withDaily,
  withMended,
  withPractice,
} from './progress.js';

const TODAY = dayOfDate('2027-03-02');
const CLEAN = { misses: 0, hints: 0, isSolved: true };
const SHOWN = { misses: 2, hints: 1, isSolved: false };
const solvedOn = (...offsets) =>
  offsets.reduce(
    (progress, offset) => withDaily(progress, TODAY + offset, 'words', CLEAN),
    NO_PROGRESS,
  );

it.each([
  [[], 0],
  [[-2, -1], 2],
  [[-2, -1, 0], 3],
  [[-3, -2], 0],
  [[-3, -1, 0], 2],
  [[0, 1], 2],
  [[-1, 0, 300, 301, 302], 2],
])('puzzles on the days %j from today make a streak of %d', (offsets, streak) => {
  expect(streakOf(solvedOn(...offsets), TODAY)).toBe(streak);
});

it('counts only a day’s first result, and shares nothing of the puzzle', () => {
  const progress = withDaily(
    withDaily(solvedOn(-1, 0), TODAY, 'small', SHOWN),
    TODAY,
    'small',
    CLEAN,
  );
  expect(shareText(progress, TODAY)).toBe(
    'Gridwise 2027-03-02\nWords 🟩\nHexapawn 🟨🟨💡⬛\n2 days in a row',
  );
});

it('follows the player’s level, and brings each mistake back until it is mended', () => {
  const mistakes = [{ key: 'a' }, { key: 'b' }];
  let progress = NO_PROGRESS;
  const puzzles = [];
  for (let count = 0; count < 11; count++) {
    const { difficulty, own } = nextPuzzle(progress, 'words', mistakes);
    puzzles.push(own?.key ?? difficulty);
    const result = own?.key === 'b' ? SHOWN : CLEAN;
    progress = withPractice(
      own ? withMended(progress, own.key, result) : progress,
      'words',
      result,
    );
  }
  expect(puzzles).toEqual([1, 'a', 2, 2, 'b', 2, 3, 'b', 3, 3, 'b']);
});

it('merges two devices’ progress, and a second time changes nothing', () => {
  const other = withPractice(solvedOn(-1), 'small', CLEAN);
  const merged = mergeProgress(solvedOn(0), other);
  expect([streakOf(merged, TODAY), merged.tracks.small.done]).toEqual([2, 1]);
  expect(mergeProgress(merged, other)).toEqual(merged);
});
