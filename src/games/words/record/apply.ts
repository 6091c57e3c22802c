import { gameOver, notAMove, throwIfViolated } from '../../../core/violations.js';
import { GridwiseError } from '../../../input/errors.js';
import { quote } from '../../../input/text.js';
import { lastingOperations } from '../notation/cgp-operations.js';
import {
  challengeBonus,
  isLastCall,
  isWon,
  wordsToChallenge,
  type WordRules,
} from '../rules/challenges.js';
import { endingOf, goesOutByTransfer, seatThatIsOut } from '../rules/endings.js';
import { checkExchange, checkMove, isWordMove, tilesSpent } from '../rules/moves.js';
import { checkContact, checkShape, pointsOf } from '../rules/placement.js';
import { deal, seatsPlaying, type WordMove, type WordPosition } from '../rules/position.js';
import { faceValue, tablesOf, type Ruleset } from '../rules/ruleset.js';
import { depart, lastPlayOf, loseChallenge, takeTurn, withdraw } from '../rules/turns.js';
import { isFact, type Fact, type WordEvent } from './events.js';
import { nameRack, withoutClashes, withTilesFor, type Warn } from './racks.js';

/** An event with what it did. */
export interface Applied {
  /** With a challenge's result filled in. */
  readonly action: WordMove | Fact;
  /** Whose line of the score sheet it is. For a challenge, that is who gains or loses by it. */
  readonly seat: number;
  readonly points: number;
  /** Before it. In a record, with the tiles that the move showed to be on the rack. */
  readonly position: WordPosition;
  readonly after: WordPosition;
}

const ignore: Warn = () => undefined;

/** Throws only for a move that leaves the board or the turn in doubt, and warns of the rest. */
function admit(ruleset: Ruleset, position: WordPosition, move: WordMove, warn: Warn): WordPosition {
  const { board, ending, lastPlay } = position;
  if (move.kind === 'challenge') {
    if (!lastPlay || position.loser !== undefined)
      throw new GridwiseError('no-challenge', 'there is no play to challenge');
    return position;
  }
  if (move.kind === 'pass' && isLastCall(position)) return position;
  if (ending === 'scoreless') warn('by the rules, the scoreless turns before this ended the game');
  else if (ending ?? isLastCall(position)) throwIfViolated(gameOver());
  const count = move.kind === 'hidden-exchange' ? move.count : tilesSpent(ruleset, move).length;
  if (move.kind !== 'hidden-exchange' && count > ruleset.rackSize)
    throw new GridwiseError('not-on-rack', `the move uses ${count} tiles, more than a rack holds`);
  const named = withTilesFor(
    ruleset,
    { ...position, ending: undefined, lastPlay: undefined },
    move,
    warn,
  );
  if (move.kind === 'play') {
    throwIfViolated(checkShape(ruleset, board, move.tiles));
    warn(checkContact(ruleset, board, move.tiles)?.message);
  } else if (count > ruleset.rackSize) warn(`a rack holds too few tiles to exchange ${count}`);
  else if (move.kind !== 'pass') warn(checkExchange(ruleset, position, count)?.message);
  return named;
}

function applyMove(
  rules: WordRules,
  position: WordPosition,
  move: WordMove,
  recordedPoints: number | undefined,
  isRecorded: boolean,
): Applied {
  const { ruleset, challenge } = rules;
  const { turn, lastPlay } = position;
  const applied = (points: number, after: WordPosition): Applied => ({
    action: move,
    seat: turn,
    points,
    position,
    after,
  });
  if (move.kind === 'challenge') {
    if (!lastPlay) throw new Error('a challenge was let through with no play before it');
    const won = isRecorded && move.won !== undefined ? move.won : isWon(rules, position, move);
    const doubted = new Set(move.words ?? wordsToChallenge(ruleset, position));
    const next = won
      ? withdraw(ruleset, position, lastPlay)
      : loseChallenge(ruleset, challenge, position);
    // A record that names no rule may hold a bonus for each word, so its play stays open.
    const after = challenge === 'void' && !won ? position : next;
    return {
      action: { ...move, won },
      seat: won || after.turn === turn ? lastPlay.seat : turn,
      points: won ? 0 - lastPlay.score : challengeBonus(challenge, doubted.size),
      position,
      after:
        challenge === 'triple'
          ? { ...after, ending: 'challenge', loser: won ? lastPlay.seat : turn }
          : { ...after, ending: undefined },
    };
  }
  if (isLastCall(position))
    return applied(0, position.ending ? position : { ...position, lastPlay: undefined });
  const points = move.kind === 'play' ? pointsOf(ruleset, position.board, move.tiles) : 0;
  const after = takeTurn(ruleset, position, move, points);
  if (challenge === 'void' && !isRecorded && !lastPlay) return applied(points, after);
  const open =
    move.kind === 'play' && (challenge !== 'void' || isRecorded)
      ? lastPlayOf(ruleset, position, move.tiles, recordedPoints ?? points)
      : undefined;
  return applied(points, { ...after, lastPlay: open });
}

function applyFact(
  ruleset: Ruleset,
  position: WordPosition,
  fact: Fact,
  warn: Warn | undefined,
): Applied {
  const { seat } = fact;
  const applied = { action: fact, seat, points: 0, position, after: position };
  if (fact.kind === 'opener') return { ...applied, after: { ...position, turn: seat } };
  if (fact.kind === 'time-penalty') return applied;
  if (fact.kind === 'forfeit') {
    const seats = seatsPlaying(position);
    if (!seats.includes(seat))
      throw new GridwiseError('game-over', `player ${seat + 1} has left the game already`);
    const after =
      seats.length > 2 && !ruleset.forfeitEndsGame
        ? depart(ruleset, position, seat)
        : { ...position, ending: fact.reason, loser: seat, lastPlay: undefined };
    return { ...applied, after };
  }
  const { kind, tiles } = fact;
  if (kind === 'rack')
    return { ...applied, after: nameRack(ruleset, position, seat, tiles, warn ?? ignore) };
  const isPenalty = kind === 'rack-penalty';
  const holder = isPenalty ? seat : 1 - seat;
  // The tiles are counted as they are written, so a slip in them needs no second warning.
  const named =
    warn && (isPenalty || position.racks.length === 2)
      ? nameRack(ruleset, position, holder, tiles, ignore, holder)
      : position;
  const factor = { 'rack-points': 2, 'rack-transfer': 1, 'rack-penalty': -1 }[kind];
  const ending =
    position.ending ?? endingOf(ruleset, position) ?? (isPenalty ? 'scoreless' : 'out');
  return {
    ...applied,
    points: factor * faceValue(ruleset, tiles) + 0,
    after: { ...named, ending },
  };
}

function describeMisscore(
  ruleset: Ruleset,
  { action, points }: Applied,
  recorded: number,
): string | undefined {
  if (recorded === points || action.kind === 'time-penalty' || action.kind === 'challenge')
    return undefined;
  const subject =
    isFact(action) && 'tiles' in action
      ? `the tiles ${quote(`(${tablesOf(ruleset).alphabet.write(action.tiles)})`)} count`
      : 'the move scores';
  return `${subject} ${points}, not the recorded ${recorded}`;
}

/**
 * Applies one event. Live play gives no `warn`, and an illegal move throws. A record gives one:
 * then what happened stands, with a warning, unless the board cannot be rebuilt.
 */
export function applyEvent(
  rules: WordRules,
  before: WordPosition,
  event: WordEvent,
  warn?: Warn,
): Applied {
  const { ruleset } = rules;
  const { action } = event;
  let applied: Applied;
  if (isFact(action)) applied = applyFact(ruleset, before, action, warn);
  else {
    if (!warn) throwIfViolated(checkMove(rules, before, action));
    const position = warn ? admit(ruleset, before, action, warn) : before;
    applied = applyMove(rules, position, action, event.points, warn !== undefined);
  }

  const { seat } = applied;
  const { points = applied.points, total = before.scores[seat] + points } = event;
  warn?.(describeMisscore(ruleset, applied, points));
  let after: WordPosition = { ...applied.after, scores: before.scores.with(seat, total) };
  if (!isFact(action)) {
    if (after.operations) after = { ...after, operations: lastingOperations(after.operations) };
    if (warn) after = withoutClashes(ruleset, after, seat);
    const ending = after.ending ?? endingOf(ruleset, after);
    const { lastPlay } = after;
    if (ending && lastPlay) after = { ...after, lastPlay: { ...lastPlay, endsGame: true } };
    // A play ends the game only once it can no longer be challenged.
    if (ending && (rules.challenge === 'void' || !lastPlay)) after = { ...after, ending };
  }
  return { action: applied.action, seat, points, position: applied.position, after };
}

/** The counts of the tiles left that the rules call for, once a game has ended. Gains come first. */
export function closingFacts(ruleset: Ruleset, position: WordPosition): Fact[] {
  const out = seatThatIsOut(ruleset, position);
  const transfers = goesOutByTransfer(ruleset, position.racks.length);
  const othersPay = out < 0 ? ruleset.rackPenalty : transfers;
  if (position.loser !== undefined || (out < 0 && !othersPay)) return [];
  const { racks } = deal(ruleset, position);
  const gains: Fact[] =
    out < 0 || racks.length === 1
      ? []
      : [{ kind: transfers ? 'rack-transfer' : 'rack-points', seat: out, tiles: racks.flat() }];
  const penalties = racks.flatMap((tiles, seat): Fact[] =>
    othersPay && tiles.length > 0 ? [{ kind: 'rack-penalty', seat, tiles }] : [],
  );
  return [...gains, ...penalties];
}

/** A move of live play, and then the counts of the tiles left, if it ended the game. */
export function playLive(rules: WordRules, position: WordPosition, move: WordMove): Applied[] {
  if (!isWordMove(move)) throwIfViolated(notAMove());
  const steps = [applyEvent(rules, position, { action: move })];
  const { after } = steps[0];
  for (const action of after.ending ? closingFacts(rules.ruleset, after) : [])
    steps.push(applyEvent(rules, steps[steps.length - 1].after, { action }));
  return steps;
}
