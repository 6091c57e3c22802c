import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { BINARY, environment, gridwise, scratch, scratchFile } from '../support/cli.js';

const TWO_PEOPLE = ['play', 'hexapawn', '--players', 'human,human'];
const movesIn = (name) => JSON.parse(readFileSync(join(scratch, name), 'utf8')).moves;
const launch = (args) =>
  spawn(process.execPath, [BINARY, ...args], { env: environment, cwd: scratch });

describe('solve', () => {
  it('rates the opening and its moves', () => {
    const [solution] = gridwise(['solve', 'hexapawn', '--moves', '--json']).json();
    expect(solution).toMatchObject({
      position: 'xxx/.../ooo x',
      value: 'loss',
      plies: 6,
      best: 'b1b2',
    });
    expect(solution.moves[0]).toEqual({ move: 'b1b2', value: 'loss', plies: 6 });
    expect(gridwise(['solve', 'hexapawn']).stdout).toMatch(
      /a loss in 6 plies for x.*Best line: b1b2( \w{4}){5}\n/s,
    );
  });

  it('goes on past a bad line in a batch', () => {
    const lines = '\ufeffx/./o x\r\nnonsense\r\n\r\n../../x. o';
    const { status, json, stderr } = gridwise(
      ['solve', 'hexapawn', '-', '--json'],
      Buffer.from(lines, 'utf16le'),
    );
    expect(json()).toMatchObject([
      { value: 'win', plies: 1 },
      { error: expect.stringContaining('line 2') },
      { value: 'loss', plies: 0, best: null },
    ]);
    expect([status, stderr]).toEqual([1, expect.stringContaining('line 2')]);
  });

  it('takes running out of time as a result', () => {
    const { status, json } = gridwise(['solve', 'pawns', '--size', '8x8', '--time', '0', '--json']);
    expect([status, json()]).toMatchObject([
      0,
      [{ value: 'unknown', plies: null, best: expect.any(String) }],
    ]);
  });
});

it('gives the same arena on any number of threads', () => {
  const on = (threads) =>
    gridwise([
      'arena',
      'pawns',
      'medium',
      'easy',
      '--games',
      '41',
      '--seed',
      '3',
      '--threads',
      threads,
      '--json',
    ]).json();
  const [result] = on('1');
  expect(result.wins + result.losses + result.draws).toBe(41);
  expect(on('3')).toEqual([result]);
});

describe('play', () => {
  it('takes piped moves and commands, then reviews the game', () => {
    const lines = 'a1a3\nhint\nmoves\nrules\nhelp\nb1b2\nundo\nundo\nredo\na3b2\nc1c2\nb2a1\n';
    const { status, stdout } = gridwise([...TWO_PEOPLE, '--save', 'piped.json'], lines);
    expect(status).toBe(0);
    for (const text of [
      'move one row down',
      'Hint: b1b2',
      'a1a2 b1b2 c1c2',
      'no move to take back',
      'o wins',
    ]) {
      expect(stdout).toContain(text);
    }
    expect(movesIn('piped.json')).toEqual(['b1b2', 'a3b2', 'c1c2', 'b2a1']);
    const [report] = gridwise(['review', 'piped.json', '--json']).json();
    expect(report).toMatchObject({
      file: 'piped.json',
      scores: [0, 1],
      position: 'o../..x/.oo x',
      warnings: [],
    });
    expect(report.turns[2]).toMatchObject({ seat: 0, move: 'c1c2', best: 'c1b2', grade: 'good' });
  });

  it('names the move where the result changed', () => {
    gridwise([...TWO_PEOPLE, '--save', 'turned.json'], 'a1a2\nc3c2\n');
    expect(gridwise(['review', 'turned.json']).stdout).toContain(
      "changed at move 2, o's c3c2. Better was b3a2",
    );
  });

  it('shows a forced pass', () => {
    const args = ['play', 'pawns', '--players', 'human,human', '--from', 'x../o../..o x'];
    expect(gridwise(args, 'quit').stdout).toContain('x has no legal move, and passes.');
  });

  it.each([[['play']], [['play', 'quantik']]])('fails with nothing to read: %j', (args) => {
    expect(gridwise(args)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('standard input is no terminal, and holds no move'),
    });
  });

  it('saves to the data folder, offers that game, and resumes it to the same end', () => {
    const args = ['play', 'quantik', '--players', 'human,hard', '--seed', '4'];
    const [, path] = /--resume (.*)/.exec(gridwise(args, 'A@a1\n').stdout);
    const whole = gridwise([...args, '--save', 'whole.json'], 'A@a1\nA@b1\nA@a2\n');
    expect(whole.stdout).toContain(`unfinished game: gridwise play --resume "${path}"`);
    gridwise(['play', '--resume', path], 'A@b1\nA@a2\n');
    expect(JSON.parse(readFileSync(path, 'utf8')).moves).toEqual(movesIn('whole.json'));
  });

  it.each([
    ['--save', 'precious', 'exists'],
    ['--resume', '{"format": "gridwise-game", "vers', 'not valid JSON'],
    ['--resume', '{"format": "gridwise-game", "version": 9}', 'newer Gridwise'],
  ])('refuses %s on %j, and leaves the file', (flag, content, message) => {
    const path = scratchFile('kept.json', content);
    const { status, stderr } = gridwise([...TWO_PEOPLE, flag, path], 'a1a2\n');
    expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
    expect(gridwise(TWO_PEOPLE, `save ${path}\n`).stdout).toContain('exists');
    expect(readFileSync(path, 'utf8')).toBe(content);
  });

  it('loses no announced move to a kill at any moment', async () => {
    const march = [...'abcdefgh'].flatMap((file) => [
      `${file}1${file}2`,
      `${file}8${file}7`,
      `${file}2${file}3`,
      `${file}7${file}6`,
    ]);
    for (let told = 0; told < 12; told++) {
      const name = `killed-${told}.json`;
      const child = launch([
        'play',
        'pawns',
        '--size',
        '8x8',
        '--players',
        'human,human',
        '--save',
        name,
      ]);
      let output = '';
      child.stdout.on('data', (chunk) => (output += chunk));
      child.stdin.write(`${march.join('\n')}\n`);
      do await once(child.stdout, 'data');
      while (output.split(' plays ').length <= told);
      child.kill('SIGKILL');
      await once(child, 'close');
      const saved = existsSync(join(scratch, name)) ? movesIn(name) : [];
      expect(saved).toEqual(march.slice(0, saved.length));
      expect(saved.length).toBeGreaterThanOrEqual(output.split(' plays ').length - 1);
    }
  });
});
