// Every way that a game can end, held to the plain rules in each deal of a tiny game.
import { describe, expect, it } from 'vitest';
import { ENDINGS, everyDeal, playUntil } from '../../../../test/support/plain-endgame.js';
import { boardWith, classicGame, tinyGame } from '../../../../test/support/words.js';
import { randomIndexes } from '../../../core/random.js';
import { chooseMove, LEVELS, Match } from '../../../index.js';
import { loadVocabulary } from '../../../node/index.js';
import { bagSize, passesLeft, wordEngine, words } from '../../../words.js';
import { defaultLeaves } from '../engine/equity/default-leaves.js';

const vocabulary = loadVocabulary();
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** Views with a small bag, at most two passes from the end, with the scores close. */
function viewsNearTheEnd(game) {
  const nextIndex = randomIndexes(7);
  const views = [];
  for (let seed = 0; views.length < 12; seed++) {
    const most = game.seats === 2 ? seed % 3 : 0;
    let position = playUntil(game, seed, (each) => bagSize(each) <= most);
    if (!position) continue;
    position = { ...position, scores: position.scores.map(() => 40 + nextIndex(14)) };
    const left = seed % 4 === 3 ? 2 : 1;
    while (passesLeft(game.ruleset, position) > left)
      position = game.play(position, { kind: 'pass' });
    views.push(game.view(position, position.turn));
  }
  return views;
}

/** By the rules: `undefined` if the game goes on, and else the mean result and gain. */
function endingOf(game, deals, move) {
  const [{ turn, scores: before }] = deals;
  if (!game.play(deals[0], move).ending) return undefined;
  const outcomes = deals.map((deal) => game.outcome(game.play(deal, move)));
  const gainOf = ({ scores }) =>
    scores[turn] - before[turn] - (scores[1 - turn] - before[1 - turn]);
  return {
    win: mean(outcomes.map(({ winner }) => (winner === null ? 0.5 : Number(winner === turn)))),
    spread: mean(outcomes.map(gainOf)),
  };
}

function casesOf(game) {
  return viewsNearTheEnd(game).map((view) => {
    const deals = everyDeal(view);
    const textOf = (move) => game.notation.formatMove(move, view);
    const truth = new Map(
      game.moves(view).map((move) => [textOf(move), endingOf(game, deals, move)]),
    );
    const canWin = [...truth.values()].some((ending) => ending?.win === 1);
    const cgp = game.notation.formatPosition(view);
    return { view, cgp, canWin, truthOf: (move) => truth.get(textOf(move)) };
  });
}

describe.each([...ENDINGS, { scorelessTurnsToEnd: 2, minBagToExchange: 1 }])(
  'under %j',
  (changes) => {
    const game = tinyGame(changes);
    const engine = wordEngine(game, { vocabulary, effort: 0.01 });
    const cases = casesOf(game);

    it('equity and looking ahead give a move that ends the game its true result', () => {
      for (const { view, cgp, canWin, truthOf } of cases) {
        const ranked = engine.rank(view);
        const { ratings } = [...engine.analyze(view, { top: Infinity, nodes: 3000 })].at(-1);
        for (const { move, method } of ranked)
          expect(method === 'ending', cgp).toBe(truthOf(move) !== undefined);
        for (const rating of [...ranked, ...ratings].filter(({ move }) => truthOf(move))) {
          expect(rating, cgp).toMatchObject({ exact: true, exactSpread: true });
          expect(rating.win, cgp).toBeCloseTo(truthOf(rating.move).win, 9);
          expect(Math.abs(rating.spread - truthOf(rating.move).spread), cgp).toBeLessThan(0.051);
        }
        expect(engine.best(view, 2)).toEqual(ranked.slice(0, 2));
        if (canWin) expect([ranked[0].win, ratings[0].win], cgp).toEqual([1, 1]);
      }
      expect(new Set(cases.map(({ canWin }) => canWin)).size).toBe(2);
    });

    it('each level takes a win, and none stalls into a loss while it has a play', () => {
      for (const { view, cgp, canWin, truthOf } of cases) {
        const passWins = truthOf({ kind: 'pass' })?.win === 1;
        for (const level of LEVELS.slice(1, -1)) {
          const move = chooseMove(game, engine, view, { level });
          const seesAll = level === 'hard' || level === 'expert';
          if (passWins || (canWin && seesAll))
            expect(truthOf(move)?.win, `${level} in ${cgp}`).toBe(1);
          if (seesAll && move.kind !== 'play' && game.plays(view, 0).count > 0)
            expect(truthOf(move)?.win, `${level} in ${cgp}`).not.toBe(0);
        }
        const chosen = chooseMove(game, engine, view, { level: 'master' });
        if (canWin)
          expect(engine.judge(view, chosen, { deep: true, nodes: 3000 }).winLoss, cgp).toBe(0);
      }
    });

    it('no grade faults a move for winning, and to lose in its place is a blunder', () => {
      for (const { view, cgp, truthOf } of cases.filter(({ canWin }) => canWin)) {
        for (const move of game.moves(view).filter(truthOf)) {
          for (const deep of [false, true]) {
            const { grade, winLoss } = engine.judge(view, move, { deep, nodes: 3000 });
            if (truthOf(move).win === 0) expect(grade, cgp).toBe('blunder');
            if (truthOf(move).win === 1) expect(winLoss, cgp).toBe(0);
            if (truthOf(move).win === 1 && bagSize(view) > 0) expect(grade, cgp).toBe('best');
          }
        }
      }
    });
  },
);

it.each(ENDINGS)('with three players under %j, a sure result is the true one', (changes) => {
  const game = tinyGame({ ...changes, rackSize: 2 }, 3);
  const engine = wordEngine(game);
  const cases = casesOf(game);
  for (const { view, cgp, canWin, truthOf } of cases) {
    const ranked = engine.rank(view);
    for (const { move, win } of ranked) expect(win === 1, cgp).toBe(truthOf(move)?.win === 1);
    expect(engine.best(view, 1)[0].win === 1, cgp).toBe(canWin);
  }
  expect(cases.some(({ canWin }) => canWin)).toBe(true);
});

describe('a scoreless turn before the last', () => {
  const game = classicGame();
  const leaves = defaultLeaves(game.ruleset);
  const engine = wordEngine(game, { vocabulary, leaves });
  const at = (scores, scoreless) =>
    game.notation.parsePosition(`${boardWith({ 8: '6CAT6' })} IIUUVWS/ ${scores} ${scoreless}`);

  it('is avoided by whoever is behind, since it lets the other end the game', () => {
    const kindAt = (...terms) => chooseMove(game, engine, at(...terms), { level: 'expert' }).kind;
    expect([kindAt('10/50', 3), kindAt('10/50', 4), kindAt('50/10', 4)]).toEqual([
      'exchange',
      'play',
      'exchange',
    ]);
    const view = at('10/50', 4);
    const include = engine.best(at('10/50', 3), 1)[0].move;
    expect([...engine.analyze(view, { include, nodes: 2000 })].at(-1).included.win).toBeLessThan(
      0.02,
    );
  });

  it('is no time to challenge a phony off, for whoever would then lose', () => {
    const strict = words({ lexicon: game.lexicon, challenge: 'single' });
    const replyAt = (scores) => {
      const from = `${boardWith({ 8: '6CAT6' })} IIUUVWS/AEINORT ${scores} 5`;
      const { position } = Match.start(strict, { from }).play('8G CATU');
      return chooseMove(strict, wordEngine(strict, { leaves }), position, { level: 'expert' }).kind;
    };
    expect([replyAt('10/90'), replyAt('90/10')]).toEqual(['challenge', 'exchange']);
  });
});
