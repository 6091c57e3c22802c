import { expect, it } from 'vitest';
import { classicGame } from '../../../../test/support/words.js';
import { dealUnseen, leaveValue, presetRuleset, wordEngine, words } from '../../../words.js';
import { defaultLeaves } from '../engine/equity/default-leaves.js';

const game = classicGame();
const { ruleset } = game;

it('gives the value of a leave that equity counts', () => {
  // So small a list would get only a share of these.
  const engine = wordEngine(game, { leaves: defaultLeaves(ruleset) });
  for (let seed = 0; seed < 5; seed++) {
    const exchanges = engine
      .rank(game.view(game.start(seed), 0))
      .filter(({ move }) => move.kind === 'exchange');
    expect(exchanges.length).toBeGreaterThan(30);
    for (const { leave, equity } of exchanges)
      expect(leaveValue(ruleset, leave)).toBeCloseTo(equity, 5);
  }
  expect(leaveValue(ruleset, 's?re')).toBe(leaveValue(ruleset, ['E', 'R', 'S', '?']));
  expect(() => leaveValue(ruleset, 'AEINRST')).toThrow('at most 6 tiles');
  expect(() => leaveValue(presetRuleset('spanish'), ['K'])).toThrow('not a tile');
});

it('deals the unseen tiles of a view, so that play and a challenge can go on', () => {
  const open = words({ lexicon: game.lexicon, challenge: 'single' });
  const first = open.deal(open.notation.parsePosition(`${'15/'.repeat(14)}15 ACTEEIO/ 0/0 0`));
  const view = open.view(open.play(first, open.notation.parseMove('8H TCA', first)), 1);
  const deals = [1, 1, 2].map((seed) => dealUnseen(ruleset, view, seed));
  expect(deals[0]).toEqual(deals[1]);
  expect(deals[0].racks[0]).not.toEqual(deals[2].racks[0]);
  for (const dealt of deals) {
    expect(open.view(dealt, 1)).toEqual(view);
    expect(dealt.hidden).toEqual([0, 0]);
    expect(open.play(dealt, { kind: 'challenge' }).racks[0]).toHaveLength(7);
  }
});
