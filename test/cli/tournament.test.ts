import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { BINARY, environment, gridwise, scratch, scratchFile } from '../support/cli.js';
import { boardWith, WORDS } from '../support/words.js';

const LIST = ['--lexicon', scratchFile('list.txt', WORDS.replaceAll(' ', '\n'))];
const FROM = ['--from', `${boardWith()} ACEINRT/AEINRST 0/0 0`];
const read = (name) => readFileSync(join(scratch, name), 'utf8');

it('plays a phony, a failed challenge and overtime, and resumes, reviews and exports it', () => {
  const start = [
    'play',
    'words',
    '--players',
    'human,human',
    '--challenge',
    'Double',
    '--clock',
    '25',
  ];
  const first = gridwise(
    [...start, ...FROM, ...LIST, '--save', 't.json'],
    '8h tac\nchallenge\nnote hopeful\n',
  );
  expect(first.stdout).toContain('TAC is not in the list, so the play is withdrawn (-10)');
  expect(first.stdout).toContain('Player 1 has shown ACT.');

  // As if the second player had then thought for 26 minutes and a bit.
  writeFileSync(
    join(scratch, 't.json'),
    JSON.stringify({ ...JSON.parse(read('t.json')), thinking: 1570 }),
  );
  const rest = `8h retains\nchallenge\nsave t.gcg\n${'pass\n'.repeat(5)}save end.gcg\n`;
  const { stdout } = gridwise(['play', '--resume', 't.json', ...LIST], rest);
  expect(stdout).toMatch(
    /Player 2 -1:1\d\n.*the play is good, and the turn is lost.*Player 2 +overtime +-20/s,
  );
  expect(read('t.gcg')).toContain('>Player_1: ACEINRT - +0 0\n#note #unsuccessful-challenge');

  expect(gridwise(['review', 't.json', '--gcg', 'out.gcg']).status).toBe(0);
  expect([read('out.gcg'), read('end.gcg')]).toEqual([
    read('end.gcg'),
    expect.stringContaining('(time) -20'),
  ]);

  const [saved, exported] = gridwise(['review', 't.json', 't.gcg', ...LIST, '--json']).json();
  expect(saved).toMatchObject({
    players: ['Player 1', 'Player 2'],
    outcome: { winner: 1, reason: 'scoreless' },
    phonies: ['TAC'],
  });
  expect(saved.turns.slice(0, 3)).toMatchObject([
    {
      withdrawn: true,
      reason: expect.stringContaining('TAC is not in the list, and the play was challenged off'),
    },
    { score: 66 },
    {
      challenge: 'wrong',
      reason: expect.stringContaining('RETAINS is good, and the challenge cost the turn'),
    },
  ]);
  expect(exported).toMatchObject({ warnings: [], turns: saved.turns.slice(0, 3), outcome: null });
  expect(gridwise(['review', 't.json', ...LIST]).stdout).toMatch(/withdrawn +-10 +0\n +# hopeful/);
});

it('has the computer challenge a phony', () => {
  const args = [
    'play',
    'words',
    '--players',
    'human,expert',
    '--challenge',
    'triple',
    ...FROM,
    ...LIST,
  ];
  expect(gridwise(args, '8h tac\n').stdout).toContain(
    'Player 1 lost a challenge, so Player 2 (expert) wins.',
  );
});

it.each([
  ['quantik', 'o wins: x resigned.'],
  ['words', 'Player 1 resigned, so Player 2 (medium) wins.'],
])('resigns %s', (game, result) => {
  expect(gridwise(['play', game, '--save', `${game}.json`], 'resign\n').stdout).toContain(result);
  const [report] = gridwise(['review', `${game}.json`, '--json']).json();
  expect(report.outcome).toEqual({ winner: 1, reason: 'resignation' });
});

it('ends the game when the time runs out at the prompt', async () => {
  const args = [
    'play',
    'pawns',
    '--players',
    'human,human',
    '--clock',
    '0.02',
    '--save',
    'flag.json',
  ];
  const child = spawn(process.execPath, [BINARY, ...args], { cwd: scratch, env: environment });
  child.stdin.write('a1a2\n');
  child.stdout.resume();
  expect(await once(child, 'exit')).toEqual([0, null]);
  expect(JSON.parse(read('flag.json')).moves.at(-1)).toBe('out-of-time');
});

it.each([
  [['words', '--challenge', 'quad'], 'not a challenge rule'],
  [['pawns', '--challenge', 'double'], 'does not apply'],
  [['words', '--clock', '0'], 'over 0 minutes'],
  [['words', '--clock', '25:00'], 'write a clock as minutes (25)'],
])('refuses play %j', (args, message) => {
  expect(gridwise(['play', ...args], 'quit\n')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
});

it('goes on with a batch past a save that is nested too deep', () => {
  const save = readFileSync('test/fixtures/saved-game-v1.json', 'utf8');
  const deep = save.replace(
    '"seed"',
    `"setup": ${'['.repeat(20_000)}${']'.repeat(20_000)}, "seed"`,
  );
  const reports = gridwise([
    'review',
    scratchFile('deep.json', deep),
    scratchFile('ok.json', save),
    '--json',
  ]).json();
  expect(reports).toMatchObject([{ code: 'bad-save' }, { players: ['human', 'hard'] }]);
});

it("takes a position's tiles from its word list's name", () => {
  const list = ['--lexicon', scratchFile('mots.txt', 'kyste')];
  const [{ plays }] = gridwise([
    'solve',
    'words',
    `${boardWith()} AEKMSTY/ 0/0 0 lex FRA24;`,
    ...list,
    '--json',
  ]).json();
  expect(plays.find(({ move }) => move === '8H KYSTE').score).toBe(48);
});

it('counts the days for which a saved game lay closed', () => {
  gridwise(['play', 'hexapawn', '--clock', '2d', '--save', 'days.json'], 'quit\n');
  const resumedAfter = (days: number) => {
    const then = new Date(Date.now() - days * 86_400_000);
    utimesSync(join(scratch, 'days.json'), then, then);
    return gridwise(['play', '--resume', 'days.json'], 'quit\n').stdout;
  };
  expect(resumedAfter(1.4)).toContain('14h');
  expect(resumedAfter(2.1)).toContain('x ran out of time');
});
