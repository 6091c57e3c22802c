import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { faultOf } from '../../../../test/support/faults.js';
import { boardWith, classicGame, tinyGame } from '../../../../test/support/words.js';
import { LEVELS } from '../../../core/engine.js';
import { Match } from '../../../core/Match.js';
import { shuffled } from '../../../core/random.js';
import { loadVocabulary, loadWordList } from '../../../node/word-files.js';
import { boutOf } from '../../../../test/support/bout.js';
import { chooseMove } from '../../../players/levels.js';
import { review } from '../../../players/review.js';
import {
  parseLeaves,
  parseRuleset,
  presetRuleset,
  readGcg,
  summarizePlayer,
  wordEngine,
  words,
} from '../../../words.js';
import { gradeOfPoints, pointsLost } from '../coach/grades.js';
import { tilesSpent } from '../rules/moves.js';
import { takeFrom } from '../rules/position.js';
import { defaultLeaves, derivedLeaves } from '../engine/equity/default-leaves.js';
import { LeaveFit, sampleRacks } from '../engine/training/leaves.js';

const { lexicon } = await loadWordList();
const vocabulary = loadVocabulary();
const game = words({ lexicon });
const engine = wordEngine(game, { vocabulary, effort: 0.02 });
const opening = (rack, rules = game) =>
  rules.notation.parsePosition(`${boardWith()} ${rack}/ 0/0 0`);

function selfPlay(rules, player, level, seed) {
  let match = Match.start(rules, { seed });
  while (!match.outcome)
    match = match.play(chooseMove(rules, player, match.position, { level, seed }));
  return match;
}

describe('equity', () => {
  it('exchanges a hopeless rack, and does not spend a blank for a few points', () => {
    expect(engine.best(opening('IIUUUVW'), 1)[0].move.kind).toBe('exchange');
    expect(game.bestPlays(opening('AGOUVW?'), 1)[0].text).toMatch(/[a-z]/);
    expect(engine.best(opening('AGOUVW?'), 1)[0].leave).toContain('?');
  });

  it('marks down an opening that puts a vowel beside a letter premium', () => {
    const rated = (text) =>
      engine.rank(opening('ACTVVWW')).find((rating) => rating.text === text).equity;
    expect(rated('8G CAT') - rated('8H CAT')).toBeCloseTo(0.7);
  });

  it('counts both racks when the bag is empty', () => {
    const tiny = tinyGame();
    const position = tiny.notation.parsePosition('Ht3/5/2A2/5/AAAAC/TTTC[CH] T/H');
    const ranked = wordEngine(tiny).rank(tiny.view(position, 0));
    expect(ranked[0].equity).toBe(ranked[0].score + 2 * 4);
    expect(ranked.at(-1)).toMatchObject({ text: 'pass', equity: -2 * 2 - 10 });
  });

  it('ships trained values for three presets, and refuses values for other tiles', () => {
    for (const name of ['classic', 'friends', 'super']) {
      expect(defaultLeaves(presetRuleset(name))).not.toEqual(derivedLeaves(presetRuleset(name)));
    }
    expect(defaultLeaves(presetRuleset('polish'))).toEqual(derivedLeaves(presetRuleset('polish')));
    expect(
      faultOf(() => wordEngine(tinyGame(), { leaves: defaultLeaves(game.ruleset) })).code,
    ).toBe('wrong-leaves');
  });

  it('opens a version 1 file of leave values', () => {
    const tiny = tinyGame();
    const leaves = parseLeaves(readFileSync('test/fixtures/leaves-v1.json'));
    const ranked = wordEngine(tiny, { leaves }).rank(
      tiny.notation.parsePosition('5/5/5/5/5/5 AT?/'),
    );
    expect(ranked.find(({ text }) => text === '-T').equity).toBe(9 + 1 + 0.5 - 0.25 + 0.1 + 2);
  });

  it('does not hoard blanks from a set of ten', () => {
    const rules = words({ lexicon, ruleset: parseRuleset({ version: 1, blanks: 10 }) });
    const player = wordEngine(rules);
    const matches = [1, 2, 3, 4, 5, 6].map((seed) => selfPlay(rules, player, 'expert', seed));
    const kept = matches.flatMap(({ history }) =>
      history.map(
        ({ position: { racks, turn }, move }) =>
          takeFrom(racks[turn], tilesSpent(rules.ruleset, move)).kept,
      ),
    );
    expect(
      Math.max(...kept.map((leave) => leave.filter((tile) => tile === '?').length)),
    ).toBeLessThan(3);
    expect(
      matches.flatMap(({ position }) => position.board.flat().join('').match(/[a-z]/g)).length,
    ).toBeGreaterThan(54);
  });
});

it('never changes its move with the hidden tiles', () => {
  for (const { position } of selfPlay(game, engine, 'expert', 4).history) {
    const other = 1 - position.turn;
    const pool = shuffled([...position.pool, ...position.racks[other]], 1);
    const changed = {
      ...position,
      racks: position.racks.with(other, pool.splice(0, position.racks[other].length)),
      pool,
      seed: 1,
    };
    for (const level of LEVELS) {
      expect(chooseMove(game, engine, changed, { level })).toEqual(
        chooseMove(game, engine, position, { level }),
      );
    }
    expect(engine.best(changed, 1)).toEqual(engine.best(game.view(position, position.turn), 1));
  }
});

describe('levels', () => {
  it('each beat the one below', async () => {
    for (const [index, count] of [10, 30, 60, 30, 30, 300].entries()) {
      const levels = [LEVELS[index + 1], LEVELS[index]];
      const { share } = await boutOf(game, engine, levels, { seed: 1, count });
      expect(share, levels[0]).toBeGreaterThan(0.6);
    }
  });

  it('easy forms only everyday words, with few tiles', () => {
    const everyday = new Set(vocabulary.graded.en.lists[0].split(' '));
    const plays = selfPlay(game, engine, 'easy', 2).history.filter(
      ({ move }) => move.kind === 'play',
    );
    const formed = plays.flatMap(({ position, move }) => game.score(position, move).words);
    expect(formed.filter(({ word }) => !everyday.has(word))).toEqual([]);
    expect(Math.max(...plays.map(({ move }) => move.tiles.length))).toBe(4);
  });

  it.each(['random', 'easy', 'casual', 'medium', 'club'])(
    '%s keeps an obscenity out of its plays, though a person may play it',
    (level) => {
      const rules = classicGame('SHIT SHITS IS');
      const position = opening('HISSTVV', rules);
      const texts = wordEngine(rules, { vocabulary })
        .candidates(position, level)
        .map((move) => rules.notation.formatMove(move, position));
      expect(texts.filter((text) => !text.endsWith(' IS'))).toEqual([]);
      expect(rules.check(position, rules.parseTypedMove('8h shit', position))).toBeUndefined();
    },
  );
});

describe('coaching', () => {
  it.each([
    [0.01, 'good'],
    [2.99, 'good'],
    [3, 'inaccuracy'],
    [8, 'mistake'],
    [19.99, 'mistake'],
    [20, 'blunder'],
  ])('grades a loss of %d as %s', (loss, grade) => {
    const pair = { played: { equity: 30.1 - loss }, best: { equity: 30.1 } };
    expect(gradeOfPoints(pointsLost(pair))).toBe(grade);
  });

  it('rates a play outside the list, explains a loss, and leaves out what it cannot know', () => {
    const recorded = readGcg(readFileSync('test/fixtures/short.gcg')).turns;
    const turns = review(game, engine, recorded);
    const [stood] = review(game, engine, [{ ...recorded[0], withdrawn: false }]);
    expect(turns[0].ratings.played.score).toBe(0);
    expect(stood).toMatchObject({
      grade: 'blunder',
      reason: expect.stringContaining('was a bingo'),
      ratings: { played: { score: 22, leave: ['S'] } },
    });
    expect(turns.slice(4)).toMatchObject([
      { grade: null, best: null, reason: 'the rack is only partly known' },
      { grade: null, best: null, reason: 'the rack is not known' },
    ]);
    const summaries = [0, 1].map((seat) =>
      summarizePlayer(turns.filter((turn) => turn.seat === seat)),
    );
    expect(summaries).toMatchObject([
      {
        graded: 2,
        fullRacksFound: 0,
        fullRacksMissed: 2,
        costliest: [{ move: 'H7 CRANES' }, { move: '8D CRANET' }],
      },
      { graded: 2, fullRacksFound: 1, fullRacksMissed: 0 },
    ]);
  });
});

it('learns from self-play that an S is worth keeping and a V is not', () => {
  const fit = new LeaveFit(game.ruleset);
  fit.add(sampleRacks(game, { leaves: derivedLeaves(game.ruleset), seed: 1, first: 0, count: 60 }));
  const worth = (leaves, tile) =>
    engineFor(leaves)
      .rank(opening('GHKMSVW'))
      .find(({ move, leave }) => move.kind === 'exchange' && leave.join('') === tile).equity;
  const engineFor = (leaves) => wordEngine(game, { leaves });
  const learned = fit.solve();
  expect(worth(learned, 'S')).toBeGreaterThan(worth(derivedLeaves(game.ruleset), 'S') + 2);
  expect(worth(learned, 'V')).toBeLessThan(-2);
});
