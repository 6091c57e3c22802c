// A draw's luck is the worth of the rack that was drawn, less the mean worth of the racks that the same
// leave might have drawn from the same bag, on the board that it met. The turns in between cannot depend
// on the draw, so its mean is 0 whoever plays.
import { deriveSeed, pick, randomIndexes } from '../../../core/random.js';
import { UNITS_PER_POINT } from '../plays/layout.js';
import { tilesSpent } from '../rules/moves.js';
import {
  bagSize,
  countsBeyond,
  takeFrom,
  tilesOfCounts,
  type WordMove,
  type WordPosition,
} from '../rules/position.js';
import { faceValue, type Ruleset } from '../rules/ruleset.js';
import { leadOf, rounded } from './study.js';
import type { Workbench } from './Workbench.js';

/** What a draw was worth beyond the usual one, in equity and as a chance to win. */
export interface Luck {
  readonly points: number;
  readonly win: number;
}

/** How a rack came about. */
export interface Drawing {
  readonly kept: readonly string[];
  /** What it was filled from: the bag, and any tiles that are not known to have been elsewhere. */
  readonly bag: readonly string[];
}

export interface PlayedTurn {
  /** Before it, with whatever is known of the racks. */
  readonly position: WordPosition;
  readonly move: WordMove;
  readonly withdrawn?: boolean;
}

const OTHER_DRAWS = 32;

const isKnown = ({ hidden, turn }: WordPosition): boolean => hidden[turn] === 0;

/** How the rack of one of a game's turns came about, unless it or the leave before it is unknown. */
export function drawingOf(
  ruleset: Ruleset,
  turns: readonly PlayedTurn[],
  index: number,
): Drawing | undefined {
  const { position } = turns[index];
  const { turn: seat, racks, board } = position;
  const before = turns.slice(0, index).findLastIndex((each) => each.position.turn === seat);
  const last = before < 0 ? undefined : turns[before];
  if (
    !isKnown(position) ||
    (last && (!isKnown(last.position) || last.move.kind === 'hidden-exchange'))
  )
    return undefined;
  if (!last && turns[0].position.board.some((row) => row.some(Boolean))) return undefined;
  const spent = last && !last.withdrawn ? tilesSpent(ruleset, last.move) : [];
  const { kept } = takeFrom(last?.position.racks[seat] ?? [], spent);
  // A record may hold a rack that cannot have come from the last one.
  if (takeFrom(racks[seat], kept).missing.length > 0) return undefined;
  const since = turns.slice(before + 1);
  const othersRacks = racks.map((_, other) =>
    other === seat
      ? []
      : (since.find((each) => each.position.turn === other)?.position.racks[other] ?? []),
  );
  const then = last ? (since.at(0)?.position.board ?? board) : [];
  const returned = last?.move.kind === 'exchange' ? spent : [];
  const bag = tilesOfCounts(
    ruleset,
    countsBeyond(ruleset, [...then, kept, returned, ...othersRacks]),
  );
  return bag.length < racks[seat].length - kept.length ? undefined : { kept, bag };
}

/** The luck of the mover's rack. */
export function luckOf(
  { ruleset, ranker, winTable }: Workbench,
  view: WordPosition,
  { kept, bag }: Drawing,
): Luck {
  const { finder, equity } = ranker;
  const { rack, leaveWorths, list, lanes } = finder;
  const drawn = view.racks[view.turn];
  const count = drawn.length - kept.length;
  if (count === 0 || count === bag.length) return { points: 0, win: 0 };
  const inBag = bagSize(view);
  const lead = leadOf(view);
  const offBoard = inBag > 0 ? 0 : faceValue(ruleset, [...view.pool, ...view.racks.flat()]);
  lanes.load(view.board);
  function worthOf(tiles: readonly string[]): Luck {
    rack.load(tiles);
    equity.rate(rack, leaveWorths, inBag, offBoard - faceValue(ruleset, tiles), view.racks.length);
    finder.findBest(1, leaveWorths[equity.bestExchange(rack, leaveWorths, inBag)]);
    const points = list.floor / UNITS_PER_POINT;
    return {
      points,
      win: winTable.chanceAfterMove(lead + points, Math.max(1, inBag - ruleset.rackSize / 2)),
    };
  }
  const nextIndex = randomIndexes(deriveSeed(view.scores[view.turn], `luck ${bag.join('')}`));
  const pool = [...bag];
  const own = worthOf(drawn);
  const others = Array.from({ length: OTHER_DRAWS }, () =>
    worthOf([...kept, ...pick(pool, count, nextIndex)]),
  );
  const beyond = (key: keyof Luck): number =>
    own[key] - others.reduce((sum, other) => sum + other[key], 0) / OTHER_DRAWS;
  return { points: rounded(beyond('points'), 1), win: rounded(beyond('win'), 4) };
}

/** The luck of a whole game for two, as the first seat's chance to win. */
export function luckOfGame(bench: Workbench, turns: readonly PlayedTurn[]): number {
  return turns.reduce((sum, { position }, index) => {
    const drawing = drawingOf(bench.ruleset, turns, index);
    return sum + (drawing ? (1 - 2 * position.turn) * luckOf(bench, position, drawing).win : 0);
  }, 0);
}
