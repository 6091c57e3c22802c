import { readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { playUntil } from '../../../../test/support/plain-endgame.js';
import { solvedEndgames } from '../../../../test/support/reference.js';
import { chooseMove } from '../../../index.js';
import { loadVocabulary, loadWordList } from '../../../node/index.js';
import {
  bagSize,
  presetRuleset,
  readRecord,
  reviewRecord,
  wordEngine,
  wordHelper,
  words,
  wordTeam,
} from '../../../words.js';

const { lexicon } = await loadWordList();
const vocabulary = loadVocabulary();
const game = words({ lexicon });
const engine = wordEngine(game, { vocabulary });
const helpers = [0, 1].map(() => wordHelper(game, { vocabulary }));
const record = readRecord(readFileSync('test/fixtures/short.gcg'));

/** Its helpers are reached as those on other threads are: later, and by copies. */
function newTeam() {
  const requests = [];
  const remote = helpers.map((helper) => async (request) => {
    requests.push(request);
    await setImmediate();
    return structuredClone(helper(structuredClone(request)));
  });
  return { team: wordTeam(game, remote, { vocabulary }), requests };
}

function viewWhere(isWanted) {
  let position;
  for (let seed = 0; !position; seed++)
    position = playUntil(game, seed, (each) => isWanted(bagSize(each)));
  return game.view(position, position.turn);
}

async function lastOf(reports) {
  let last;
  for await (last of reports);
  return last;
}

it.each([
  ['simulation', (bag) => bag < 60],
  ['pre-endgame', (bag) => bag === 3],
  ['pre-endgame', (bag) => bag === 1],
  ['endgame', (bag) => bag === 0],
])('a team gives the %s of one engine', async (method, isWanted) => {
  const view = viewWhere(isWanted);
  const options = { top: 3, seed: 9, nodes: 25_000, infer: true };
  const alone = [...engine.analyze(view, options)].at(-1);
  const last = await lastOf(newTeam().team.analyze(view, options));
  expect(last).toEqual({ ...alone, method, seconds: last.seconds });
});

it('a team shares out a long endgame, and proves the values that one engine does', async () => {
  const view = game.notation.parsePosition(solvedEndgames()[47].cgp);
  const alone = [...engine.analyze(view, { top: 2 })].at(-1);
  const spreads = alone.ratings.map(({ spread }) => spread);
  const last = await lastOf(
    newTeam().team.analyze(view, { top: 2, include: alone.ratings[1].move }),
  );
  expect([last.exact, last.included.spread]).toEqual([true, spreads[1]]);
  expect(last.ratings.map(({ spread }) => spread)).toEqual(spreads);
  // Both helpers count, and each has had less to do than the one engine.
  expect(last.nodes).toBeGreaterThan(alone.nodes);
  expect(last.nodes).toBeLessThan(2 * alone.nodes);
});

it.each(['club', 'master'])('a team makes the move that %s makes', async (level) => {
  const view = viewWhere((bag) => bag < 60);
  const options = { level, seed: 4 };
  expect(await newTeam().team.choose(view, options)).toEqual(
    chooseMove(game, engine, view, options),
  );
});

it('a simulation gives each listed move the samples that are asked for', async () => {
  const view = viewWhere((bag) => bag < 60);
  const { ratings } = await lastOf(newTeam().team.analyze(view, { top: 4, samples: 200 }));
  expect(ratings).toHaveLength(4);
  expect(Math.min(...ratings.map(({ samples }) => samples))).toBeGreaterThanOrEqual(200);
});

it('an endgame that is abandoned is dropped, and leaves its helper fit for the next', async () => {
  const view = viewWhere((bag) => bag === 0);
  const { team, requests } = newTeam();
  for await (const { exact } of team.analyze(view, { top: Infinity })) {
    expect(exact).toBe(false);
    break;
  }
  expect(requests.at(-1)).toEqual({ id: requests[0].id, drop: true });
  const options = { nodes: 5000 };
  expect((await lastOf(team.analyze(view, options))).ratings).toEqual(
    [...engine.analyze(view, options)].at(-1).ratings,
  );
});

it('a review that is stopped keeps its turns, and goes on with only the rest', async () => {
  const options = { deep: true, nodes: 2000 };
  const { team, requests } = newTeam();
  const signal = { aborted: false };
  const onProgress = () => (signal.aborted = true);
  const part = await team.review(record, { ...options, signal, onProgress });
  const left = part.turns.filter(({ reason }) => reason === 'it was not reviewed').length;
  expect(left).toBeGreaterThan(0);
  expect(left).toBeLessThan(part.turns.length);
  requests.length = 0;
  expect(await team.review(record, options)).toEqual(
    reviewRecord(record, { ...options, lexicon, vocabulary }),
  );
  expect(requests.filter(({ job }) => job)).toHaveLength(left);
});

it('a review grades only the turns that are asked for', async () => {
  const { turns } = await newTeam().team.review(record, { turns: [3] });
  expect(turns.map(({ grade }) => grade)).toEqual([null, null, 'blunder', null, null, null]);
});

it('a helper that fails, or falls silent, fails the call', async () => {
  const view = viewWhere((bag) => bag < 60);
  const hintFrom = (helper) =>
    lastOf(wordTeam(game, [helper]).advise(view)).catch((error) => error);
  const failure = { name: 'GridwiseError', code: 'worker-failed' };
  expect(await hintFrom(() => Promise.reject(new Error('gone')))).toMatchObject(failure);
  vi.useFakeTimers();
  const silent = hintFrom(() => new Promise(() => {}));
  await vi.advanceTimersByTimeAsync(121_000).finally(() => vi.useRealTimers());
  expect(await silent).toMatchObject(failure);
});

it.each([60, 1, 0])(
  'a signal ends the wait for a silent helper, with %i in the bag',
  async (most) => {
    const signal = { aborted: false };
    const team = wordTeam(game, [() => new Promise(() => (signal.aborted = true))]);
    const view = viewWhere((bag) => bag <= most && bag >= Math.min(1, most));
    const { ratings, exact } = await lastOf(team.analyze(view, { signal }));
    expect([ratings.length, exact, ratings[0].exact]).toEqual([1, false, false]);
  },
);

it('a team refuses to work without helpers, or under other rules', async () => {
  expect(() => wordTeam(game, [])).toThrow('at least one helper');
  const other = { ...record, ruleset: presetRuleset('super') };
  await expect(newTeam().team.review(other)).rejects.toThrow('other rules');
});

it('fails a job whose helper was replaced between two slices, and does not take it for finished', async () => {
  const replaced = (request) => helpers[0]({ id: request.id, drop: request.drop });
  const team = wordTeam(game, [replaced], { vocabulary });
  await expect(team.review(record)).rejects.toMatchObject({ code: 'worker-failed' });
});

it('keeps apart the jobs of two teams that share their helpers', async () => {
  const views = [40, 70].map((most) => viewWhere((bag) => bag < most));
  const options = { top: 3, seed: 9, nodes: 25_000 };
  // Each slice is one step, so that the two teams' jobs overlap on any machine.
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 30));
  const together = await Promise.all(
    views.map((view) => lastOf(newTeam().team.analyze(view, options))),
  );
  clock.mockRestore();
  expect(together.map(({ ratings }) => ratings)).toEqual(
    views.map((view) => [...engine.analyze(view, options)].at(-1).ratings),
  );
});

it('leaves out the words that it is to do without', async () => {
  const view = record.match.game.view(record.match.history[0].position, 0);
  const without = [...new Set(engine.best(view, 30).map(({ text }) => text.split(' ')[1]))];
  const team = wordTeam(game, helpers, { vocabulary, without });
  const texts = [
    ...wordEngine(game, { without })
      .best(view, 5)
      .map(({ text }) => text),
    ...(await lastOf(team.analyze(view, { nodes: 5000 }))).ratings.map(({ text }) => text),
    (await team.review(record, { turns: [1] })).turns[0].best,
  ];
  expect(texts.length).toBeGreaterThan(6);
  expect(texts.filter((text) => without.includes(text.split(' ')[1]))).toEqual([]);
});
