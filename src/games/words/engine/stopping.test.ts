import { readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { oneInBag } from '../../../../test/support/reference.js';
import { finish } from '../../../core/work.js';
import { loadWordList } from '../../../node/index.js';
import { bagSize, buildPosition, readPosition, words } from '../../../words.js';
import { prepareKernel } from '../plays/Kernel.js';
import { conclude, LookAhead } from './look-ahead.js';
import { Workbench } from './Workbench.js';

const NODES_A_SECOND = 200_000;

const { lexicon } = await loadWordList();
const read = (name) => readPosition(readFileSync(`test/fixtures/edges/${name}.cgp`));

/** The same board with so many in the bag. The rest of the unseen tiles go to a corner or a rack. */
function withBag({ ruleset, position }, size) {
  const spare = position.pool.filter((tile) => tile !== '?').slice(0, bagSize(position) - size);
  const board = position.board.with(0, [...spare, ...position.board[0].slice(spare.length)]);
  return {
    ruleset,
    position: buildPosition(ruleset, { board, racks: position.racks, scores: position.scores }),
  };
}

const CASES = ['slow-round', 'slow-round-super'].flatMap((name) => [
  [`${name} as it is`, 'pre-endgame', read(name)],
  [name, 'pre-endgame', withBag(read(name), 1)],
  [name, 'endgame', withBag(read(name), 0)],
]);

it.each(CASES)(
  '%s, by %s, does under a tenth of a second of work between two checks',
  (_, method, { ruleset, position }) => {
    const bench = new Workbench(words({ ruleset, lexicon }));
    const checks = [];
    const signal = {
      get aborted() {
        return checks.push(bench.nodes) > 0 && bench.nodes > 0.5 * NODES_A_SECOND;
      },
    };
    const analysis = finish(conclude(new LookAhead({ bench }, position, { signal })));
    expect([analysis.method, analysis.exact]).toEqual([method, false]);
    expect(
      Math.max(...checks.map((nodes, index) => nodes - (checks[index - 1] ?? 0))),
    ).toBeLessThan(0.1 * NODES_A_SECOND);
  },
);

it.each(CASES)(
  '%s, by %s, keeps to a budget in seconds or in nodes',
  (_, _method, { ruleset, position }) => {
    const bench = new Workbench(words({ ruleset, lexicon }));
    vi.spyOn(performance, 'now').mockImplementation(() => (1000 * bench.nodes) / NODES_A_SECOND);
    for (const budget of [{ seconds: 0.1 }, { nodes: 0.1 * NODES_A_SECOND }]) {
      const { seconds, ratings } = finish(conclude(new LookAhead({ bench }, position, budget)));
      bench.endgame.close();
      expect(ratings).toHaveLength(1);
      expect(seconds).toBeLessThan(0.4);
    }
  },
);

it('with one tile in the bag and no search at all, every draw is in doubt', () => {
  const game = words({ lexicon });
  const view = game.notation.parsePosition(oneInBag()[0].cgp);
  const lookAhead = new LookAhead({ bench: new Workbench(game) }, view, {
    signal: { aborted: true },
  });
  expect(finish(conclude(lookAhead))).toMatchObject({
    method: 'pre-endgame',
    exact: false,
    ratings: [{ margin: 1 }],
  });
});

it('builds the table of anagrams in a step for each letter, in each of three passes', () => {
  expect([...prepareKernel(lexicon.edit({ add: ['zzzz'] }))].length).toBe(3 * 26);
});
