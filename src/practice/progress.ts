// A player's way through the puzzles. It is plain data, and the day is passed in.
import { GAMES } from '../games/catalog.js';
import { counted } from '../input/text.js';
import { dateOfDay } from './days.js';

/** Each day has one puzzle of each. */
export type Track = 'words' | 'small';

export const TRACKS: readonly Track[] = ['words', 'small'];

export interface PuzzleResult {
  readonly misses: number;
  readonly hints: number;
  /** Not if the answer was shown. */
  readonly isSolved: boolean;
}

export interface PuzzleProgress {
  readonly version: 1;
  /** By date, so that no time zone or changed clock can move a result. */
  readonly days: Readonly<Partial<Record<string, Partial<Record<Track, PuzzleResult>>>>>;
  /** The difficulty that suits the player, and how many puzzles they have had beside the daily ones. */
  readonly tracks: Readonly<Record<Track, { readonly level: number; readonly done: number }>>;
  /** The player's own mistakes that they have since solved unaided. */
  readonly mended: readonly string[];
}

export const NO_PROGRESS: PuzzleProgress = {
  version: 1,
  days: {},
  tracks: { words: { level: 1, done: 0 }, small: { level: 1, done: 0 } },
  mended: [],
};

/** Beyond the seed of any date, so that no daily puzzle is given away. */
const FIRST_SEED = 10_000_000;
/** One puzzle in so many is a mistake of the player's own. */
const OWN_EVERY = 3;

/** The small games take turns. */
export function gameOfSeed(track: Track, seed: number): string {
  const games = GAMES.filter(({ id }) => (id === 'words') === (track === 'words'));
  return games[Math.abs(seed) % games.length].id;
}

const isClean = ({ misses, hints, isSolved }: PuzzleResult): boolean =>
  isSolved && misses + hints === 0;

/** Only a day's first result counts. */
export function withDaily(
  progress: PuzzleProgress,
  day: number,
  track: Track,
  result: PuzzleResult,
): PuzzleProgress {
  const date = dateOfDay(day);
  return {
    ...progress,
    days: { ...progress.days, [date]: { [track]: result, ...progress.days[date] } },
  };
}

/** Two puzzles solved unaided raise the level by one, and a puzzle that is given up lowers it by half of that. */
export function withPractice(
  progress: PuzzleProgress,
  track: Track,
  result: PuzzleResult,
): PuzzleProgress {
  const { level, done } = progress.tracks[track];
  const step = isClean(result) ? 0.5 : result.isSolved ? 0 : -0.5;
  const next = { level: Math.max(1, Math.min(5, level + step)), done: done + 1 };
  return { ...progress, tracks: { ...progress.tracks, [track]: next } };
}

export function withMended(
  progress: PuzzleProgress,
  key: string,
  result: PuzzleResult,
): PuzzleProgress {
  return isClean(result)
    ? { ...progress, mended: [...new Set([...progress.mended, key])] }
    : progress;
}

/** What follows the daily puzzle: a new one at the player's level, or now and then one of their `mistakes`. */
export function nextPuzzle<Mistake extends { readonly key: string }>(
  progress: PuzzleProgress,
  track: Track,
  mistakes: readonly Mistake[],
): { game: string; seed: number; difficulty: number; own?: Mistake } {
  const { level, done } = progress.tracks[track];
  const open = mistakes.filter(({ key }) => !progress.mended.includes(key));
  const own =
    done % OWN_EVERY === 1 ? open.at(Math.floor(done / OWN_EVERY) % open.length) : undefined;
  const seed = FIRST_SEED + done;
  return { game: gameOfSeed(track, seed), seed, difficulty: Math.floor(level), own };
}

/**
 * The days in a row with a puzzle solved. Today's may still come, and tomorrow's may have been solved
 * in another time zone. Results further ahead are from a wrong clock, and wait for their day.
 */
export function streakOf({ days }: PuzzleProgress, today: number): number {
  const isSolved = (day: number): boolean =>
    Object.values(days[dateOfDay(day)] ?? {}).some((result) => result.isSolved);
  const last =
    [today + 1, today, today - 1].find(
      (day) => isSolved(day) && (day <= today || isSolved(today)),
    ) ?? today;
  let streak = 0;
  while (isSolved(last - streak)) streak++;
  return streak;
}

/** A day's results, with nothing of the puzzles in them. */
export function shareText(progress: PuzzleProgress, day: number): string {
  const results = progress.days[dateOfDay(day)] ?? {};
  const lines = TRACKS.flatMap((track) => {
    const { misses = 0, hints = 0, isSolved } = results[track] ?? {};
    const title = GAMES.find(({ id }) => id === gameOfSeed(track, day))?.title ?? '';
    const marks = '🟨'.repeat(Math.min(misses, 6)) + '💡'.repeat(Math.min(hints, 6));
    return isSolved === undefined ? [] : `${title} ${marks}${isSolved ? '🟩' : '⬛'}`;
  });
  const streak = streakOf(progress, day);
  return [
    `Gridwise ${dateOfDay(day)}`,
    ...lines,
    ...(streak > 1 ? [`${counted(streak, 'day')} in a row`] : []),
  ].join('\n');
}

/** All that either has. Where they differ, the first counts, or whichever has come further. */
export function mergeProgress(own: PuzzleProgress, other: PuzzleProgress): PuzzleProgress {
  const dates = Object.keys({ ...own.days, ...other.days });
  const further = (track: Track): PuzzleProgress['tracks'][Track] =>
    (other.tracks[track].done > own.tracks[track].done ? other : own).tracks[track];
  return {
    version: 1,
    days: Object.fromEntries(
      dates.map((date) => [date, { ...other.days[date], ...own.days[date] }]),
    ),
    tracks: { words: further('words'), small: further('small') },
    mended: [...new Set([...own.mended, ...other.mended])],
  };
}
