import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { GridwiseError, type Analysis, type AnalysisOptions } from 'gridwise';
import { loadVocabulary, parallelEngine } from 'gridwise/node';
import {
  readRecord,
  reviewRecord,
  wordEngine,
  type WordEngine,
  type WordMove,
  type WordPosition,
  type WordRating,
} from 'gridwise/words';
import { winTableOf } from '../dist/games/words/engine/simulation/WinTable.js';
import { selfPlayStandings } from '../dist/games/words/engine/training/win-table.js';
import {
  oneInBag,
  REFERENCE,
  simulatedPositions,
  solvedEndgames,
} from '../test/support/reference.js';
import { buildBaseline } from './baseline.js';
import { benchGame, LIST, type BenchGame } from './game.js';
import { expectSame, lastOf, mean, millisecondsOf, percent, percentile } from './measure.js';

const ENDGAME_SECONDS = 10;

function analyze(
  engine: WordEngine,
  view: WordPosition,
  options: AnalysisOptions<WordMove>,
): Analysis<WordRating> {
  return [...engine.analyze(view, options)].slice(-1)[0];
}

/** The baseline's seconds for each position, or `undefined` where it did not finish. */
function timeBaseline(cgps: readonly string[]): (number | undefined)[] {
  const baseline = buildBaseline('endgame', '-march=native');
  if (!baseline) return [];
  // It prints "<value> <nodes> <seconds> <move>", with "unknown" for a value that it did not prove.
  return execFileSync(baseline, [LIST, String(ENDGAME_SECONDS)], {
    input: `${cgps.join('\n')}\n`,
    encoding: 'utf8',
  })
    .trim()
    .split('\n')
    .map((line) => (line.startsWith('unknown') ? undefined : Number(line.split(' ')[2])));
}

/** On every core, or on one beside the baseline. */
export async function proveEndgames(game: BenchGame, withBaseline = false): Promise<void> {
  const engine = parallelEngine(game, { threads: withBaseline ? 1 : undefined });
  const cases = solvedEndgames();
  const ours: { exact: boolean; seconds: number }[] = [];
  for (const { cgp, spread } of cases) {
    const position = game.notation.parsePosition(cgp);
    const { exact, ratings, seconds } = await lastOf(
      engine.analyze(position, { seconds: ENDGAME_SECONDS }),
    );
    if (exact && spread !== null) expectSame(cgp, ratings[0].spread, spread);
    if (!exact && spread !== null) console.log(`Not proven in time: ${cgp}`);
    ours.push({ exact, seconds });
  }
  await engine.close();
  const proven = ours.filter(({ exact }) => exact).length;
  const median = percentile(
    ours.map(({ seconds }) => seconds),
    50,
  );
  console.log(
    `proven within ${ENDGAME_SECONDS} s: ${proven} of ${cases.length}, ${percent(proven / cases.length)}; median ${median.toFixed(2)} s`,
  );
  if (!withBaseline) return;
  const pairs = timeBaseline(cases.map(({ cgp }) => cgp)).flatMap((theirs, index) =>
    theirs === undefined ? [] : [[ours[index].seconds, theirs]],
  );
  if (pairs.length === 0) return;
  const ratio = mean(pairs.map(([own]) => own)) / mean(pairs.map(([, theirs]) => theirs));
  const faster = pairs.filter(([own, theirs]) => own <= theirs).length;
  console.log(
    `the baseline proves ${pairs.length}; on those we take ${ratio.toFixed(2)} of its time, and are faster on ${faster}`,
  );
}

export function stopEndgames(game: BenchGame): void {
  const engine = wordEngine(game);
  const known = solvedEndgames().filter(({ spread }) => spread !== null);
  const best = known.filter(({ cgp, spread, best: text }) => {
    const position = game.notation.parsePosition(cgp);
    const { exact, ratings } = analyze(engine, position, { seconds: 1 });
    const [{ move }] = ratings;
    if (exact) expectSame(cgp, ratings[0].spread, spread);
    if (exact || ratings[0].text === text) return true;
    return analyze(engine, position, { include: move }).included?.spread === spread;
  });
  console.log(
    `stopped after 1 s: a best move in ${best.length} of ${known.length}, ${percent(best.length / known.length)}`,
  );
}

export function solveLastDraws(game: BenchGame): void {
  const engine = wordEngine(game);
  const times = oneInBag().map(({ cgp, win }) => {
    const position = game.notation.parsePosition(cgp);
    const { ratings, seconds } = analyze(engine, game.view(position, 0), {});
    const [best] = ratings;
    // The reference does not rate the pass, which may be better than any play.
    if (best.move.kind === 'pass' && (best.win ?? 0) > win)
      console.log(`A pass wins ${best.win}, and the best play ${win}: ${cgp}`);
    else expectSame(cgp, best.win?.toFixed(3), win.toFixed(3));
    return seconds;
  });
  const [median, worst] = [50, 100].map((rank) => percentile(times, rank).toFixed(1));
  console.log(`${times.length} positions proven: median ${median} s, worst ${worst} s`);
}

export function checkSimulation(game: BenchGame): void {
  const engine = wordEngine(game);
  const results = simulatedPositions().map(({ cgp, win }) => {
    const position = game.notation.parsePosition(cgp);
    const textOf = (text: string): string =>
      game.notation.formatMove(game.notation.parseMove(text, position), position);
    const chances = new Map(Object.entries(win).map(([text, chance]) => [textOf(text), chance]));
    // The reference rates twelve moves, so the first of those in a ranking is the one that counts.
    const lossOf = (ratings: readonly WordRating[]): number => {
      const rated = ratings.flatMap(({ text }) => chances.get(text) ?? []);
      return Math.max(...chances.values()) - (rated.at(0) ?? Math.min(...chances.values()));
    };
    const { ratings, seconds } = analyze(engine, position, { seconds: 2, top: 5 });
    const isRated = chances.has(ratings[0].text);
    return { simulated: lossOf(ratings), equity: lossOf(engine.rank(position)), seconds, isRated };
  });
  const [simulated, equity, seconds] = (['simulated', 'equity', 'seconds'] as const).map((key) =>
    mean(results.map((result) => result[key])),
  );
  console.log(
    `points of winning chance given up: ${(100 * simulated).toFixed(3)} by simulation, in ${seconds.toFixed(2)} s, and ${(100 * equity).toFixed(3)} by equity: ${(simulated / equity).toFixed(2)}`,
  );
  console.log(`${results.filter(({ isRated }) => !isRated).length} first choices are unrated`);
}

/** The public records in English that were played to their end. */
export function timeQuickReviews({ lexicon, ruleset }: BenchGame): void {
  const vocabulary = loadVocabulary();
  const folder = `${REFERENCE ?? ''}/gcg/games`;
  const times = readdirSync(folder).flatMap((name) => {
    try {
      const record = readRecord(readFileSync(`${folder}/${name}`));
      if (record.ruleset !== ruleset || !record.match.outcome) return [];
      const theirs = { ...record, wordList: lexicon.name };
      return millisecondsOf(() => reviewRecord(theirs, { lexicon, vocabulary })) / 1000;
    } catch (error) {
      if (error instanceof GridwiseError) return [];
      throw error;
    }
  });
  console.log(
    `${times.length} games: mean ${mean(times).toFixed(2)} s, worst ${Math.max(...times).toFixed(1)} s`,
  );
}

/** By tenth of the table's predictions, what happened in games that it was not trained on. */
export async function checkWinTable(): Promise<void> {
  const game = await benchGame();
  const table = winTableOf(game.ruleset);
  const tenths = Array.from({ length: 10 }, () => ({ count: 0, predicted: 0, won: 0 }));
  // The table was learned from seed 0.
  for (const { bag, lead, finalLead } of selfPlayStandings(game, wordEngine(game), 1, 10_000)) {
    const chance = table.chance(lead, bag);
    const tenth = tenths[Math.min(9, Math.floor(10 * chance))];
    tenth.count++;
    tenth.predicted += chance;
    tenth.won += (Math.sign(finalLead) + 1) / 2;
  }
  for (const { count, predicted, won } of tenths)
    console.log(
      `predicted ${percent(predicted / count)}, won ${percent(won / count)}, ${count} turns`,
    );
}
