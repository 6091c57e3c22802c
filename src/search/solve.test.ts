import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { randomGames } from '../../test/support/conformance.js';
import { faultOf } from '../../test/support/faults.js';
import { minimax } from '../../test/support/minimax.js';
import { reachable } from '../../test/support/reachable.js';
import { solvedOpenings, solvedPositions } from '../../test/support/reference.js';
import { bookKey } from '../games/four-letter/solver/book.js';
import { smallGame } from '../games/small-games.js';
import { solve } from './solve.js';

/** Higher for a quicker win, and for a slower loss. */
const worth = ({ value, plies }) => ({ win: 1000 - plies, draw: 0, loss: plies - 1000 })[value];

/** Holds the value, the best move and every move's rating to plain minimax. */
function checker(game, options = {}) {
  const plain = minimax(game);
  return (position) => {
    const { value, plies, best, moves } = solve(game, position, { ...options, moves: true });
    const expected = plain.ofPosition(position);
    expect({ value, plies }).toEqual(expected);
    const legal = game.outcome(position) ? [] : game.moves(position);
    const rated = legal.map((move) => ({ move, exact: true, ...plain.ofMove(position, move) }));
    expect(moves).toHaveLength(rated.length);
    expect(moves).toEqual(expect.arrayContaining(rated));
    expect(moves.map(worth)).toEqual(rated.map(worth).sort((a, b) => b - a));
    if (legal.length === 0) expect(best).toBeNull();
    else expect(rated).toContainEqual({ move: best, exact: true, ...expected });
  };
}

const freeSquares = ({ board }) => board.flat().filter((cell) => !cell).length;

describe('agrees with the reference', () => {
  it('on every position', () => {
    expect(solvedPositions()).toHaveLength(400);
    for (const { game: id, position: text, legalMoves, value, plies } of solvedPositions()) {
      const game = smallGame(id);
      const position = game.notation.parsePosition(text);
      expect(game.moves(position), text).toHaveLength(legalMoves);
      expect(solve(game, position), text).toMatchObject({ value, plies });
    }
  });

  it('on the quick openings, with no book', () => {
    const quick = solvedOpenings().filter(({ squares }) => squares <= 30);
    expect(quick.length).toBeGreaterThan(30);
    for (const { game, shape, value, plies } of quick) {
      const solution = solve(smallGame(game, shape), undefined, { book: false });
      expect(solution, `${game} ${JSON.stringify(shape)}`).toMatchObject({ value, plies });
    }
  });
});

describe('agrees with plain minimax', () => {
  it.each(['pawns', 'hexapawn'])('on every reachable 4x4 %s position', (id) => {
    const game = smallGame(id, { rows: 4, columns: 4 });
    reachable(game).forEach(checker(game));
  });

  it.each(['pawns', 'hexapawn'])('on scattered %s of any size, with a tiny table', (id) => {
    const game = smallGame(id);
    const check = checker(game, { megabytes: 0.001 });
    const sizes = fc.tuple(fc.integer({ min: 3, max: 8 }), fc.integer({ min: 1, max: 8 }));
    const places = fc.array(fc.tuple(fc.nat(), fc.nat()), {
      minLength: 2,
      maxLength: 6,
      size: 'max',
    });
    fc.assert(
      fc.property(
        fc.noBias(sizes),
        fc.noBias(places),
        fc.constantFrom('x', 'o'),
        ([rows, columns], pawns, side) => {
          const board = Array.from({ length: rows }, () => Array(columns).fill(''));
          pawns.slice(0, 2 * columns).forEach(([row, column], index) => {
            board[(row % (rows - 1)) + (index % 2)][column % columns] = 'xo'[index % 2];
          });
          check({ board, side });
        },
      ),
      { numRuns: 300 },
    );
  });

  it.each(['four-letter', 'quantik'])('on %s endings, for either side to move', (id) => {
    const game = smallGame(id);
    const check = checker(game);
    let checked = 0;
    fc.assert(
      fc.property(randomGames(game), (positions) => {
        for (const position of positions.filter((each) => freeSquares(each) <= 6)) {
          for (const side of ['x', 'o']) check({ ...position, side });
          checked++;
        }
      }),
      { numRuns: 60 },
    );
    expect(checked).toBeGreaterThan(50);
  });

  it('where four-letter forces a pass', () => {
    const game = smallGame('four-letter');
    const position = game.notation.parsePosition('.abb/cdbb/ccaa/ccaa x');
    expect(game.moves(position)).toEqual(['pass']);
    checker(game)(position);
    checker(game)(game.notation.parsePosition('.ab./cd../cca./.c.a o'));
  });

  it('with the generic search', () => {
    const game = { ...smallGame('pawns', { rows: 4, columns: 3 }) };
    reachable(game).forEach(checker(game, { megabytes: 0.01 }));
  });

  it('in a game where taking two earns another turn, and taking the last one loses', () => {
    const game = {
      seats: 2,
      start: () => [14, 0],
      turn: ([, seat]) => seat,
      moves: ([left]) => [1, 2, 3].filter((taken) => taken <= left),
      play: ([left, seat], taken) => [left - taken, taken === 2 && left > 2 ? seat : 1 - seat],
      outcome: ([left, seat]) => (left === 0 ? { winner: seat } : undefined),
      notation: { formatPosition: String },
    };
    reachable(game).forEach(checker(game));
  });
});

it.each(['four-letter', 'quantik'])('has a %s book that a search confirms', (id) => {
  const game = smallGame(id);
  let checked = 0;
  fc.assert(
    fc.property(randomGames(game), (positions) => {
      for (const position of positions.filter(bookKey).slice(0, -1)) {
        const searched = solve(game, position, { book: false });
        expect(searched.nodes).toBeGreaterThan(100);
        expect(solve(game, position)).toMatchObject({
          value: searched.value,
          plies: searched.plies,
          nodes: 0,
        });
        checked++;
      }
    }),
    { numRuns: 12 },
  );
  expect(checked).toBeGreaterThan(12);
});

it('gives a best line that ends the game in the stated plies', () => {
  const game = smallGame('quantik');
  const { line, plies } = solve(game, game.start(), { line: true });
  expect([line.length, plies]).toEqual([10, 10]);
  expect(game.outcome(line.reduce(game.play, game.start())).winner).toBe(1);
});

describe('out of budget', () => {
  const game = smallGame('hexapawn', { rows: 8, columns: 8 });

  it('says unknown, and keeps to its nodes', () => {
    for (const nodes of [0, 1, 20_000]) {
      const solution = solve(game, game.start(), { nodes, moves: true });
      expect(solution).toMatchObject({ value: 'unknown', plies: null });
      expect(solution.nodes).toBeLessThanOrEqual(nodes);
      expect(game.moves(game.start())).toContainEqual(solution.best);
      expect(solution.moves.map(({ exact }) => exact)).toEqual(Array(8).fill(false));
    }
  });

  it('is right whenever it does answer', () => {
    const small = smallGame('hexapawn', { rows: 4, columns: 4 });
    const answers = new Set();
    for (let nodes = 0; nodes < 300; nodes++) {
      const { value, plies } = solve(small, small.start(), { nodes });
      answers.add(`${value} ${plies}`);
    }
    expect([...answers]).toEqual(['unknown null', 'win 11']);
  });

  it('takes a free pawn', () => {
    const position = game.notation.parsePosition(
      'xxxxxx.x/......../......../......x./.......o/......../......../ooooooo. x',
    );
    expect(game.notation.formatMove(solve(game, position, { nodes: 50_000 }).best)).toBe('g4h5');
  });

  it('reports progress, and stops when it is cancelled or its time is up', () => {
    const controller = new AbortController();
    let reported = 0;
    const onProgress = ({ nodes }) => {
      reported = nodes;
      controller.abort();
    };
    const { value, nodes } = solve(game, game.start(), { signal: controller.signal, onProgress });
    expect(reported).toBeGreaterThan(0);
    expect([value, nodes]).toEqual(['unknown', reported]);
    expect(solve(game, game.start(), { seconds: 0 }).value).toBe('unknown');
  });

  it('refuses a budget that is no number', () => {
    expect(faultOf(() => solve(game, game.start(), { nodes: NaN })).code).toBe('bad-budget');
  });
});
