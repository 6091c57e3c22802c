import type { Game } from '../../src/core/game.js';

const WIN = 1000;

/** Plain minimax with no pruning: the standard that every search is held to. */
export function minimax<P, M>(game: Game<P, M>) {
  const known = new Map<string, number>();

  function moveScore(position: P, move: M): number {
    const next = game.play(position, move);
    const later = game.turn(next) === game.turn(position) ? score(next) : -score(next);
    return later - Math.sign(later);
  }

  function score(position: P): number {
    const outcome = game.outcome(position);
    if (outcome?.winner === null) return 0;
    if (outcome) return outcome.winner === game.turn(position) ? WIN : -WIN;
    const key = game.notation.formatPosition(position);
    if (!known.has(key)) {
      known.set(key, Math.max(...game.moves(position).map((move) => moveScore(position, move))));
    }
    return known.get(key)!;
  }

  const verdict = (value: number) =>
    value === 0
      ? { value: 'draw', plies: null }
      : { value: value > 0 ? 'win' : 'loss', plies: WIN - Math.abs(value) };
  return {
    ofPosition: (position: P) => verdict(score(position)),
    ofMove: (position: P, move: M) => verdict(moveScore(position, move)),
  };
}
