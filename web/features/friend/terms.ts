import type { SavedGame, SetClock } from 'gridwise';
import { CHALLENGE_CHOICES, describeClock, entryOf, sizeOf } from '../../boards/catalog.js';

interface GameTerms {
  readonly game: string;
  readonly seats?: number;
  readonly size?: string;
  readonly rules?: string;
  readonly challenge?: string;
  readonly clock?: Partial<SetClock>;
}

export function termsOfGame(saved: SavedGame): GameTerms {
  const { game, players, setup, clock } = saved;
  const { ruleset, challenge } = Object(setup) as {
    ruleset?: { name: string };
    challenge?: string;
  };
  return {
    game,
    seats: players.length,
    size: sizeOf(saved),
    rules: ruleset?.name,
    challenge,
    clock,
  };
}

/** What a player is agreeing to, as a sentence. */
export function describeTerms({
  game,
  seats = 2,
  size,
  rules,
  challenge,
  clock,
}: GameTerms): string {
  const [, rule] = CHALLENGE_CHOICES.find(([name]) => name === challenge) ?? [];
  const parts = [
    `${entryOf(game)?.title ?? game}${size ? ` ${size}` : ''} for ${seats}`,
    rules && `${rules} rules`,
    rule && `challenges (${rule.toLowerCase()})`,
    clock ? describeClock(game, clock) : 'no clock',
  ];
  return `${parts.filter(Boolean).join(', ')}.`;
}
