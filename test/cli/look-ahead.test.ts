import { resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { gridwise, scratchFile } from '../support/cli.js';
import { REFERENCE } from '../support/reference.js';
import { boardWith, tinyGame } from '../support/words.js';

const { ruleset, lexicon } = tinyGame();
const TINY = [
  '--rules',
  scratchFile('tiny.json', JSON.stringify(ruleset)),
  '--lexicon',
  scratchFile('tiny.txt', [...lexicon.words()].join('\n')),
];
const ENDGAME = 'Ht3/5/2A2/5/AAAAC/TTTC[CH] T/H 10/20';
const EARLY = `${boardWith({ 8: '5CRANE5' })} ADEGLOT/ 20/20 0`;
const solve = (cgp, ...more) => gridwise(['solve', 'words', cgp, '--by', 'win', ...more]);

describe('solve words --by win', () => {
  it('proves an endgame, and gives its line', () => {
    const [{ method, exact, plays }] = solve(ENDGAME, ...TINY, '--json').json();
    expect({ method, exact }).toEqual({ method: 'endgame', exact: true });
    expect(plays[0]).toMatchObject({ win: 1, spread: plays[0].score + 8, line: [] });
    expect(plays.at(-1)).toMatchObject({ move: 'pass', win: 0, line: [expect.any(String)] });
    expect(solve(ENDGAME, ...TINY).stdout).toMatch(/1\. .* wins +\+\d+\n.*best play, proven\./s);
  });

  it('simulates to the same answer on one thread and on two', () => {
    const [one, two] = ['1', '2'].map((threads) =>
      solve(EARLY, '--top', '2', '--seed', '3', '--threads', threads, '--json').json(),
    );
    expect(two).toEqual(one);
    expect(one).toMatchObject([{ method: 'simulation', exact: false }]);
    expect(one[0].plays[1]).toMatchObject({
      samples: expect.any(Number),
      margin: expect.any(Number),
    });
  });

  it('is the only order that takes a time', () => {
    expect(gridwise(['solve', 'words', EARLY, '--time', '1']).stderr).toContain(
      '--time applies to words only with --by win',
    );
  });
});

it('a deep review gives each turn its position, its method and the chance that it lost', () => {
  const review = (...more) => gridwise(['review', resolve('test/fixtures/short.gcg'), ...more]);
  const [usual] = review('--json').json();
  const [deep] = review('--deep', '--json').json();
  expect(usual.turns[0]).toMatchObject({
    method: 'equity',
    position: expect.stringMatching(/^15\/15\//),
  });
  expect(usual.turns[0]).not.toHaveProperty('winLoss');
  // It scores 9 with a rack that could all have been played.
  expect(deep.turns[2]).toMatchObject({ method: 'simulation', grade: 'blunder' });
  expect(deep.turns[2].winLoss).toBeGreaterThan(0.1);
  expect(review('--deep').stdout).toMatch(
    /lost an estimated \d+\.\d% chance to win on turn 3 \(\d+% to \d+%\):/,
  );
});

it.skipIf(!REFERENCE)('a review solves the endgame of a real game', () => {
  const args = [
    'review',
    `${REFERENCE}/gcg/games/47.gcg`,
    '--lexicon',
    `${REFERENCE}/enable.txt`,
    '--json',
  ];
  const [{ turns }] = gridwise(args).json();
  expect(turns.slice(-3)).toMatchObject([
    { move: 'N8 XU', method: 'endgame', exact: true, loss: 10 },
    { move: '14A KAT', grade: 'best', loss: 0 },
    { move: '15N LA', loss: 3 },
  ]);
});

it('a hint looks ahead', () => {
  const { stdout } = gridwise(
    ['play', 'words', ...TINY, '--seed', '1', '--players', 'human,master'],
    'hint\n',
  );
  expect(stdout).toMatch(/Hint, best first:\n.*Wins.*\n *1\. .*% ±/);
});

it('master plays paired games at a given effort', () => {
  const args = [
    'arena',
    'words',
    'master',
    'expert',
    ...TINY,
    '--paired',
    '--effort',
    '0.01',
    '--json',
  ];
  expect(gridwise([...args, '--games', '4']).json()).toMatchObject([{ games: 4 }]);
  expect(gridwise([...args, '--games', '3']).stderr).toContain('even number');
});

describe('solve words on a record', () => {
  const RECORD = resolve('test/fixtures/short.gcg');
  const open = (...more) => gridwise(['solve', 'words', RECORD, ...more]);

  it('opens each turn as its mover saw it', () => {
    const [{ turns }] = gridwise(['review', RECORD, '--json']).json();
    for (const turn of [1, 3, turns.length])
      expect(open('--turn', String(turn), '--json').json()[0].position).toBe(
        turns[turn - 1].position,
      );
    expect(open('--turn', '2', '--rack', 'quizers', '--json').json()[0].position).toMatch(
      / EIQRSUZ\/ACENRT /,
    );
  });

  it('says what the other player probably holds', () => {
    const [{ opponent }] = open('--turn', '2', '--infer', '--json').json();
    expect(opponent[0]).toEqual({
      tile: 'A',
      chance: 1,
      byLuck: expect.any(Number),
    });
    expect(opponent.some(({ chance, byLuck }) => chance !== byLuck)).toBe(true);
    expect(open('--turn', '1', '--infer').stdout).toContain('says little of what they hold');
  });

  it.each([
    [[RECORD, '--turn', '99'], /has no turn 99; choose a turn from 1 to \d/],
    [[RECORD, '--turn', '1', '--rack', 'ZZ'], /2 Z tiles/],
    [[RECORD, '--scores', '1/2'], /--scores does not apply to a record/],
    [[EARLY, '--infer'], /--infer needs a record/],
    [[scratchFile('early.cgp', EARLY), '--turn', '1'], /--turn needs a record/],
  ])('refuses %j', (args, message) => {
    expect(gridwise(['solve', 'words', ...args])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
  });
});
