// What sets the best lines after two moves apart, once the bag is empty.
import type { EndgameRating } from '../engine/rating.js';
import { tilesSpent } from '../rules/moves.js';
import { checkShape, pointsOf, spell, withTiles, wordsFormed } from '../rules/placement.js';
import { takeFrom, type WordMove, type WordPosition } from '../rules/position.js';
import { faceValue, hasLastRound, type Ruleset } from '../rules/ruleset.js';
import type { Both, Fact } from './facts.js';
import { both, named } from './naming.js';

/** A tile is worth naming if it is worth this many times the mean. */
const HEAVY_TILE = 2;
/** A block is told if the reply that it stops scores this much of the difference more than the one that it leaves. */
const SHARE_TO_BLAME = 0.4;

/** How a line ends: the mover's turns if they go out, and the tiles left to each. */
function endOf(
  ruleset: Ruleset,
  view: WordPosition,
  { leave, lineMoves = [] }: EndgameRating,
): { outIn: number; mine: string[]; theirs: string[] } {
  const spentBy = (side: number): string[] =>
    lineMoves.flatMap((move, ply) => (ply % 2 === side ? tilesSpent(ruleset, move) : []));
  const mine = takeFrom(leave, spentBy(1)).kept;
  const theirs = takeFrom([...view.racks[1 - view.turn], ...view.pool], spentBy(0)).kept;
  return { outIn: mine.length === 0 ? 1 + lineMoves.length / 2 : Infinity, mine, theirs };
}

const boardAfter = ({ board }: WordPosition, move: WordMove): WordPosition['board'] =>
  move.kind === 'play' ? withTiles(board, move.tiles) : board;

/** The one thing that best accounts for the difference, if any does. */
export function endgameCause(
  ruleset: Ruleset,
  view: WordPosition,
  pair: Both<EndgameRating>,
): Fact | undefined {
  const { played, best } = pair;
  if (!played.lineMoves || !best.lineMoves || hasLastRound(ruleset)) return undefined;
  const points = best.spread - played.spread;
  const cause = { points, ...both(pair, (rating) => named(ruleset, view.board, rating)) };
  const ends = both(pair, (rating) => endOf(ruleset, view, rating));
  const boards = both(pair, ({ move }) => boardAfter(view, move));
  const tiles = view.board.flat().filter(Boolean);
  const heavy = (HEAVY_TILE * faceValue(ruleset, tiles)) / (tiles.length || 1);
  const heavyIn = (rack: readonly string[], other: readonly string[]): string[] =>
    takeFrom(rack, other).kept.filter((tile) => faceValue(ruleset, [tile]) >= heavy);

  if (ends.best.outIn === 1 && ends.played.outIn > 1)
    return { code: 'goes-out', ...cause, turns: 1 };
  const stuck = heavyIn(ends.played.mine, ends.best.mine);
  if (stuck.length > 0) return { code: 'stuck', ...cause, tiles: stuck };
  const [reply, other] = [played.lineMoves.at(0), best.lineMoves.at(0)];
  if (reply?.kind === 'play' && best.move.kind === 'play') {
    const wordsOn = (board: WordPosition['board']): string =>
      wordsFormed(board, reply.tiles)
        .map((run) => spell(ruleset, run))
        .join();
    const isBlocked =
      wordsOn(view.board) === wordsOn(boards.played) &&
      (checkShape(ruleset, boards.best, reply.tiles) ??
        wordsOn(boards.best) !== wordsOn(boards.played));
    const score = pointsOf(ruleset, boards.played, reply.tiles);
    const instead = other?.kind === 'play' ? pointsOf(ruleset, boards.best, other.tiles) : 0;
    const goesOut = played.lineMoves.length === 1 && ends.played.theirs.length === 0;
    if (
      isBlocked &&
      (goesOut ? best.lineMoves.length > 1 : score - instead >= SHARE_TO_BLAME * points)
    )
      return {
        code: 'blocks',
        ...cause,
        reply: named(ruleset, boards.played, { move: reply, text: played.line?.[0] ?? '', score }),
        goesOut,
      };
  }
  const caught = heavyIn(ends.best.theirs, ends.played.theirs);
  if (caught.length > 0) return { code: 'catches', ...cause, tiles: caught };
  if (best.move.kind === 'play' && ends.best.outIn < ends.played.outIn)
    return { code: 'goes-out', ...cause, turns: ends.best.outIn };
  if (
    played.move.kind === 'play' &&
    best.line?.some((text, ply) => ply % 2 === 1 && text === played.text)
  )
    return { code: 'order', ...cause };
  return undefined;
}
