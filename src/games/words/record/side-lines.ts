import { bagSize, type WordMove, type WordPosition } from '../rules/position.js';
import { afterLastCall, closingEvents } from './closing.js';
import type { WordEvent } from './events.js';
import type { WordMatch } from './parts.js';
import { asMove } from './recorded.js';

const withEvent = (match: WordMatch, event: WordEvent): WordMatch => match.branch(asMove(event));

/** With the bag empty, the one rack that is not known is whatever is left. */
function deducedRack(position: WordPosition): readonly string[] | undefined {
  const { racks, hidden, pool, turn } = position;
  return bagSize(position) === 0 && hidden[turn] === pool.length
    ? [...racks[turn], ...pool]
    : undefined;
}

/** Goes on through what is known to follow and is no turn, such as a rack. */
function pastFacts(match: WordMatch): WordMatch {
  const next = match.continuations.at(0);
  return next && !next.move && !next.forfeit ? pastFacts(match.redo()) : match;
}

function tryMove(before: WordMatch, move: WordMove | string): WordMatch {
  const moved = before.branch(move);
  if (moved.continuations.length > 0) return pastFacts(moved);
  const match = afterLastCall(moved);
  const { position, isRecorded } = match;
  const { turn, hidden, racks, ending } = position;
  if (ending) {
    const isKnown = hidden.every((count) => count === 0 || count === position.pool.length);
    return (isKnown ? closingEvents(match) : []).reduce(withEvent, match);
  }
  if (!isRecorded || hidden[turn] === 0) return match;
  // Another move by one player does not change what the next one was holding.
  const next = before.undone.find(
    ({ seat, move: made }) => seat === turn && made.kind !== 'challenge',
  );
  const rack = deducedRack(position) ?? next?.position.racks[turn] ?? [];
  if (rack.length <= racks[turn].length) return match;
  return withEvent(match, { action: { kind: 'rack', seat: turn, tiles: rack } });
}

/**
 * As `Match.branch` for each move in turn, with all that follows from it: the next player's rack
 * where a record tells it, and at the end of the game the count of the tiles left.
 */
export function tryMoves(match: WordMatch, moves: readonly (WordMove | string)[]): WordMatch {
  return moves.reduce(tryMove, match);
}
