// Shows what looking ahead finds, while it works and when it is done.
import { setImmediate } from 'node:timers/promises';
import type { Analysis } from '../../index.js';
import { describeAnalysis, describeOutlook, describeSpread } from '../../internal.js';
import { formatTiles, type WordPosition, type WordRating } from '../../words.js';
import { untilInterrupted } from '../interrupt.js';
import { table } from '../output.js';
import { clearProgress, showProgress } from '../progress.js';
import { wrapList } from '../wrap.js';

type WordAnalysis = Analysis<WordRating>;

/** Runs an analysis to its end. Ctrl-C ends it early, with what it has so far. */
export function follow(
  analyze: (signal: AbortSignal) => Iterable<WordAnalysis> | AsyncIterable<WordAnalysis>,
): Promise<{ result: WordAnalysis; stopped: boolean }> {
  return untilInterrupted(async (signal) => {
    const reports = [];
    for await (const report of analyze(signal)) {
      reports[0] = report;
      const best = report.method === 'equity' ? undefined : report.ratings.at(0);
      const soFar = best
        ? `: ${best.text}, ${describeOutlook(best) ?? describeSpread(best) ?? ''}`
        : '';
      showProgress(`Looking ahead, ${report.seconds.toFixed(0)} s${soFar}. Ctrl-C stops`);
      await setImmediate();
    }
    clearProgress();
    return reports[0];
  });
}

function describeDraws({ draws }: WordRating): string | undefined {
  if (!draws || draws.length === 1) return undefined;
  if (draws.every(({ win }) => win === 1)) return 'any';
  const ways = (result?: number): number =>
    draws.reduce((sum, { copies, win }) => sum + (win === (result ?? win) ? copies : 0), 0);
  if (draws[0].tiles.length > 1)
    return `${ways(1)} of ${ways()}${ways(0.5) > 0 ? `; ${ways(0.5)} more tie` : ''}`;
  const drawn = (result: number): string =>
    formatTiles(
      draws.flatMap(({ tile, copies, win }) =>
        win === result ? Array<string>(copies).fill(tile) : [],
      ),
    );
  return (drawn(1) || 'none') + (drawn(0.5) && `; ties with ${drawn(0.5)}`);
}

type Column = readonly [
  heading: string,
  alignment: string,
  (rating: WordRating) => string | undefined,
];

/** The ratings as a table. A column that none of them has is left out. */
export function ratingLines(ratings: readonly WordRating[], method: string): string[] {
  const all: Column[] = [
    ['Move', 'l', ({ text }) => text],
    ['Score', 'r', ({ score }) => String(score)],
    ['Leave', 'l', ({ leave }) => formatTiles(leave)],
    ['Equity', 'r', ({ equity }) => (method === 'equity' ? equity.toFixed(1) : undefined)],
    [method === 'endgame' || method === 'equity' ? 'Result' : 'Wins', 'r', describeOutlook],
    ['Spread', 'r', (rating) => (method === 'equity' ? undefined : describeSpread(rating))],
    ['Winning draws', 'l', describeDraws],
    ['', 'l', (rating) => (rating.method === 'ending' ? 'ends the game' : undefined)],
  ];
  const columns = all.filter(([, , cellOf]) =>
    ratings.some((rating) => cellOf(rating) !== undefined),
  );
  const rows = ratings.map((rating, index) => [
    `${index + 1}.`,
    ...columns.map(([, , cellOf]) => cellOf(rating) ?? ''),
  ]);
  const alignments = `r${columns.map(([, alignment]) => alignment).join('')}`;
  return rows.length > 0
    ? table([['', ...columns.map(([heading]) => heading)], ...rows], alignments)
    : [];
}

export function analysisLines(
  view: WordPosition,
  { result, stopped }: Awaited<ReturnType<typeof follow>>,
): string[] {
  const { ratings, method } = result;
  if (ratings.length === 0) return [];
  const [{ text, line = [], exact }] = ratings;
  return [
    ...ratingLines(ratings, method),
    ...(line.length > 0
      ? wrapList(exact ? 'Best line:' : 'Likely line:', [text, ...line], ', ')
      : []),
    ...describeAnalysis(view, result),
    ...(stopped ? ['Stopped early: this is what it had found so far.'] : []),
  ];
}
