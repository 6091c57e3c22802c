// One move that draws the last tiles: an endgame for each bagful that they may be.
import { tilesSpent } from '../../rules/moves.js';
import { takeFrom, type WordMove, type WordPosition } from '../../rules/position.js';
import { faceValue } from '../../rules/ruleset.js';
import { leadOf, resultOf } from '../study.js';
import type { Work } from '../../../../core/work.js';
import type { Workbench } from '../Workbench.js';
import { hiddenBeside, type Bagful } from './draws.js';
import { mtdf, openRange, probe, type Range } from './null-window.js';
import { ScorelessTurns } from './ScorelessTurns.js';
import { UNBOUNDED } from './TranspositionTable.js';

/** What is known of one draw. Its range holds the proven bounds on what the move gains by the end. */
export interface DrawResult extends Range, Bagful {
  /** A beam search's guess at that gain. */
  guess?: number;
}

export interface DrawTask {
  readonly kind: 'draws';
  readonly view: WordPosition;
  readonly move: WordMove;
  readonly score: number;
  /** In the order in which to try them. */
  readonly draws: readonly DrawResult[];
  /** A search with this beam guesses at each gain. With 0, the worths are proven instead. */
  readonly width: number;
  /** For each draw. */
  readonly nodes: number;
  /** It stops once the draws' worths cannot add up to more than this. */
  readonly toBeat: number;
  readonly bytes: number;
}

export interface DrawReport {
  readonly draws: readonly DrawResult[];
  readonly nodes: number;
}

/** Over several draws only the results are proven, which is much quicker than their spreads. */
export function goesBySpread({ pool, hidden, scoresUnknown }: WordPosition): boolean {
  return (
    scoresUnknown ??
    (hidden.every((count) => count === 0) || pool.every((tile) => tile === pool[0]))
  );
}

/** Gives what moves are ranked by, for one draw in which the move gains so much. */
export function worthIn(view: WordPosition): (gain: number) => number {
  const lead = leadOf(view);
  return goesBySpread(view) ? (gain) => gain : (gain) => resultOf(lead + gain);
}

/** The other rack, if these tiles are in the bag. */
export function rackBeside(view: WordPosition, bagful: Bagful): string[] {
  return [...view.racks[1 - view.turn], ...hiddenBeside(view, bagful)];
}

/** The least gain that is worth as much as this one. */
function floorOf(view: WordPosition, gain: number): number {
  const lead = leadOf(view);
  if (goesBySpread(view)) return gain;
  return lead + gain < 0 ? -UNBOUNDED : Math.min(gain, 1 - lead);
}

/** The play has been made on the board. */
function* searchPlay(
  bench: Workbench,
  task: DrawTask,
  draw: DrawResult,
  stall: number,
): Work<void> {
  const { endgame, ruleset } = bench;
  const { view, move, score, width, bytes } = task;
  const mine = [...takeFrom(view.racks[view.turn], tilesSpent(ruleset, move)).kept, ...draw.tiles];
  const theirs = rackBeside(view, draw);
  endgame.limitWords(1, bench.knownWords);
  yield* endgame.load(bench.countsOf(theirs), bench.countsOf(mine), stall, bytes);
  endgame.width = width;
  const limit = endgame.nodes + task.nodes;
  /** They are to move, so all that they gain is taken from our score. */
  function* probeAt(beta: number): Work<number | undefined> {
    const reply = yield* probe(endgame, score - beta + 1, limit);
    if (reply === undefined) return undefined;
    const gain = score - reply;
    if (endgame.isProven && gain >= beta) draw.lower = Math.max(draw.lower, gain);
    else if (endgame.isProven) draw.upper = Math.min(draw.upper, gain);
    return gain;
  }
  const tie = 0 - leadOf(view);
  const worthOf = worthIn(view);
  if (width > 0) {
    const range = openRange();
    if (yield* mtdf(range, (draw.guess ?? tie) + 1, probeAt)) draw.guess = range.lower;
  } else if (goesBySpread(view)) {
    const needed = Math.floor(task.toBeat / draw.copies) + 1;
    if (draw.lower < needed) yield* probeAt(needed);
    if (draw.lower >= needed) yield* mtdf(draw, draw.guess ?? score, probeAt);
  } else {
    while (worthOf(draw.lower) < worthOf(draw.upper)) {
      const looksLost = draw.lower < tie && (draw.guess ?? -Infinity) < tie;
      if ((yield* probeAt(draw.upper <= tie || looksLost ? tie : tie + 1)) === undefined) break;
    }
  }
  endgame.close();
}

/**
 * With one tile in the bag, a pass leaves the draw to the opponent, who is taken to know our rack. The upper bound comes in as
 * what we gain if they pass back, and each of their plays may lower it.
 */
function* searchPass(
  bench: Workbench,
  task: DrawTask,
  draw: DrawResult,
  stall: number,
): Work<void> {
  const { endgame, ruleset } = bench;
  const { finder } = bench.ranker;
  const { view, bytes } = task;
  const scoreless = new ScorelessTurns(ruleset);
  const [mine, rack] = [view.racks[view.turn], rackBeside(view, draw)];
  const limit = endgame.totalNodes + task.nodes;
  const mayFall = (): boolean => floorOf(view, draw.upper) > -UNBOUNDED;
  finder.load(view.board, rack);
  finder.findAll();
  for (const index of finder.list.ranking()) {
    if (!mayFall()) break;
    const isBeaten = goesBySpread(view) && draw.upper * draw.copies <= task.toBeat;
    if (isBeaten || endgame.totalNodes >= limit) return;
    const { move, score } = finder.read(index);
    const theirs = [...takeFrom(rack, tilesSpent(ruleset, move)).kept, ...draw.tiles];
    const next = scoreless.afterMove(stall, false, score);
    if (scoreless.endsGame(next)) {
      const gain = scoreless.gain(faceValue(ruleset, mine), faceValue(ruleset, theirs));
      draw.upper = Math.min(draw.upper, gain);
      continue;
    }
    finder.lanes.makePlay(move);
    endgame.limitWords(0, bench.knownWords);
    yield* endgame.load(bench.countsOf(mine), bench.countsOf(theirs), next, bytes);
    let gain;
    while (mayFall()) {
      const beta = floorOf(view, draw.upper) + score;
      gain = yield* probe(endgame, beta, endgame.nodes + limit - endgame.totalNodes);
      if (gain === undefined || gain >= beta) break;
      draw.upper = gain - score;
    }
    endgame.close();
    finder.lanes.unmakeTo(0);
    if (gain === undefined) return;
  }
  draw.lower = floorOf(view, draw.upper);
  draw.guess = draw.upper;
}

/** The move must not end the game. */
export function* tryDraws(bench: Workbench, task: DrawTask): Work<DrawReport> {
  const { view, move, score, width, toBeat } = task;
  const { lanes } = bench.ranker.finder;
  const scoreless = new ScorelessTurns(bench.ruleset);
  const stall = scoreless.afterMove(scoreless.of(view), move.kind === 'pass', score);
  const draws = task.draws.map((draw) => ({ ...draw }));
  lanes.load(view.board);
  if (move.kind === 'play') lanes.makePlay(move);
  const worthOf = worthIn(view);
  let nodes = 1;
  for (const draw of draws) {
    const most = draws.reduce((sum, { upper, copies }) => sum + worthOf(upper) * copies, 0);
    if (most <= toBeat) break;
    if (width === 0 && worthOf(draw.lower) === worthOf(draw.upper)) continue;
    const before = bench.nodes;
    yield* (move.kind === 'play' ? searchPlay : searchPass)(bench, task, draw, stall);
    nodes += bench.nodes - before;
    yield;
  }
  return { draws, nodes };
}
