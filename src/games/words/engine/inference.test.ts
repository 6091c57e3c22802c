import { expect, it } from 'vitest';
import { boardWith } from '../../../../test/support/words.js';
import { chooseMove } from '../../../index.js';
import { loadVocabulary, loadWordList } from '../../../node/index.js';
import { bagSize, dealUnseen, wordEngine, words } from '../../../words.js';
import { describeHoldings } from '../coach/outlook.js';
import { resample } from './inference.js';

const { lexicon } = await loadWordList();
const game = words({ lexicon, challenge: 'double' });
const engine = wordEngine(game, { vocabulary: loadVocabulary() });

/** The other player's view after these moves. */
function after(racks, ...texts) {
  const start = game.notation.parsePosition(`${boardWith({ 8: '5CRANE5' })} ${racks} 20/20 0`);
  const position = texts.reduce(
    (at, text) => game.play(at, game.notation.parseMove(text, at)),
    start,
  );
  return game.view(position, 1);
}
const holdingOf = (view, wanted) => engine.infer(view).find(({ tile }) => tile === wanted);

it('doubts a tile with which the play would have been a poor one', () => {
  const start = game.notation.parsePosition(`${boardWith({ 8: '4BENJ7' })} AEIQRSZ/ADDNNSW 0/26 0`);
  const view = game.view(game.play(start, game.notation.parseMove('9D QI', start)), 1);
  const { chance, byLuck } = holdingOf(view, 'U');
  expect(chance).toBeLessThan(0.6 * byLuck);
  expect(describeHoldings(engine.infer(view))).toContain('a U: 15%, against 29% by chance');
});

it('takes an exchange to keep a balanced leave, with no Q', () => {
  const view = after('EQRSUVV/DGLMOOW', '-QUVV');
  expect(holdingOf(view, 'E').chance).toBeGreaterThan(holdingOf(view, 'E').byLuck);
  expect(holdingOf(view, 'Q').chance).toBeLessThan(holdingOf(view, 'Q').byLuck - 0.01);
});

it('is sure of the tiles that a withdrawn play showed', () => {
  const view = after('AEIQRSV/DGLMOOW', 'J6 QVE', 'challenge');
  expect(holdingOf(view, 'Q')).toMatchObject({ chance: 1, byLuck: expect.closeTo(7 / 88, 3) });
  expect(describeHoldings(engine.infer(view))[0]).toMatch(/^surely [A-Z]*Q[A-Z]*V/);
});

it('says nothing after a pass or a full rack, nor where the board has been changed', () => {
  const played = after('AEIRSTU/DGLMOOW', 'I7 UN');
  const changed = { ...played, board: after('AEIRSTU/DGLMOOW').board };
  for (const view of [
    after('AEIRSTU/DGLMOOW', 'pass'),
    after('AEINRST/DGLMOOW', 'K2 RETAINS'),
    changed,
  ])
    for (const { chance, byLuck } of engine.infer(view)) expect(chance).toBe(byLuck);
});

it('uses only what the seat has seen', () => {
  const views = ['AEIRSTU', 'BFKUVWZ'].map((rack) => after(`${rack}/DGLMOOW`, 'I7 UN'));
  expect(views[0]).toEqual(views[1]);
  const exchanges = ['-QUVV', '-ERSU'].map((text) => after('EQRSUVV/DGLMOOW', text));
  expect(exchanges[0]).toEqual(exchanges[1]);
  const master = (seed) =>
    chooseMove(game, wordEngine(game, { effort: 0.05 }), dealUnseen(game.ruleset, views[0], seed), {
      level: 'master',
    });
  expect(master(1)).toEqual(master(2));
});

it("foretells an expert's rack better than a uniform draw does", () => {
  const errors = { chance: 0, byLuck: 0 };
  for (const seed of [1, 2]) {
    for (let position = game.start(seed); bagSize(position) > 0;) {
      const seat = position.turn;
      position = game.play(position, chooseMove(game, engine, position, { level: 'expert' }));
      for (const holding of engine.infer(game.view(position, 1 - seat)))
        for (const key in errors)
          errors[key] += (holding[key] - Number(position.racks[seat].includes(holding.tile))) ** 2;
    }
  }
  expect(errors.chance).toBeLessThan(0.98 * errors.byLuck);
});

it('steers a simulation only when asked: an exchange keeps better tiles than luck gives', () => {
  const view = after('EQRSUVV/DGLMOOW', '-V');
  const exchanged = after('EQRSUVV/DGLMOOW', '-QUVV');
  const winOf = (seen, infer) =>
    [...engine.analyze(seen, { nodes: 100_000, samples: 1024, infer })].at(-1).ratings[0].win;
  expect(winOf(view, false)).toBe(winOf(exchanged, undefined));
  expect(winOf(exchanged, true)).toBeLessThan(winOf(exchanged, false) - 0.01);
});

it('deals each leave as often as its weight calls for', () => {
  const guesses = [0.5, 0.001, 0.299, 0.2].map((weight, index) => ({ tiles: [index], weight }));
  expect(resample(guesses, 10, 1).flat().sort().join('')).toBe('0000022233');
});
