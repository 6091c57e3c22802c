import type { Game } from '../../src/core/game.js';

/** Every position that play can reach, once each. */
export function reachable<P, M>(game: Game<P, M>): P[] {
  const found = new Map([[game.notation.formatPosition(game.start()), game.start()]]);
  for (const position of found.values()) {
    for (const move of game.moves(position)) {
      const next = game.play(position, move);
      found.set(game.notation.formatPosition(next), next);
    }
  }
  return [...found.values()];
}
