import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { REFERENCE } from '../../../../test/support/reference.js';
import { boardWith, classicGame } from '../../../../test/support/words.js';
import { chooseMove, LEVELS } from '../../../index.js';
import { loadVocabulary, loadWordList } from '../../../node/word-files.js';
import { boutOf } from '../../../../test/support/bout.js';
import {
  Lexicon,
  presetRuleset,
  readRecord,
  reviewRecord,
  wordEngine,
  words,
} from '../../../words.js';
import { SLURS } from '../engine/slurs.generated.js';
import { defaultLeaves, derivedLeaves } from '../engine/equity/default-leaves.js';

const vocabulary = loadVocabulary();
const { lexicon } = await loadWordList();

it('English has everyday words, old and new, and no abbreviations', () => {
  const listed = (text) => text.split(' ').filter((word) => lexicon.has(word));
  expect(listed('pawn knob escort flange hell sex emoji selfie')).toHaveLength(8);
  expect(listed('kb mb cs ms ssh uk sj')).toEqual([]);
});

it.skipIf(!REFERENCE)('English has all of ENABLE', async () => {
  const enable = await loadWordList({ path: `${REFERENCE}/enable.txt` });
  expect(enable.lexicon.words().filter((word) => !lexicon.has(word))).toEqual([]);
});

describe.each([
  ['french', 'été cœur mangerions', 'km cm etc'],
  ['spanish', 'niño chorro comí', 'km xyz'],
])('%s', async (name, good, bad) => {
  const ruleset = presetRuleset(name);
  const game = words({ ruleset, lexicon: (await loadWordList({ ruleset })).lexicon });

  it('has its words, and leave values of its own', () => {
    expect(`${good} ${bad}`.split(' ').filter((word) => game.lexicon.has(word))).toEqual(
      good.split(' '),
    );
    expect(defaultLeaves(ruleset)).not.toEqual(derivedLeaves(ruleset));
  });

  it('has levels that each score more than the one below', async () => {
    const engine = wordEngine(game, { vocabulary });
    for (let index = LEVELS.indexOf('casual'); index <= LEVELS.indexOf('hard'); index++) {
      const levels = [LEVELS[index], LEVELS[index - 1]];
      const terms = { seed: 1, count: 20, paired: true };
      const { meanScores } = await boutOf(game, engine, levels, terms);
      expect(meanScores[0], LEVELS[index]).toBeGreaterThan(meanScores[1]);
    }
  });
});

describe('a slur', () => {
  const game = classicGame('GOOK GOOKS GO WHIZ');
  const view = game.notation.parsePosition(`${boardWith()} GKOOSVV/ 0/0 0`);
  const textsOf = (moves) => moves.map((move) => game.notation.formatMove(move, view)).join();
  const adviceOf = (engine) =>
    [...engine.advise(view, { top: 50, nodes: 1 })].flatMap(({ ratings }) =>
      ratings.map(({ move }) => move),
    );

  it('is played by no level and offered by no hint, though it is legal and the solver lists it', () => {
    const engine = wordEngine(game, { vocabulary, effort: 0.01 });
    for (const level of LEVELS)
      expect(textsOf(engine.candidates(view, level))).not.toContain('GOOK');
    expect(textsOf(adviceOf(engine))).toMatch(/^(?!.*GOOK).* GO/);
    expect(textsOf(engine.rank(view).map(({ move }) => move))).toContain('GOOK');
  });

  it('is advised by no review, as a cross-word either', () => {
    const lexicon = Lexicon.fromWords(['goo', 'gook', 'kiwi'], { name: 'own' });
    const record = readRecord(
      '#player1 a A\n#player2 b B\n>a: GOO 8F GOO +8 8\n>b: IIKWAEN - +0 0',
    );
    const bestWith = (options) =>
      reviewRecord(record, { lexicon, vocabulary, ...options }).turns[1].best;
    expect(bestWith({ allowOffensive: true })).toBe('I8 KIWI');
    expect(bestWith({})).not.toMatch(/KIWI|GOOK/);
  });

  it('is used once the filter is off', () => {
    const engine = wordEngine(game, { vocabulary, allowOffensive: true });
    expect(textsOf([chooseMove(game, engine, view, { level: 'hard' })])).toContain('GOOK');
    expect(textsOf(adviceOf(engine))).toContain('GOOK');
  });

  it('is told from ordinary words', () => {
    const slurs = new Set(SLURS.en.split(' '));
    expect(
      'WHIZ JIG GOD HOS FLANGE TANGS PAWN WOP KIKES SQUAWS'
        .split(' ')
        .filter((word) => slurs.has(word)),
    ).toEqual(['WOP', 'KIKES', 'SQUAWS']);
  });
});

describe('a review', () => {
  const recordWith = (pragma) =>
    readRecord(`#player1 a A\n#player2 b B\n${pragma}\n>a: AEFIQTZ 8H AT +4 4`);
  const own = Lexicon.fromWords(['at', 'fez', 'faqite'], { name: 'NWL2023.txt' });
  const summaryOf = (pragma, list) => {
    const { turns, lexiconMismatch, isTheirList } = reviewRecord(recordWith(pragma), {
      lexicon: list,
      vocabulary,
    });
    return [turns[0].best.split(' ')[1], lexiconMismatch, isTheirList];
  };

  it("goes by the whole list where it is the players'", () => {
    expect(summaryOf('#lexicon NWL23', own)).toEqual(['FAQITE', null, true]);
    expect(summaryOf('', own)).toEqual(['FAQITE', null, true]);
  });

  it('goes by common words where it may not be', () => {
    expect(summaryOf('#lexicon CSW21', own)).toEqual(['FEZ', 'CSW21', false]);
    expect(summaryOf('', lexicon).slice(1)).toEqual([null, false]);
  });

  it.skipIf(!REFERENCE)('then calls no endgame proven', () => {
    const record = readRecord(readFileSync(`${REFERENCE}/gcg/games/47.gcg`));
    const endgame = reviewRecord(record, { lexicon, vocabulary, nodes: 5000 }).turns.filter(
      ({ method }) => method === 'endgame',
    );
    expect(endgame.length).toBeGreaterThan(3);
    expect(endgame.filter(({ exact, ratings }) => exact || ratings.best.exact)).toEqual([]);
  });
});

it('puts no slur forward from an engine that has no vocabulary, unless it is asked to', () => {
  const game = words({ lexicon: Lexicon.fromWords(['fuck', 'if']) });
  const view = game.notation.parsePosition(`${'15/'.repeat(14)}15 CFIKUUV/ 0/0 0`);
  const advice = (engine) => [
    ...[...engine.advise(view, { top: 5, nodes: 500 })].at(-1).ratings.map(({ text }) => text),
    ...['hard', 'expert'].map((level) =>
      game.notation.formatMove(chooseMove(game, engine, view, { level }), view),
    ),
    engine.judge(view, { kind: 'pass' }).best.text,
  ];
  expect(advice(wordEngine(game)).join()).not.toContain('FUCK');
  expect(advice(wordEngine(game, { allowOffensive: true })).join()).toContain('FUCK');
  const record = readRecord('#player1 a A\n#player2 b B\n>a: CFIKUUV 8H IF +10 10');
  expect(JSON.stringify(reviewRecord(record, { lexicon: game.lexicon }).turns)).not.toContain(
    'FUCK',
  );
});
