import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { gridwise, scratchFile } from '../support/cli.js';
import { boardWith } from '../support/words.js';

const edge = (name) => resolve(`test/fixtures/edges/${name}`);
const solve = (...args) => gridwise(['solve', 'words', ...args, '--by', 'win', '--top', '2']);

describe('at the sixth scoreless turn', () => {
  const firstMove = (name, level) => {
    const from = readFileSync(edge(name), 'utf8').trim();
    const { stdout } = gridwise([
      'play',
      'words',
      '--from',
      from,
      '--players',
      `${level},easy`,
      '--seed',
      '1',
    ]);
    return /^Player 1 \(\w+\) (\w+)/m.exec(stdout)[1];
  };

  it('the pass comes first for whoever is ahead', () => {
    expect(solve(edge('pass-wins.cgp'), '--json').json()[0].plays[0]).toMatchObject({
      move: 'pass',
      method: 'ending',
      exact: true,
      win: 1,
    });
    expect(solve(edge('pass-wins.cgp')).stdout).toMatch(/1\. +pass .* wins .* ends the game/);
    expect(['expert', 'master'].map((level) => firstMove('pass-wins.cgp', level))).toEqual([
      'passes',
      'passes',
    ]);
  });

  it('whoever is behind plays', () => {
    expect(firstMove('expert-exchanges.cgp', 'expert')).toBe('plays');
  });
});

describe('a position with no scores', () => {
  const GRID = [edge('end-grid.txt'), '--rack', 'EELOSTY'];

  it('has no result, and asks for them', () => {
    const { stdout, stderr } = solve(...GRID);
    expect(stdout).toMatch(/Leave +Spread\n1\. +M1 TELOS .* \+45\n/);
    expect(stdout).not.toMatch(/wins|loses/i);
    expect(stderr).toContain('--scores');
  });

  it.each([
    ['a grid', GRID],
    ['a CGP', [`${boardWith({ 8: '5CRANE5' })} ADEGLOT/`]],
  ])('has no chance to win in %s, until they are given', (_, position) => {
    const winsWith = (...more) =>
      solve(...position, ...more, '--json')
        .json()[0]
        .plays.map(({ win }) => typeof win);
    expect(winsWith()).toEqual(['undefined', 'undefined']);
    expect(winsWith('--scores', '0/0')).toEqual(['number', 'number']);
  });

  it('takes them with the mover first', () => {
    expect(solve(...GRID, '--scores', '339/468').stdout).toMatch(/1\. +M1 TELOS .* loses +\+45/);
    expect(solve(...GRID, '--scores', '339').stderr).toContain('as in 339/468');
    expect(solve(...GRID, '--scores', '1/2/3').stderr).toContain('give 2 whole scores');
  });
});

describe('Ctrl-C', () => {
  /** It comes with the first sign of progress on a terminal, and elsewhere once it is listened for. */
  const hooks = {
    terminal: `process.stderr.isTTY = true;
      const write = process.stderr.write.bind(process.stderr);
      process.stderr.write = (text, ...rest) => (/ so far|Searching|: 1 of|Looking/.test(text) && interrupt(), write(text, ...rest));`,
    pipe: `process.on('newListener', (name) => name === 'SIGINT' && setImmediate(interrupt));`,
  };
  function interrupted(where, args) {
    const code = `let isSent; const interrupt = () => (isSent ??= process.kill(process.pid, 'SIGINT')); ${hooks[where]}`;
    const result = gridwise(args, '', {
      NODE_OPTIONS: `--import ${pathToFileURL(scratchFile(`${where}.mjs`, code))}`,
    });
    expect(result.status, result.stderr).toBe(130);
    return result;
  }

  it('in an arena gives the games so far', () => {
    const args = ['arena', 'pawns', 'easy', 'easy', '--games', '100000000'];
    expect(interrupted('terminal', args).stdout).toMatch(
      /games? of pawns, and then stopped:\n\d+ win/,
    );
    expect(interrupted('pipe', [...args, '--json']).json()).toMatchObject([{ stopped: true }]);
  });

  it('in a review gives the turns so far, and leaves the other files', () => {
    const args = ['review', edge('winning-pass.gcg'), edge('withdrawn.gcg'), '--deep'];
    const [{ turns, stopped }, ...rest] = interrupted('terminal', [
      ...args,
      '--threads',
      '1',
      '--json',
    ]).json();
    expect([stopped, turns[0].method, turns[6].reason, rest]).toEqual([
      true,
      'simulation',
      'it was not reviewed',
      [],
    ]);
    expect(interrupted('pipe', args).stdout).toContain('Stopped before every turn was reviewed.');
  });

  it('in a small game gives the best move so far', () => {
    const args = ['solve', 'hexapawn', '--size', '8x8'];
    expect(interrupted('terminal', args).stdout).toMatch(
      /stopped, so the value is unknown\.\nBest move so far: \w{4}/,
    );
    expect(interrupted('terminal', [...args, '--json']).json()).toMatchObject([
      { value: 'unknown', stopped: true },
    ]);
  });

  it.each(['terminal', 'pipe'])('in a word game on a %s gives the moves so far', (where) => {
    const [{ plays, stopped, exact }] = interrupted(where, [
      'solve',
      'words',
      edge('slow-round-super.cgp'),
      '--by',
      'win',
      '--json',
    ]).json();
    expect([plays.length > 0, stopped, exact]).toEqual([true, true, false]);
  });
});
