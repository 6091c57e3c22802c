// What each event of a word match did, and what each seat is told of it.
import type { Forfeit, MatchEvent } from '../../../core/event.js';
import type { Match } from '../../../core/Match.js';
import { GridwiseError } from '../../../input/errors.js';
import type { WordRules } from '../rules/challenges.js';
import { overtimePenalty } from '../rules/endings.js';
import type { WordMove, WordPosition } from '../rules/position.js';
import { tablesOf } from '../rules/ruleset.js';
import { applyEvent, playLive, type Applied } from './apply.js';
import { formatEvent, isFact, type WordEvent } from './events.js';
import { isRecordedEvent, textOf } from './recorded.js';

export type WordMatch = Match<WordPosition, WordMove>;
export type WordMatchEvent = MatchEvent<WordPosition, WordMove>;

export function rulesOf({ game }: WordMatch): WordRules {
  if ('ruleset' in game && 'lexicon' in game && 'challenge' in game) return game as WordRules;
  throw new GridwiseError('wrong-game', `this is a game of ${game.id}, not of words`);
}

export function hideExchange(move: WordMove): WordMove {
  return move.kind === 'exchange' ? { kind: 'hidden-exchange', count: move.tiles.length } : move;
}

function chargeAll(rules: WordRules, position: WordPosition, costs: readonly number[]): Applied[] {
  const steps: Applied[] = [];
  costs.forEach((cost, seat) => {
    const event: WordEvent = { action: { kind: 'time-penalty', seat }, points: -cost };
    if (cost > 0) steps.push(applyEvent(rules, steps.at(-1)?.after ?? position, event));
  });
  return steps;
}

/** Overtime is paid for once the game has ended. A game that is lost outright keeps its scores. */
export function chargeOvertime(
  rules: WordRules,
  position: WordPosition,
  secondsLeft: readonly number[],
): WordPosition {
  if (!position.ending || position.loser !== undefined) return position;
  return chargeAll(rules, position, secondsLeft.map(overtimePenalty)).at(-1)?.after ?? position;
}

export function applyForfeit(
  rules: WordRules,
  position: WordPosition,
  seat: number,
  reason: Forfeit,
): Applied {
  return applyEvent(rules, position, { action: { kind: 'forfeit', seat, reason } });
}

/** An event in its parts: a move that ends a live game brings end-rack points and penalties with it. */
export function partsOf(rules: WordRules, event: WordMatchEvent): Applied[] {
  const { position, after, seat, move, forfeit } = event;
  if (isRecordedEvent(event)) return [event.applied];
  if (!move) return forfeit ? [applyForfeit(rules, position, seat, forfeit)] : [];
  // The result of a challenge stands, even if the word list is now another.
  const { ruleset, challenge } = rules;
  const steps = playLive({ ruleset, challenge, lexicon: null }, position, move);
  const settled = steps[steps.length - 1].after;
  const costs = settled.scores.map((score, each) => score - after.scores[each]);
  return [...steps, ...chargeAll(rules, settled, costs)];
}

function textsFor(rules: WordRules, part: Applied, viewer: number | 'all'): string[] {
  const { action, seat, position, after } = part;
  const isOwn = viewer === 'all' || seat === viewer;
  if (action.kind === 'rack' && !isOwn) return [];
  const isOthers = !isFact(action) && !isOwn;
  const seen = textOf(rules, isOthers ? { ...part, action: hideExchange(action) } : part);
  const tiles = isOwn && !isFact(action) ? after.racks[seat] : [];
  if (tiles.length === 0 || action.kind === 'pass' || action.kind === 'challenge') return [seen];
  const { alphabet } = tablesOf(rules.ruleset);
  return [seen, formatEvent(alphabet, position.board, { action: { kind: 'rack', seat, tiles } })];
}

/** By viewer. A server asks again for all the events of a game after each new one. */
const disclosures = new WeakMap<WordMatchEvent, Partial<Record<number | 'all', string[]>>>();

/** An event as a record would have it: another's exchange by its size, and one's own new rack. */
export function disclose(
  rules: WordRules,
  event: WordMatchEvent,
  viewer: number | 'all',
): string[] {
  const known = disclosures.get(event) ?? {};
  disclosures.set(event, known);
  return (known[viewer] ??= partsOf(rules, event).flatMap((part) => textsFor(rules, part, viewer)));
}
