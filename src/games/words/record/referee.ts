import { GridwiseError } from '../../../input/errors.js';
import type { EventText, MatchEvent, Referee } from '../../../core/event.js';
import type { Match } from '../../../core/Match.js';
import { isWon, type WordRules } from '../rules/challenges.js';
import { OVERTIME_MINUTES, overtimePenalty } from '../rules/endings.js';
import { knowing, type WordMove, type WordPosition } from '../rules/position.js';
import { tablesOf } from '../rules/ruleset.js';
import { applyEvent, playLive, type Applied } from './apply.js';
import { formatEvent, isFact, parseEvent, type WordEvent } from './events.js';

export type WordMatch = Match<WordPosition, WordMove>;
type WordMatchEvent = MatchEvent<WordPosition, WordMove>;

interface WordReferee extends Referee<WordPosition, WordMove> {
  readonly rules: WordRules;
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

/** An event in its parts: a move that ends a live game brings end-rack points and penalties with it. */
export function partsOf(rules: WordRules, event: WordMatchEvent): Applied[] {
  const { position, after, seat, move, forfeit, detail } = event;
  if (forfeit)
    return [applyEvent(rules, position, { action: { kind: 'forfeit', seat, reason: forfeit } })];
  if (detail !== undefined || !move) return [detail as Applied];
  // The result of a challenge stands, even if the word list is now another.
  const steps = playLive({ ...rules, lexicon: null }, position, move);
  const settled = steps[steps.length - 1].after;
  const costs = settled.scores.map((score, each) => score - after.scores[each]);
  return [...steps, ...chargeAll(rules, settled, costs)];
}

/** The text that repeats what an event did, with its figures only where the rules give others. */
function textOf(rules: WordRules, { action, seat, points, position, after }: Applied): string {
  const byRules = applyEvent(rules, position, { action }, () => undefined).points;
  const total = after.scores[seat];
  const isSum = total === position.scores[seat] + points;
  return formatEvent(tablesOf(rules.ruleset).alphabet, position.board, {
    action,
    points: points === byRules && isSum ? undefined : points,
    total: isSum ? undefined : total,
  });
}

function disclose(rules: WordRules, event: WordMatchEvent, viewer: number | 'all'): EventText[] {
  const { seconds, forfeit, text } = event;
  if (forfeit) return [{ text, seconds }];
  const texts = partsOf(rules, event).flatMap((part) => {
    const { action, seat, position, after } = part;
    const isOwn = viewer === 'all' || seat === viewer;
    if (action.kind === 'rack' && !isOwn) return [];
    const isOthers = !isFact(action) && !isOwn;
    const seen = textOf(rules, isOthers ? { ...part, action: hideExchange(action) } : part);
    const tiles = isOwn && !isFact(action) ? after.racks[seat] : [];
    if (tiles.length === 0 || action.kind === 'pass' || action.kind === 'challenge') return [seen];
    const { alphabet } = tablesOf(rules.ruleset);
    return [seen, formatEvent(alphabet, position.board, { action: { kind: 'rack', seat, tiles } })];
  });
  return texts.map((each, index) => ({ text: each, seconds: index === 0 ? seconds : undefined }));
}

/** By viewer. A server asks again for all the events of a game after each new one. */
const disclosures = new WeakMap<WordMatchEvent, Partial<Record<number | 'all', EventText[]>>>();

function discloseOnce(
  rules: WordRules,
  event: WordMatchEvent,
  viewer: number | 'all',
): EventText[] {
  const known = disclosures.get(event) ?? {};
  disclosures.set(event, known);
  return (known[viewer] ??= disclose(rules, event, viewer));
}

export function refereeFor(rules: WordRules): WordReferee {
  const { ruleset } = rules;
  const { alphabet } = tablesOf(ruleset);
  return {
    rules,
    overtime: OVERTIME_MINUTES,
    rule: (position, move) =>
      move.kind === 'challenge' ? { ...move, won: isWon(rules, position, move.won) } : move,
    withdraws: (move) => move.kind === 'challenge' && move.won === true,
    forfeit: (position, seat, reason) =>
      applyEvent(rules, position, { action: { kind: 'forfeit', seat, reason } }).after,
    chargeOvertime(position, secondsLeft) {
      // A game that is lost outright keeps its scores as they stand.
      if (!position.ending || position.loser !== undefined) return position;
      return chargeAll(rules, position, secondsLeft.map(overtimePenalty)).at(-1)?.after ?? position;
    },
    withoutBag: (position) => ({
      ...position,
      ...knowing(ruleset, position, position.racks),
      seed: undefined,
    }),
    record(before, text) {
      const event = parseEvent(alphabet, before.board, before.racks.length, text.trim());
      const { action: given } = event;
      if (given.kind === 'challenge' && given.won === undefined && !rules.lexicon)
        throw new GridwiseError(
          'no-lexicon',
          'with no word list, say if the challenge was won or lost',
        );
      const warnings: string[] = [];
      const detail = applyEvent(
        rules,
        before,
        event,
        (message) => message && warnings.push(message),
      );
      const { action, position, after } = detail;
      return {
        ...(isFact(action) ? { seat: action.seat } : { seat: position.turn, move: action }),
        text: textOf(rules, detail),
        position,
        after,
        warnings,
        detail,
      };
    },
    disclose: (events, seat) => events.flatMap((event) => discloseOnce(rules, event, seat)),
  };
}

export function rulesOf({ game }: WordMatch): WordRules {
  if (game.referee) return (game.referee as WordReferee).rules;
  throw new GridwiseError('wrong-game', `this is a game of ${game.id}, not of words`);
}
