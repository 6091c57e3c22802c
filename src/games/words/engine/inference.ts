// What the other player's last move says of the tiles that they kept. Leaves are drawn at random from the
// unseen tiles, and each is weighted by how sensible that move would have been with it. Someone who
// played CAT for 12 is unlikely to have kept an S, if CATS would have scored 40.
import { pick, randomIndexes, shuffled } from '../../../core/random.js';
import type { Work } from '../../../core/work.js';
import { prepareKernel } from '../plays/Kernel.js';
import { UNITS_PER_POINT } from '../plays/layout.js';
import { boardBefore } from '../rules/challenges.js';
import { tilesSpent } from '../rules/moves.js';
import { pointsOf } from '../rules/placement.js';
import {
  bagSize,
  takeFrom,
  tilesHeld,
  type LastMove,
  type WordPosition,
} from '../rules/position.js';
import { tablesOf, type Ruleset } from '../rules/ruleset.js';
import { NODES_A_SEARCH, type Workbench } from './Workbench.js';

export interface InferenceTask {
  readonly kind: 'inference';
  readonly view: WordPosition;
  readonly seed: number;
  /** How many different racks to try, at most. */
  readonly racks: number;
}

/** Some of the other player's hidden tiles. They drew the rest at random. */
export interface Guess {
  readonly tiles: readonly string[];
  readonly weight: number;
}

export interface InferenceReport {
  /** Their weights add up to 1. */
  readonly guesses: readonly Guess[];
  readonly nodes: number;
}

/**
 * A move's likelihood is a sum over kinds of player, each of whom gives up equity on a scale of so many
 * points. The first is an expert. The last sees little, and is what is left where no leave explains the move.
 */
const PLAYERS = [
  { share: 1, points: 2 },
  { share: 0.25, points: 20 },
  { share: 0.08, points: Infinity },
];

/** Short leaves repeat, and a repeat needs no search. */
const DRAWS_A_RACK = 4;
const RACKS_BETWEEN_PAUSES = 50;

const NO_IDEA: readonly Guess[] = [{ tiles: [], weight: 1 }];

function likelihood(pointsLost: number): number {
  return PLAYERS.reduce(
    (sum, { share, points }) => sum + share * Math.exp(-pointsLost / points),
    0,
  );
}

/** The other player's last move, and the tiles that they are known to have kept, if it tells of any more. */
export function clueIn(
  ruleset: Ruleset,
  view: WordPosition,
):
  | (LastMove & { readonly spent: readonly string[]; readonly known: readonly string[] })
  | undefined {
  const { lastMove, board, racks, hidden } = view;
  if (!lastMove || racks.length !== 2 || lastMove.seat === view.turn || bagSize(view) === 0)
    return undefined;
  const { seat, tiles, kept, withdrawn } = lastMove;
  const spent = tilesSpent(ruleset, { kind: 'play', tiles });
  const known = withdrawn ? takeFrom(racks[seat], spent).kept : racks[seat];
  // A caller may have changed the board or the racks since.
  const isAsLeft = tiles.every(
    ({ row, column, tile }) => board[row][column] === (withdrawn ? '' : tile),
  );
  const unknown = kept - known.length;
  return isAsLeft && unknown > 0 && unknown <= hidden[seat]
    ? { ...lastMove, spent, known }
    : undefined;
}

export function* infer(
  bench: Workbench,
  { view, seed, racks }: InferenceTask,
): Work<InferenceReport> {
  const { ruleset, ranker } = bench;
  const clue = clueIn(ruleset, view);
  if (!clue) return { guesses: NO_IDEA, nodes: 0 };
  yield* prepareKernel(bench.lexicon);
  const { seat, tiles, kept, withdrawn, spent, known } = clue;
  const { finder, equity } = ranker;
  const { rack, leaveWorths, list } = finder;
  const isExchange = tiles.length === 0;
  const held = tilesHeld(view, seat);
  const bag = bagSize(view) + (isExchange || withdrawn ? 0 : held - kept);
  const board = boardBefore(view.board, clue);
  const score = isExchange ? 0 : UNITS_PER_POINT * pointsOf(ruleset, board, tiles);
  finder.lanes.load(board);

  /** In an exchange, the tiles that went back are among those drawn too, and the best of the rack are kept. */
  function guessFrom(drawn: readonly string[]): Guess {
    rack.load([...spent, ...known, ...drawn]);
    equity.rate(rack, leaveWorths, bag, 0, 2);
    let leave = rack.leaveOf([...known, ...drawn]);
    for (let each = 0, top = -Infinity; isExchange && each < rack.whole; each++) {
      if (equity.sizes[each] !== kept || leaveWorths[each] <= top) continue;
      if (takeFrom(rack.tilesOf(each), known).missing.length === 0)
        top = leaveWorths[(leave = each)];
    }
    const worth = score + leaveWorths[leave];
    finder.findBest(1, Math.max(worth, leaveWorths[equity.bestExchange(rack, leaveWorths, bag)]));
    const weight = likelihood((list.floor - worth) / UNITS_PER_POINT);
    return { tiles: isExchange ? takeFrom(rack.tilesOf(leave), known).kept : drawn, weight };
  }

  const { alphabet } = tablesOf(ruleset);
  const nextIndex = randomIndexes(seed);
  const pool = alphabet.sorted(view.pool);
  const tried = new Map<string, { guess: Guess; count: number }>();
  for (let draw = 0; draw < DRAWS_A_RACK * racks && tried.size < racks; draw++) {
    const drawn = alphabet.sorted(pick(pool, (isExchange ? held : kept) - known.length, nextIndex));
    const key = drawn.join();
    const { guess, count } = tried.get(key) ?? { guess: guessFrom(drawn), count: 0 };
    tried.set(key, { guess, count: count + 1 });
    if (draw % RACKS_BETWEEN_PAUSES === 0) yield;
  }
  const total = [...tried.values()].reduce(
    (sum, { guess, count }) => sum + guess.weight * count,
    0,
  );
  const guesses = [...tried.values()].map(({ guess, count }) => ({
    tiles: guess.tiles,
    weight: (guess.weight * count) / total,
  }));
  return { guesses, nodes: NODES_A_SEARCH * tried.size };
}

/** So many of the guesses' tiles in a random order, each as often as its weight calls for: systematic resampling. */
export function resample(
  guesses: readonly Guess[],
  count: number,
  seed: number,
): (readonly string[])[] {
  const chosen: (readonly string[])[] = [];
  let reached = 0;
  for (const { tiles, weight } of guesses) {
    reached += weight * count;
    while (chosen.length + 0.5 < reached) chosen.push(tiles);
  }
  return shuffled(chosen, seed);
}
