import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { playUntil } from '../../../../test/support/plain-endgame.js';
import { loadVocabulary, loadWordList } from '../../../node/index.js';
import {
  bagSize,
  readRecord,
  reviewRecord,
  summarizePlayer,
  wordEngine,
  words,
} from '../../../words.js';
import { describeLoss } from './wording.js';

const { lexicon } = await loadWordList();
const vocabulary = loadVocabulary();
const game = words({ lexicon });
const engine = wordEngine(game);
const reviewOf = (name, options = {}, wordList = undefined) =>
  reviewRecord(
    { ...readRecord(readFileSync(`test/fixtures/edges/${name}.gcg`)), wordList },
    {
      lexicon,
      vocabulary,
      ...options,
    },
  );
const sumOf = (parts) => Object.values(parts).reduce((sum, points) => sum + points, 0);

/** The first turn of seeded games of `expert` for which `find` gives something. */
function firstOf(find) {
  for (let seed = 0; ; seed++) {
    for (let position = game.start(seed); !position.ending;) {
      const view = game.view(position, position.turn);
      const found = find(view);
      if (found) return found;
      position = game.play(position, engine.best(view, 1)[0].move);
    }
  }
}

it.each([{}, { deep: true, nodes: 3000 }, { deep: true, seconds: 0 }])(
  'the pass that wins is best, with %j',
  (options) => {
    expect(reviewOf('winning-pass', options).turns[6]).toMatchObject({
      move: 'pass',
      grade: 'best',
      win: 1,
    });
  },
);

it("a turn's parts add up to the loss", () => {
  const [turn] = reviewOf('spent-blank').turns;
  expect(turn).toMatchObject({
    kind: 'bingo',
    reason: expect.stringMatching(/^[A-Z]+ was a bingo, for \d+\.$/),
  });
  expect(turn.parts).toEqual({
    score: 60,
    leave: expect.closeTo(-36.7, 1),
    other: expect.closeTo(0.7, 1),
  });
  expect(sumOf(turn.parts)).toBeCloseTo(turn.loss, 9);
  for (let seed = 0; seed < 8; seed++) {
    const position = playUntil(game, seed, (each) => bagSize(each) <= 86 - 5 * seed);
    const view = { ...game.view(position, position.turn), scores: [0, 0] };
    const ranked = engine.rank(view);
    for (const played of ranked.filter((_, index) => index % 97 === 1))
      expect(sumOf(engine.judge(view, played.move).parts)).toBeCloseTo(
        ranked[0].equity - played.equity,
        9,
      );
  }
});

it('a withdrawn play keeps its whole rack, and loses about what simulation says of a pass', () => {
  const [quick] = reviewOf('withdrawn', {}, lexicon.name).turns;
  const { best, played } = reviewOf('withdrawn', { deep: true, nodes: 80_000 }, lexicon.name)
    .turns[0].ratings;
  expect(quick.ratings.played.leave).toContain('?');
  expect(Math.abs(quick.loss - (best.spread - played.spread))).toBeLessThan(5);
});

describe('a quick review', () => {
  it('does not advise the best equity where another move wins more', () => {
    const { view, top, move } = firstOf((each) => {
      const lead = each.scores[each.turn] - each.scores[1 - each.turn];
      if (bagSize(each) < 2 || bagSize(each) > 6 || Math.abs(lead + 40) > 50) return undefined;
      const [first] = engine.best(each, 1);
      const { ratings, included } = [
        ...engine.analyze(each, { include: first.move, nodes: 150_000 }),
      ].at(-1);
      const isTrap = first.equity - ratings[0].equity > 8 && ratings[0].win - included.win > 0.1;
      return isTrap && { view: each, top: first, move: ratings[0].move };
    });
    const judgement = engine.judge(view, move);
    expect(judgement).toMatchObject({ grade: 'best', method: 'simulation' });
    expect(summarizePlayer([{ ...judgement, ratings: judgement }]).costliest).toEqual([]);
    expect(engine.judge({ ...view, scoresUnknown: true }, move).best.text).toBe(top.text);
  });

  it('calls a lost win a blunder even unproven, and sums it up no surer', () => {
    const view = firstOf(
      (each) =>
        bagSize(each) === 0 && each.pool.length === 7 && each.racks[each.turn].length === 7 && each,
    );
    const { ratings } = [...engine.analyze(view, { top: 2, nodes: 3000 })].at(-1);
    const level = { ...view, scores: [400, 400].with(view.turn, 403 - ratings[0].spread) };
    const judgement = engine.judge(level, { kind: 'pass' }, { nodes: 3000 });
    expect(judgement).toMatchObject({
      grade: 'blunder',
      exact: false,
      winLoss: 1,
      reason: expect.stringMatching(/\(not proven\)\.$/),
    });
    expect(describeLoss({ ...judgement, loss: 0 })).toBe('the win (not proven)');
  });
});
