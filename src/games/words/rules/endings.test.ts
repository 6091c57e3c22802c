import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { faultOf } from '../../../../test/support/faults.js';
import { playUntil } from '../../../../test/support/plain-endgame.js';
import { boardWith, classicGame, tinyGame } from '../../../../test/support/words.js';
import { chooseMove, LEVELS, Match } from '../../../index.js';
import { tellWordEnding } from '../../../internal.js';
import { loadVocabulary } from '../../../node/index.js';
import {
  bagSize,
  parseRuleset,
  parseWordSetup,
  presetRuleset,
  readRecord,
  recordOf,
  scoreSheet,
  wordEngine,
  words,
  writeGcg,
} from '../../../words.js';

const vocabulary = loadVocabulary();
const fixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');

function playOut(match, level = 'expert') {
  const engine = wordEngine(match.game, { vocabulary, effort: 0.01 });
  while (!match.outcome)
    match = match.play(chooseMove(match.game, engine, match.position, { level }));
  return match;
}

describe('a stored game that has ended', () => {
  const gamesOf = (version) =>
    Object.entries(JSON.parse(fixture(`saved-endings-ruleset-v${version}.json`)));
  it.each([1, 2].flatMap(gamesOf))('keeps its result: %s', (_, { saved, outcome }) => {
    const seats = saved.players.length;
    const rulesets = [parseWordSetup(saved).ruleset, presetRuleset(saved.setup.ruleset.name)];
    for (const ruleset of rulesets) {
      const game = words({ ruleset, seats, lexicon: null });
      const match = Match.restore(game, saved);
      expect(match.outcome).toEqual(outcome);
      expect(Match.restore(game, match.toJSON()).outcome).toEqual(outcome);
      expect(match.seenBy(0).outcome).toEqual(outcome);
    }
  });

  it('keeps its result in GCG', () => {
    const { match } = readRecord(fixture('records/three-resigned.gcg'));
    expect(match.outcome).toMatchObject({ winner: 0, reason: 'resignation' });
  });
});

it('reads a ruleset of version 2', () => {
  expect(parseRuleset(fixture('ruleset-v2.json'))).toMatchObject({
    start: 'any',
    goingOut: 'last-round',
    zeroPlaysAreScoreless: true,
    forfeitEndsGame: true,
  });
});

it('starts the count of scoreless turns anew after a play for 0, but not under friends', () => {
  const after = (name, counts) =>
    Match.start(words({ ruleset: presetRuleset(name), lexicon: null }), {
      from: `${boardWith()} ??ABCDE/AEGORST ${counts}`,
    }).play('8H at').position;
  expect(after('classic', '0/0 5')).toMatchObject({ scoreless: 0, ending: undefined });
  expect(after('friends', '5/0 2')).toMatchObject({ scoreless: 3, ending: 'scoreless' });
});

it.each(['french', 'german', 'spanish', 'polish', 'dutch', 'catalan', 'norwegian'])(
  'moves the last rack from one score to the other under %s',
  (name) => {
    const tiles = [...'ACEST'].map((letter) => ({
      letter,
      count: letter === 'E' ? 2 : 1,
      value: 1,
    }));
    const ruleset = parseRuleset({
      version: 2,
      extends: name,
      tiles,
      blanks: 0,
      rackSize: 3,
      bonus: 0,
    });
    const from = `${boardWith()} ACT/EES 0/10 0`;
    const { outcome } = Match.start(words({ ruleset, lexicon: null }), { from }).play('8H CAT');
    expect(outcome.scores).toEqual([6 + 3, 10 - 3]);
  },
);

describe('when one of three leaves', () => {
  const game = classicGame(undefined, 'classic', 3);
  const from = `${boardWith()} ACEINRT/AEGORST/DEILNOS 90/10/20 0`;
  const match = Match.start(game, { from, clock: { minutes: 1 } });

  it('the others play on, and those tiles go back in the bag', () => {
    for (const left of [match.resign(), match.spend(5000)]) {
      const { position } = left;
      expect([left.outcome, position.turn, position.racks[0]]).toEqual([undefined, 1, []]);
      expect(position.pool.toSorted()).toEqual([...match.position.pool, ...'ACEINRT'].sort());
      expect(left.play('pass').play('pass').position.turn).toBe(1);
      expect(faultOf(() => left.resign(0)).message).toContain('left the game');
      expect(left.seenBy(1).position).toMatchObject({ departed: [0], hidden: [0, 0, 7] });
    }
  });

  it('they cannot win, whatever their score', () => {
    const passed = Array(6)
      .fill('pass')
      .reduce((now, move) => now.play(move), match.resign());
    expect(passed.outcome).toMatchObject({ winner: 2, scores: [90, 2, 12], reason: 'scoreless' });
    expect(match.resign().resign(2).outcome).toMatchObject({ winner: 1, reason: 'resignation' });
  });

  it.each([{}, { goingOut: 'last-round' }, { goingOut: 'last-round', rackPenalty: false }])(
    'at any turn, the game ends and reads back, with %j',
    (changes) => {
      const { ruleset, lexicon } = tinyGame({ rackSize: 2, ...changes }, 4);
      for (let seed = 0; seed < 30; seed++) {
        const tiny = words({ ruleset, lexicon, seats: 4, challenge: seed % 2 ? 'single' : 'void' });
        const whole = playOut(Match.start(tiny, { seed }));
        const seat = seed % 4;
        const ended = playOut(whole.undo(1 + (seed % whole.events.length)).resign(seat));
        expect(ended.outcome.winner).not.toBe(seat);
        expect(ended.position.racks[seat]).toEqual([]);
        expect(Match.restore(tiny, ended.toJSON()).position).toEqual(ended.position);
        expect(ended.seenBy(1).outcome).toEqual(ended.outcome);
        const read = readRecord(writeGcg(recordOf(ended)));
        expect([read.warnings, read.match.outcome]).toEqual([[], ended.outcome]);
      }
    },
  );
});

describe('a last round', () => {
  const game = tinyGame({ goingOut: 'last-round', rackPenalty: false });

  it('gives each player one more turn once the bag is empty, and racks cost nothing', () => {
    for (let seed = 0; seed < 20; seed++) {
      const sheet = scoreSheet(playOut(Match.start(game, { seed })));
      const ending = sheet.at(-1).after.ending;
      expect(sheet.every(({ move }) => move)).toBe(true);
      if (ending === 'last-round')
        expect(sheet.filter(({ position }) => bagSize(position) === 0)).toHaveLength(2);
      else expect(ending).toBe('scoreless');
    }
  });

  it('counts a withdrawn play as the turn that it was', () => {
    const strict = words({ ruleset: game.ruleset, lexicon: null, challenge: 'single' });
    const first = playUntil(game, 1, (position) => bagSize(position) === 0);
    const [{ move }] = game.plays(first).plays;
    const off = strict.play(strict.play(first, move), { kind: 'challenge', won: true });
    expect(off).toMatchObject({ turnsLeft: 1, turn: 1 - first.turn, ending: undefined });
  });

  describe('when one of three leaves in it', () => {
    const tiles = [...'ACEST'].map((letter) => ({
      letter,
      count: letter === 'T' ? 2 : 1,
      value: 1,
    }));
    const ruleset = parseRuleset({
      version: 2,
      extends: 'crossplay',
      tiles,
      blanks: 0,
      rackSize: 2,
    });
    const three = words({ ruleset, lexicon: null, seats: 3, challenge: 'single' });
    const played = Match.start(three, { from: `${boardWith()} AT/ES/CT 0/0/0 0` }).play('8H AT');

    it('goes on as it was, if that puts no tile in the bag', () => {
      expect(played.resign(0).play('pass').play('pass').outcome?.reason).toBe('last-round');
      expect(played.play('pass').resign(0).play('pass').outcome?.reason).toBe('last-round');
    });

    it('begins anew once their tiles are drawn, though a play of it is challenged off', () => {
      const refilled = played.resign(2).play('challenge won').play('8H ES');
      expect(bagSize(refilled.position)).toBe(0);
      expect(refilled.play('pass').play('pass').outcome?.reason).toBe('last-round');
      expect(refilled.play('pass').outcome).toBeUndefined();
    });
  });

  it('is kept by a CGP', () => {
    for (let seed = 0; seed < 10; seed++) {
      const first = playUntil(game, seed, (position) => bagSize(position) === 0);
      if (!first) continue;
      for (const [position, turnsLeft] of [
        [first, 2],
        [game.play(first, { kind: 'pass' }), 1],
      ]) {
        const read = game.notation.parsePosition(game.notation.formatPosition(position));
        expect(read.turnsLeft).toBe(turnsLeft);
        expect(game.notation.formatPosition(game.play(read, { kind: 'pass' }))).toContain(
          `turns ${turnsLeft - 1};`,
        );
      }
    }
  });

  it('is the ending of crossplay, which has the published board and tiles', () => {
    const published = parseRuleset({
      ...JSON.parse(fixture('edges/crossplay.json')),
      goingOut: 'last-round',
    });
    expect(published).toBe(presetRuleset('crossplay'));
  });
});

describe('a game for one', () => {
  const game = tinyGame({}, 1);

  it.each(LEVELS)('is played to its end by %s, and reviewed by points', (level) => {
    const match = playOut(Match.start(game, { seed: 2 }), level);
    expect(match.outcome.winner).toBe(0);
    expect(tellWordEnding(match, ['Ann'])).toContain(`The score is ${match.outcome.scores[0]}.`);
    expect(Match.restore(game, match.toJSON()).position).toEqual(match.position);
    expect(match.seenBy(0).outcome).toEqual(match.outcome);
    expect(readRecord(writeGcg(recordOf(match))).match.outcome).toEqual(match.outcome);
    const engine = wordEngine(game);
    for (const { position, move } of match.view(0).history) {
      const { grade, played, best } = engine.judge(position, move, { deep: true });
      expect([played.win, best.win]).toEqual([undefined, undefined]);
      if (level === 'expert') expect(grade).toBe('best');
    }
  });

  it('has no challenges', () => {
    expect(faultOf(() => words({ lexicon: null, seats: 1, challenge: 'single' })).code).toBe(
      'bad-challenge',
    );
  });
});

it('refuses a tile on a blocked square, in a play and in a position', () => {
  const game = words({ ruleset: parseRuleset(fixture('ruleset-v2.json')), lexicon: null });
  const match = Match.start(game, { from: '5/5/5/5/5 ACST/ 0/0 0' });
  expect(faultOf(() => match.play('1A CAT'))).toMatchObject({
    code: 'square-blocked',
    squares: ['c1'],
  });
  expect(faultOf(() => game.notation.parsePosition('1AT2/5/5/5/5')).code).toBe('square-blocked');
  expect(match.play('5D AT').position.scores[0]).toBe(6);
});

it('deals afresh where a match is given no seed, and keeps that seed', () => {
  const game = classicGame();
  const matches = [1, 2, 3].map(() => Match.start(game));
  expect(new Set(matches.map(({ position }) => position.pool.join())).size).toBe(3);
  expect(Match.start(game, { seed: matches[0].seed }).position).toEqual(matches[0].position);
});
