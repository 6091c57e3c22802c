import fc from 'fast-check';
import { expect, it } from 'vitest';
import { randomGames } from '../../test/support/conformance.js';
import { LEVELS } from '../core/engine.js';
import { Match } from '../core/Match.js';
import { SMALL_GAME_IDS, smallGame } from '../games/small-games.js';
import { reachable } from '../../test/support/reachable.js';
import { perft } from '../search/perft.js';
import { solve } from '../search/solve.js';
import { solver } from '../search/solver.js';
import { boutOf } from '../../test/support/bout.js';
import { NO_GAMES, summarize } from './arena.js';
import { chooseMove } from './levels.js';
import { review } from './review.js';

function forEachPosition(id, check, numRuns = 6) {
  const game = smallGame(id);
  const property = fc.property(randomGames(game), (positions) => {
    for (const position of positions.slice(0, -1)) check(game, solver(game), position);
  });
  fc.assert(property, { numRuns });
}

it.each(SMALL_GAME_IDS)('in %s, no level above random misses a win in one', (id) => {
  forEachPosition(id, (game, engine, position) => {
    if (solve(game, position).plies !== 1) return;
    for (const level of LEVELS.slice(1)) {
      const next = game.play(position, chooseMove(game, engine, position, { level }));
      expect(game.outcome(next)?.winner).toBe(game.turn(position));
    }
  });
});

it.each(SMALL_GAME_IDS)('in %s, expert plays a best move that leaves the most mistakes', (id) => {
  forEachPosition(id, (game, engine, position) => {
    const ranked = engine.rank(position);
    const best = ranked.filter(
      ({ value, plies }) => value === ranked[0].value && plies === ranked[0].plies,
    );
    const chosen = chooseMove(game, engine, position, { level: 'expert' });
    expect(best.map(({ move }) => move)).toContainEqual(chosen);
    if (best.length > 12) return;
    const mistakesAfter = (move) => {
      const replies = engine.rank(game.play(position, move));
      return replies.filter(({ value }) => value !== replies[0].value).length;
    };
    expect(mistakesAfter(chosen)).toBe(Math.max(...best.map(({ move }) => mistakesAfter(move))));
  });
});

it.each([
  ['four-letter', 16],
  ['pawns', 60],
])('in %s, each level beats the one below', async (id, count) => {
  const game = smallGame(id);
  for (let index = 1; index <= LEVELS.indexOf('expert'); index++) {
    const levels = [LEVELS[index], LEVELS[index - 1]];
    const { share } = await boutOf(game, solver(game), levels, { seed: 5, count });
    expect(share, levels[0]).toBeGreaterThan(0.5);
  }
});

it.each(SMALL_GAME_IDS)('in %s, master is expert', (id) => {
  const check = (_, engine, position) =>
    expect(engine.candidates(position, 'master')).toEqual(engine.candidates(position, 'expert'));
  forEachPosition(id, check, 1);
});

it('repeats from a seed, and varies between seeds', () => {
  const game = smallGame('quantik');
  const opening = (seed) =>
    JSON.stringify(chooseMove(game, solver(game), game.start(), { level: 'easy', seed }));
  const seeds = [...Array(20).keys()];
  expect(seeds.map(opening)).toEqual(seeds.map(opening));
  expect(new Set(seeds.map(opening)).size).toBeGreaterThan(10);
});

it('gives the Wilson interval', () => {
  const { share, interval } = summarize({
    ...NO_GAMES,
    games: 100,
    wins: 55,
    losses: 35,
    draws: 10,
    totals: [60, 40],
  });
  expect([share, ...interval].map((value) => value.toFixed(3))).toEqual([
    '0.600',
    '0.502',
    '0.691',
  ]);
});

it('grades every move by what it does to the value and the plies', () => {
  const seen = new Set();
  forEachPosition('pawns', (game, engine, position) => {
    const ranked = engine.rank(position);
    for (const { move, value, plies } of ranked) {
      const givenUp = ranked[0].plies - plies;
      const isHasty = value === 'loss' && givenUp >= 4 && givenUp > ranked[0].plies / 2;
      const kept = givenUp === 0 ? 'best' : isHasty ? 'inaccuracy' : 'good';
      const lost = value === 'draw' ? 'mistake' : 'blunder';
      const { grade } = engine.judge(position, move);
      expect(grade).toBe(value === ranked[0].value ? kept : lost);
      seen.add(grade);
    }
  });
  expect(seen.size).toBe(5);
});

it('faults a move that makes a loss in 12 a loss in 2, but not one that makes a loss in 6 a loss in 4', () => {
  const letters = smallGame('four-letter');
  const { history } = ['A@a1', 'B@b1', 'C@c1'].reduce(
    (match, move) => match.play(move),
    Match.start(letters),
  );
  expect(review(letters, solver(letters), history)[2]).toMatchObject({
    grade: 'inaccuracy',
    reason: 'a loss in 12 plies, not a loss in 2 plies',
  });
  const game = smallGame('hexapawn', { rows: 4, columns: 4 });
  const engine = solver(game);
  const grades = reachable(game)
    .slice(0, 3000)
    .flatMap((position) => {
      const [best, ...others] = engine.rank(position);
      const hasty =
        best?.value === 'loss' && best.plies === 6 && others.find(({ plies }) => plies === 4);
      return hasty ? engine.judge(position, hasty.move).grade : [];
    });
  expect(new Set(grades)).toEqual(new Set(['good']));
});

it('stops a review, a move and a count at a signal', () => {
  const game = smallGame('pawns', { rows: 8, columns: 8 });
  const signal = { aborted: true };
  const { history, position } = Match.start(game).play('a1a2');
  expect(review(game, solver(game), history, { signal })).toMatchObject([
    { grade: null, reason: 'it was not reviewed' },
  ]);
  const unbounded = solver(game, { nodes: Infinity });
  expect(game.moves(position)).toContainEqual(
    chooseMove(game, unbounded, position, { level: 'expert', signal }),
  );
  expect(() => perft(game, 30, position, { signal })).toThrow('stopped');
});

it('gives no grade on a board that it cannot solve', () => {
  const game = smallGame('pawns', { rows: 8, columns: 8 });
  const { history } = Match.start(game).play('a1a2');
  expect(review(game, solver(game), history)).toMatchObject([{ grade: null, best: null }]);
});
