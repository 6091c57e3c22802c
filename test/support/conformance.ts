import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GridwiseError } from '../../src/input/errors.js';
import type { Game } from '../../src/core/game.js';
import { gameChecks } from '../../src/testing.js';

const LONGEST_GAME = 500;

function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}

/** Every position of a game played by the given choices. They are frozen, so a change throws. */
export function randomGame<P, M>(game: Game<P, M>, seed: number, choices: Iterator<number>): P[] {
  const positions = [deepFreeze(game.start(seed))];
  for (let moves; (moves = game.moves(positions.at(-1)!)).length > 0;) {
    expect(positions.length).toBeLessThan(LONGEST_GAME);
    const move = deepFreeze(moves[choices.next().value % moves.length]);
    positions.push(deepFreeze(game.play(positions.at(-1)!, move)));
  }
  return positions;
}

export function randomGames<P, M>(game: Game<P, M>) {
  return fc
    .tuple(fc.nat(), fc.infiniteStream(fc.noBias(fc.nat())))
    .map(([seed, choices]) => randomGame(game, seed, choices));
}

export function describeConformance(name: string, game, options?) {
  describe(`${name} conforms`, () => {
    for (const check of gameChecks(game, options)) it(check.name, check.run);
  });
}

export function expectResultOrCodedError(read: () => unknown) {
  try {
    read();
  } catch (error) {
    expect(error).toBeInstanceOf(GridwiseError);
  }
}
