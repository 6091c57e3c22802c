import { parallelEngine } from 'gridwise/node';
import { bagSize, wordEngine, type WordPosition, type WordRating } from 'gridwise/words';
import { finish } from '../dist/core/work.js';
import { bagfuls, emptiesBag } from '../dist/games/words/engine/endgame/draws.js';
import { openRange } from '../dist/games/words/engine/endgame/null-window.js';
import { tryDraws } from '../dist/games/words/engine/endgame/pre-endgame.js';
import { leadOf, resultOf } from '../dist/games/words/engine/study.js';
import { Workbench } from '../dist/games/words/engine/Workbench.js';
import { twoInBag } from '../test/support/reference.js';
import type { BenchGame } from './game.js';
import { expectSame, mean, percent, percentile } from './measure.js';

/** Each play of the reference through `include`, on every core, until its chance is exact. */
export async function proveTwoInBag(game: BenchGame): Promise<void> {
  const engine = parallelEngine(game);
  const times: number[] = [];
  for (const { cgp, win } of twoInBag()) {
    const view = game.view(game.notation.parsePosition(cgp), 0);
    for (const [text, chance] of Object.entries(win)) {
      let last;
      for await (last of engine.analyze(view, { include: game.notation.parseMove(text, view) }))
        if (last.included?.exact) break;
      expectSame(
        `${text} in ${cgp}`,
        last?.included?.exact && last.included.win?.toFixed(4),
        chance.toFixed(4),
      );
      times.push(last?.seconds ?? NaN);
    }
  }
  await engine.close();
  const [median, worst] = [50, 100].map((rank) => percentile(times, rank).toFixed(1));
  console.log(`${times.length} plays proven: median ${median} s, worst ${worst} s`);
}

/** By tiles in the bag. A full bag has thousands of draws to solve. */
const POSITIONS = [0, 0, 24, 16, 10, 6, 3, 2];
const NODES = { estimate: 30_000, aDraw: 100_000 };
const SEEDS = [1, 2, 3];

/** The least and the most that the chance can be, once every draw has been searched. */
function provenChance(bench: Workbench, view: WordPosition, { move, score }: WordRating): number[] {
  const unknown = bagfuls(view).map((bagful) => ({ ...bagful, ...openRange() }));
  const task = {
    view,
    move,
    score,
    width: 0,
    nodes: NODES.aDraw,
    toBeat: -Infinity,
    bytes: 1 << 26,
  };
  const { draws } = finish(tryDraws(bench, { kind: 'draws', draws: unknown, ...task }));
  const ways = draws.flatMap((draw) => Array<typeof draw>(draw.copies).fill(draw));
  return (['lower', 'upper'] as const).map((bound) =>
    mean(ways.map((draw) => resultOf(leadOf(view) + draw[bound]))),
  );
}

/** Quick estimates of plays that empty the bag, in close positions from self-play, against their proofs. */
export function checkMargins(game: BenchGame): void {
  const engine = wordEngine(game);
  const bench = new Workbench(game);
  const wanted = [...POSITIONS];
  const checks: { bag: number; error: number; margin: number }[] = [];
  for (let deal = 1; wanted.some((count) => count > 0); deal++) {
    let position = game.start(deal);
    while (!position.ending && bagSize(position) >= wanted.length)
      position = game.play(position, engine.best(position, 1)[0].move);
    const view = game.view(position, position.turn);
    const bag = bagSize(view);
    const play =
      wanted[bag] > 0
        ? engine.best(view, 10).find(({ move }) => emptiesBag(view, move))
        : undefined;
    if (
      !play ||
      Math.abs(bench.winTable.chanceAfterMove(leadOf(view) + play.equity, 1) - 0.5) > 0.35
    )
      continue;
    wanted[bag]--;
    const [least, most] = provenChance(bench, view, play);
    for (const seed of SEEDS) {
      const { included } = [
        ...engine.analyze(view, { include: play.move, nodes: NODES.estimate, seed }),
      ].slice(-1)[0];
      const { win = NaN, margin = 0, exact } = included ?? {};
      if (!exact) checks.push({ bag, margin, error: win - Math.max(least, Math.min(most, win)) });
    }
  }
  for (const bag of [...new Set(checks.map((check) => check.bag))]
    .sort((a, b) => a - b)
    .concat(0)) {
    const own = checks.filter((check) => bag === 0 || check.bag === bag);
    const inside = mean(own.map(({ error, margin }) => Number(Math.abs(error) <= margin)));
    console.log(
      `${bag || 'any'} in the bag: ${percent(inside)} of ${own.length} inside their margin, of ${percent(mean(own.map(({ margin }) => margin)))}; out by ${percent(mean(own.map(({ error }) => Math.abs(error))))}`,
    );
  }
}
