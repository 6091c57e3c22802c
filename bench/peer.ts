// Self-play and rollouts beside MAGPIE with its word map, each on one thread. GRIDWISE_MAGPIE names
// the folder of a MAGPIE that has enable.txt as the lexicon NWLENABLE.
import { execFileSync, spawnSync } from 'node:child_process';
import { wordEngine } from 'gridwise/words';
import { takeSamples } from '../dist/games/words/engine/simulation/Rollout.js';
import { finish } from '../dist/core/work.js';
import { Workbench } from '../dist/games/words/engine/Workbench.js';
import { levelContestant, playBout } from '../dist/players/arena.js';
import { simulatedPositions } from '../test/support/reference.js';
import { LIST, type BenchGame } from './game.js';
import { medianOf, millisecondsOf, percentile } from './measure.js';

const FOLDER = process.env.GRIDWISE_MAGPIE;
const SETTINGS =
  'set -mode sync -lex NWLENABLE -threads 1 -savesettings false -ttfraction 0.001 -seed 1 -hr false -wmp true';
const RUNS = 5;
const GAMES = 1500;
const MOVES = 12;
const SAMPLES = 125;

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
  // This run compiles our code and builds our table, as the peer's start loads its own.
  await ours();
  for (let run = 0; run < RUNS; run++) {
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

/** Whole processes: the peak memory of self-play, by GNU time, and the time to rank one position's moves. */
function weighAndStart(cgp: string): void {
  const megabytesOf = (command: string[], options = {}): number =>
    Number(
      String(spawnSync('/usr/bin/time', ['-f', '%M', ...command], options).stderr)
        .trim()
        .split('\n')
        .at(-1),
    ) / 1024;
  const peer = ['bin/magpie', ...SETTINGS.split(' ')];
  const [own, idle, theirs] = [
    megabytesOf([process.execPath, 'bench/self-play.js', LIST, String(GAMES)]),
    megabytesOf([process.execPath, '-e', '0']),
    megabytesOf(peer, { cwd: FOLDER, input: `autoplay games ${GAMES}\n` }),
  ];
  console.log(
    `peak memory: ${(own / theirs).toFixed(2)} of the peer's (${own.toFixed(0)} MB, of which Node alone has ${idle.toFixed(0)}, and ${theirs.toFixed(0)} MB)`,
  );
  const solve = ['dist/cli/main.cjs', 'solve', 'words', cgp, '--lexicon', LIST, '--by', 'equity'];
  const [ours, peers] = [
    () => execFileSync(process.execPath, solve, { stdio: 'pipe' }),
    () => execFileSync(peer[0], peer.slice(1), { cwd: FOLDER, input: `cgp ${cgp}\ngen\n` }),
  ].map((start) => medianOf(RUNS, () => millisecondsOf(start)));
  console.log(
    `start-up: ${(ours / peers).toFixed(2)} of the peer's (${ours.toFixed(0)} and ${peers.toFixed(0)} ms)`,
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
  weighAndStart(cgps[0]);
}
