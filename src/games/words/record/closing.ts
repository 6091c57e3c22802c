import { isLastCall } from '../rules/challenges.js';
import { closingFacts } from './apply.js';
import type { WordEvent } from './events.js';
import { rulesOf, type WordMatch } from './parts.js';

/** The match in which a play that ends the game can no longer be challenged. */
export function afterLastCall(match: WordMatch): WordMatch {
  const { position } = match;
  return isLastCall(position) && !position.ending ? match.branch({ kind: 'pass' }) : match;
}

/**
 * The events that count the tiles left in a recorded game that has just ended, the first with these
 * points if they are given. Throws if the racks are needed and not known.
 */
export function closingEvents(match: WordMatch, points?: number): WordEvent[] {
  const { position, isRecorded } = match;
  if (!isRecorded || !position.ending) return [];
  return closingFacts(rulesOf(match).ruleset, position).map((action, index) => ({
    action,
    points: index === 0 ? points : undefined,
  }));
}
