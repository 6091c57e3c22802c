// `npm run bench` runs the usual sections; `npm run bench -- NAME…` runs the named ones.
import { cpus } from 'node:os';
import { withEnable } from './game.js';
import {
  checkSimulation,
  checkWinTable,
  proveEndgames,
  solveLastDraws,
  stopEndgames,
  timeQuickReviews,
} from './look-ahead.js';
import { checkInference } from './inference.js';
import { checkMargins, proveTwoInBag } from './last-tiles.js';
import { playMaster } from './master.js';
import { racePeer } from './peer.js';
import { checkSmallPuzzles, checkWordPuzzles } from './puzzles.js';
import { loadServer } from './server.js';
import {
  checkReference,
  compareLevels,
  playConnectFour,
  timeOpenings,
  timePawnBoards,
  timeRating,
} from './small.js';
import {
  compareWordLevels,
  timeCompiling,
  timePlays,
  timeSelfPlay,
  timeStartUp,
  weighArena,
} from './words.js';
import { timeTaps } from './web.js';

type Section = () => void | Promise<void>;

const USUAL: Record<string, Section> = {
  openings: timeOpenings,
  reference: checkReference,
  rating: timeRating,
  levels: compareLevels,
  plays: timePlays,
  compiling: timeCompiling,
  'start-up': timeStartUp,
  'self-play': timeSelfPlay,
  'word-levels': compareWordLevels,
  web: timeTaps,
  server: loadServer,
};
const SECTIONS: Partial<Record<string, Section>> = {
  ...USUAL,
  'pawn-boards': timePawnBoards,
  'connect-four': playConnectFour,
  'arena-memory': weighArena,
  endgames: withEnable(proveEndgames),
  'endgames-baseline': withEnable((game) => proveEndgames(game, true)),
  'endgames-stopped': withEnable(stopEndgames),
  'one-in-bag': withEnable(solveLastDraws),
  'two-in-bag': withEnable(proveTwoInBag),
  margins: withEnable(checkMargins),
  inference: withEnable(checkInference),
  simulation: withEnable(checkSimulation),
  'quick-review': withEnable(timeQuickReviews),
  peer: withEnable(racePeer),
  'small-puzzles': checkSmallPuzzles,
  'word-puzzles': checkWordPuzzles,
  'win-table': checkWinTable,
  master: () => playMaster(Infinity),
  'master-last-tiles': () => playMaster(7),
  'master-endgame': () => playMaster(0),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(USUAL);
console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
for (const name of names) {
  const section = SECTIONS[name];
  if (!section)
    throw new Error(`No section "${name}": choose from ${Object.keys(SECTIONS).join(', ')}`);
  console.log(`\n## ${name}`);
  await section();
}
