// A recorded game, such as one from GCG, has no bag. Its events state facts as well as moves, and
// what happened in it stands, with a warning where the rules forbid it.
import type { GameEvent } from '../../../core/event.js';
import type { Game } from '../../../core/game.js';
import { gameOver, notAMove, throwIfViolated } from '../../../core/violations.js';
import { GridwiseError } from '../../../input/errors.js';
import { hasKeys } from '../../../input/options.js';
import type { Alphabet } from '../rules/Alphabet.js';
import type { WordRules } from '../rules/challenges.js';
import { OVERTIME_MINUTES } from '../rules/endings.js';
import { isWordMove } from '../rules/moves.js';
import { knowing, type WordMove, type WordPosition } from '../rules/position.js';
import { tablesOf, type Ruleset } from '../rules/ruleset.js';
import { applyEvent, type Applied } from './apply.js';
import { formatEvent, isFact, parseEvent, type WordEvent } from './events.js';

export interface RecordedEvent extends GameEvent<WordPosition, WordMove> {
  readonly applied: Applied;
}

export function isRecordedEvent(event: GameEvent<WordPosition, WordMove>): event is RecordedEvent {
  return 'applied' in event;
}

export function withoutBag(ruleset: Ruleset, position: WordPosition): WordPosition {
  return { ...position, ...knowing(ruleset, position, position.racks), seed: undefined };
}

/** The text that repeats what an event did, with its figures only where the rules give others. */
export function textOf(
  rules: WordRules,
  { action, seat, points, position, after }: Applied,
): string {
  const byRules = applyEvent(rules, position, { action }, () => undefined).points;
  const total = after.scores[seat];
  const isSum = total === position.scores[seat] + points;
  return formatEvent(tablesOf(rules.ruleset).alphabet, position.board, {
    action,
    points: points === byRules && isSum ? undefined : points,
    total: isSum ? undefined : total,
  });
}

/** The fields of an event that follow from its move. */
export function turnOf(
  { turn }: WordPosition,
  move: WordMove,
): Pick<RecordedEvent, 'seat' | 'move' | 'withdraws'> {
  return { seat: turn, move, ...(move.kind === 'challenge' && move.won && { withdraws: true }) };
}

export function recordEvent(
  rules: WordRules,
  before: WordPosition,
  event: WordEvent,
): RecordedEvent {
  if (before.ending === 'resignation' || before.ending === 'time') throwIfViolated(gameOver());
  if (event.action.kind === 'challenge' && event.action.won === undefined && !rules.lexicon)
    throw new GridwiseError(
      'no-lexicon',
      'with no word list, say if the challenge was won or lost',
    );
  const warnings: string[] = [];
  const applied = applyEvent(rules, before, event, (message) => message && warnings.push(message));
  const { action, position, after } = applied;
  return {
    ...(isFact(action) ? { seat: action.seat } : turnOf(position, action)),
    text: textOf(rules, applied),
    position,
    after,
    warnings,
    applied,
  };
}

/** A record lets an illegal exchange stand, but not one that no text could store. */
function isWellFormed(alphabet: Alphabet, move: WordMove): boolean {
  if (!isWordMove(move)) return false;
  if (move.kind === 'hidden-exchange') return Number.isSafeInteger(move.count) && move.count >= 0;
  if (move.kind !== 'exchange') return true;
  const isRackTile = (tile: string): boolean =>
    alphabet.has(tile) && alphabet.rackTileOf(tile) === tile;
  return move.tiles.length > 0 && move.tiles.every(isRackTile);
}

/** The same game, with its events entered as a record's. */
export function asRecorded<Live extends Game<WordPosition, WordMove> & WordRules>(
  live: Live,
): Live {
  const { alphabet } = tablesOf(live.ruleset);
  function read({ board }: WordPosition, given: WordEvent | WordMove | string): WordEvent {
    if (typeof given === 'string') return parseEvent(alphabet, board, live.seats, given.trim());
    if (hasKeys(given, 'action')) return given as WordEvent;
    if (!isWellFormed(alphabet, given as WordMove)) throwIfViolated(notAMove());
    return { action: given as WordMove };
  }
  return {
    ...live,
    // A record has its penalties as events of their own.
    overtime: { minutes: OVERTIME_MINUTES },
    enter: (position, given) => recordEvent(live, position, read(position, given)),
    reopen: (saved) => live.reopen?.(saved),
  };
}

/** An event in the form that a recorded match's `play` and `branch` take, which spares it a text. */
export function asMove(event: WordEvent): WordMove {
  return event as unknown as WordMove;
}
