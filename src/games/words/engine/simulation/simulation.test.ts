import { describe, expect, it } from 'vitest';
import { faultOf } from '../../../../../test/support/faults.js';
import { playUntil } from '../../../../../test/support/plain-endgame.js';
import { REFERENCE, simulatedPositions } from '../../../../../test/support/reference.js';
import { boardWith, tinyGame } from '../../../../../test/support/words.js';
import { loadWordList } from '../../../../node/word-files.js';
import { chooseMove } from '../../../../players/levels.js';
import { bagSize, PRESET_NAMES, presetRuleset, wordEngine, words } from '../../../../words.js';
import { finish } from '../../../../core/work.js';
import { fitWinRows, selfPlayStandings } from '../training/win-table.js';
import { Workbench } from '../Workbench.js';
import { takeSamples } from './Rollout.js';
import { WinTable, winTableOf } from './WinTable.js';

const { lexicon } = await loadWordList();
const game = words({ lexicon });
const engine = wordEngine(game);
const analyze = (view, options = {}, by = engine) =>
  [...by.analyze(view, { nodes: 10_000, ...options })].at(-1);
const position = (racks, scores = '20/20') =>
  game.notation.parsePosition(`${boardWith({ 8: '5CRANE5' })} ${racks} ${scores} 0`);

describe('a simulation', () => {
  it('repeats from its seed, whatever else the engine does meanwhile', () => {
    const view = position('ADEGLOT/');
    const { ratings, method, exact } = analyze(view, { top: 3, seed: 4 });
    expect({ method, exact }).toEqual({ method: 'simulation', exact: false });
    expect(analyze(view, { top: 3, seed: 5 }).ratings).not.toEqual(ratings);
    let last;
    for (last of engine.analyze(view, { nodes: 10_000, top: 3, seed: 4 }))
      analyze(position('AEIOUQZ/'), { nodes: 1 });
    expect(last.ratings).toEqual(ratings);
  });

  it('gives a better chance to the player who is ahead', () => {
    const [behind, level, ahead] = ['0/150', '20/20', '150/0'].map(
      (scores) => analyze(position('ADEGLOT/', scores)).ratings[0].win,
    );
    expect(behind).toBeLessThan(0.35);
    expect(level).toBeGreaterThan(behind + 0.2);
    expect(ahead).toBeGreaterThan(0.9);
  });

  it('deals the other player the tiles that are known', () => {
    const include = { kind: 'pass' };
    const winAgainst = (rack) => analyze(position(`ADEGLOT/${rack}`), { include }).included.win;
    expect(winAgainst('UUVVWWQ') - winAgainst('??ESRAT')).toBeGreaterThan(0.2);
  });

  it('rates the move that it is given, however bad, and spends little on others that are hopeless', () => {
    const view = position('AEINRST/');
    const { included, ratings } = analyze(view, { include: { kind: 'pass' }, nodes: 30_000 });
    expect(included.samples).toBeGreaterThanOrEqual(256);
    expect(included.win + included.margin).toBeLessThan(ratings[0].win);
  });

  it('stops before its budget when one move stands out', () => {
    const { nodes, ratings } = analyze(position('ADEGLOT/'), { nodes: 1e9 });
    expect(ratings[0].score).toBeGreaterThan(40);
    expect(nodes).toBeLessThan(300_000);
  });

  it('plays a rollout as expert would, by the rules', () => {
    const bench = new Workbench(game);
    for (let seed = 0; seed < 25; seed++) {
      const dealt = playUntil(game, seed, (each) => bagSize(each) < 80 - 2 * seed);
      // With nothing but one letter in the bag, no draw is left to chance.
      const view = { ...dealt, pool: dealt.pool.map(() => 'E'), seed: 0 };
      const [{ move, score }] = engine.best(view, 1);
      const task = { kind: 'samples', view, move, score, seed, first: 0, count: 1 };
      const { spreads } = finish(takeSamples(bench, task));

      let next = game.play(view, move);
      let spread = score;
      for (const sign of [-1, 1]) {
        const [reply] = engine.best(next, 1);
        spread += sign * reply.equity;
        next = game.play(next, reply.move);
      }
      expect(spreads[0], `seed ${seed}`).toBeCloseTo(
        spread - bench.winTable.worthOfTurn(bagSize(next)),
        1,
      );
    }
  });
});

it.skipIf(!REFERENCE)(
  "a simulation's chances are near the reference's, and so are the gaps between moves",
  async () => {
    const enable = words({
      lexicon: (await loadWordList({ path: `${REFERENCE}/enable.txt` })).lexicon,
    });
    const by = wordEngine(enable);
    const errors = simulatedPositions()
      // The reference always stops after two plies, and near the end we play on.
      .filter(
        ({ cgp }, index) => index % 12 === 0 && bagSize(enable.notation.parsePosition(cgp)) >= 14,
      )
      .map(({ cgp, win }) => {
        const view = enable.notation.parsePosition(cgp);
        const texts = Object.keys(win);
        return [texts[0], texts.at(-1)].map((text) => {
          const include = enable.notation.parseMove(text, view);
          return analyze(view, { include, nodes: 25_000 }, by).included.win - win[text];
        });
      });
    const meanSize = (values) =>
      values.reduce((sum, value) => sum + Math.abs(value), 0) / values.length;
    expect(meanSize(errors.flat())).toBeLessThan(0.015);
    expect(meanSize(errors.map(([best, worst]) => best - worst))).toBeLessThan(0.012);
  },
);

describe('looking ahead', () => {
  it('falls back to equity with three players, or a rack that is partly known', () => {
    const three = words({ lexicon, seats: 3 });
    const view = three.view(three.start(1), 0);
    const other = wordEngine(three);
    expect(analyze(view, {}, other)).toMatchObject({
      method: 'equity',
      exact: false,
      ratings: other.best(view, 1),
    });
    expect(chooseMove(three, other, view, { level: 'master' })).toEqual(
      other.best(view, 1)[0].move,
    );
    expect(analyze(position('ADE/')).method).toBe('equity');
  });

  it('answers by equity before it has simulated anything', () => {
    const view = position('ADEGLOT/');
    const [first] = engine.analyze(view);
    expect(first).toMatchObject({ method: 'equity', nodes: 0, ratings: engine.best(view, 1) });
  });

  it('stops at a signal, with a move to show', () => {
    const { ratings, nodes } = analyze(position('ADEGLOT/'), {
      nodes: 1e9,
      signal: { aborted: true },
    });
    expect(ratings).toHaveLength(1);
    expect(nodes).toBeLessThan(10_000);
  });

  it.each([
    [{ nodes: -1 }, 'bad-budget'],
    [{ top: 1.5 }, 'bad-count'],
    [{ threads: 2 }, 'bad-option'],
    [{ include: { kind: 'exchange', tiles: ['Z'] } }, 'not-on-rack'],
  ])('refuses %j', (options, code) => {
    expect(faultOf(() => analyze(position('ADEGLOT/'), options)).code).toBe(code);
  });

  it.each([
    {},
    { minBagToExchange: 1 },
    { scorelessTurnsToEnd: 2 },
    { rackSize: 5, maxExchanges: 1 },
  ])('master plays whole legal games under %j', (changes) => {
    const tiny = tinyGame(changes);
    const master = wordEngine(tiny, { effort: 0.01 });
    for (let seed = 0; seed < 4; seed++) {
      let at = tiny.start(seed);
      while (!at.ending) {
        const move = chooseMove(tiny, master, at, { level: 'master', seed });
        expect(tiny.check(at, move)).toBeUndefined();
        at = tiny.play(at, move);
      }
    }
  });
});

describe('the table of winning chances', () => {
  it.each(PRESET_NAMES)('under %s rises with the lead, and more steeply near the end', (name) => {
    const table = winTableOf(presetRuleset(name));
    const chances = [-400, -60, 0, 60, 400].map((lead) => table.chance(lead, 50));
    expect(chances).toEqual(chances.toSorted((a, b) => a - b));
    expect(chances[0]).toBeLessThan(0.02);
    expect(chances[2]).toBeGreaterThan(0.5);
    expect(table.chance(60, 5)).toBeGreaterThan(chances[3]);
  });

  it('is close to one that is learned afresh', () => {
    const fresh = new WinTable(fitWinRows(selfPlayStandings(game, engine, 7, 300)));
    const shipped = winTableOf(game.ruleset);
    for (const lead of [-80, -20, 30, 90])
      expect(Math.abs(fresh.chance(lead, 45) - shipped.chance(lead, 45))).toBeLessThan(0.06);
  });
});
