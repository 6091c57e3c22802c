import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GridwiseError } from '../../src/core/errors.js';
import type { Game } from '../../src/core/game.js';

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

interface Options<P, M> {
  readonly games?: number;
  /** Moves that may be legal though they are not listed. */
  readonly unlisted?: (position: P, move: M) => boolean;
}

/** What every `Game` must do. */
export function describeConformance<P, M>(
  name: string,
  game: Game<P, M>,
  { games = 15, unlisted = () => false }: Options<P, M> = {},
) {
  const { notation } = game;
  const forEachGame = (check: (positions: P[]) => void) =>
    fc.assert(fc.property(randomGames(game), check), { numRuns: games, endOnFailure: true });
  const textsOf = (position: P) =>
    game.moves(position).map((move) => notation.formatMove(move, position));

  describe(`${name} conforms`, () => {
    it('plays every listed move, and lists each once', () => {
      forEachGame((positions) => {
        for (const position of positions) {
          const moves = game.moves(position);
          expect(moves.filter((move) => game.check(position, move))).toEqual([]);
          const turns = moves.map((move) => game.turn(game.play(position, move)));
          expect(turns.filter((turn) => !(turn >= 0 && turn < game.seats))).toEqual([]);
          expect(new Set(textsOf(position)).size).toBe(moves.length);
        }
      });
    });

    it('refuses moves of other positions that it does not list, with a reason', () => {
      forEachGame((positions) => {
        const pool = positions.flatMap((position) => game.moves(position));
        const sample = pool.filter((_, index) => index % Math.ceil(pool.length / 100) === 0);
        for (const position of positions) {
          const listed = new Set(game.moves(position).map((move) => JSON.stringify(move)));
          for (const move of sample) {
            if (listed.has(JSON.stringify(move)) || unlisted(position, move)) continue;
            const fault = game.check(position, move);
            expect(fault?.code).toMatch(/^[a-z-]+$/);
            expect(() => game.play(position, move)).toThrow(fault!.message);
          }
        }
      });
    });

    it('reads back what it writes', () => {
      forEachGame((positions) => {
        for (const position of positions) {
          const text = notation.formatPosition(position);
          expect(notation.formatPosition(notation.parsePosition(text, 1))).toBe(text);
          const moves = textsOf(position).map((move) => notation.parseMove(move, position));
          expect(JSON.stringify(moves)).toBe(JSON.stringify(game.moves(position)));
        }
      });
    });

    it('has an outcome exactly when no move is left', () => {
      forEachGame((positions) => {
        const outcomes = positions.map((position) => game.outcome(position));
        expect(outcomes.findIndex(Boolean)).toBe(positions.length - 1);
        const { winner, scores } = outcomes.at(-1)!;
        expect(scores).toHaveLength(game.seats);
        const leaders = scores.flatMap((score, seat) =>
          score === Math.max(...scores) ? seat : [],
        );
        expect(winner).toBe(leaders.length === 1 ? leaders[0] : null);
      });
    });

    it('shows the seat to move all its moves, and repeats from a seed', () => {
      expect(game.start(7)).toEqual(game.start(7));
      forEachGame((positions) => {
        for (const position of positions) {
          expect(textsOf(game.view(position, game.turn(position)))).toEqual(textsOf(position));
        }
      });
    });

    it('answers any text with a result or a coded error', () => {
      const opening = notation.formatPosition(game.start(1));
      const mutated = fc
        .tuple(fc.nat(opening.length), fc.nat(3), fc.string({ maxLength: 4 }))
        .map(([at, cut, text]) => opening.slice(0, at) + text + opening.slice(at + cut));
      fc.assert(
        fc.property(fc.oneof(mutated, fc.string({ unit: 'binary' })), (text) => {
          expectResultOrCodedError(() => game.moves(notation.parsePosition(text)));
          expectResultOrCodedError(() => notation.parseMove(text, game.start(1)));
        }),
        { numRuns: 500 },
      );
    });
  });
}

export function expectResultOrCodedError(read: () => unknown) {
  try {
    read();
  } catch (error) {
    expect(error).toBeInstanceOf(GridwiseError);
  }
}
