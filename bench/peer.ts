// Self-play and rollouts beside MAGPIE with its word map, each on one thread. GRIDWISE_MAGPIE names
// the folder of a MAGPIE that has enable.txt as the lexicon NWLENABLE.
import { execFileSync } from 'node:child_process';
import { wordEngine } from 'gridwise/words';
import { takeSamples } from '../dist/games/words/engine/simulation/Rollout.js';
import { finish } from '../dist/core/work.js';
import { Workbench } from '../dist/games/words/engine/Workbench.js';
import { levelContestant, playBout } from '../dist/players/arena.js';
import { simulatedPositions } from '../test/support/reference.js';
import type { BenchGame } from './game.js';
import { millisecondsOf, percentile } from './measure.js';

const FOLDER = process.env.GRIDWISE_MAGPIE;
const SETTINGS =
  'set -mode sync -lex NWLENABLE -threads 1 -savesettings false -ttfraction 0.001 -seed 1 -hr false -wmp true';
const GAMES = 3000;
const MOVES = 12;
const SAMPLES = 250;

/** Without the time that it takes to start. */
function peerMilliseconds(commands: readonly string[]): number {
  const time = (lines: readonly string[]): number =>
    millisecondsOf(() =>
      execFileSync('bin/magpie', SETTINGS.split(' '), {
        cwd: FOLDER,
        input: `${lines.join('\n')}\n`,
      }),
    );
  return time(commands) - time([]);
}

async function race(
  what: string,
  count: number,
  ours: () => unknown,
  commands: readonly string[],
): Promise<void> {
  const rates: number[][] = [];
  for (let run = 0; run < 3; run++) {
    const start = performance.now();
    await ours();
    const times = [performance.now() - start, peerMilliseconds(commands)];
    rates.push(times.map((milliseconds) => Math.round((1000 * count) / milliseconds)));
  }
  const ratio = percentile(
    rates.map(([own, peer]) => own / peer),
    50,
  );
  console.log(
    `${what} a second: ${ratio.toFixed(2)} of the peer's (${rates.map((pair) => pair.join(' and ')).join('; ')})`,
  );
}

export async function racePeer(game: BenchGame): Promise<void> {
  if (!FOLDER) {
    console.log('Skipped: GRIDWISE_MAGPIE is not set.');
    return;
  }
  const engine = wordEngine(game);
  const expert = levelContestant(game, engine, 'expert');
  const bout = { seed: 0, first: 0, count: GAMES };
  await race('games', GAMES, () => playBout(game, [expert, expert], bout), [
    `autoplay games ${GAMES}`,
  ]);

  const cgps = simulatedPositions().flatMap(({ cgp }, index) => (index % 10 === 0 ? [cgp] : []));
  const bench = new Workbench(game);
  const rollOut = (): void => {
    for (const view of cgps.map((cgp) => game.notation.parsePosition(cgp)))
      for (const { move, score } of engine.best(view, MOVES))
        finish(
          takeSamples(bench, {
            kind: 'samples',
            view,
            move,
            score,
            seed: 1,
            first: 0,
            count: SAMPLES,
          }),
        );
  };
  const simulate = `gsim -numplays ${MOVES} -plies 2 -iterations ${MOVES * SAMPLES} -minplayiterations ${SAMPLES} -sr rr -scondition none -sinfer false`;
  await race(
    'rollouts',
    cgps.length * MOVES * SAMPLES,
    rollOut,
    cgps.flatMap((cgp) => [`cgp ${cgp}`, simulate]),
  );
}
