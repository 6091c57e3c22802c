import { expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { gridwise, scratchFile } from '../support/cli.js';

it('shows a position as JSON', () => {
  expect(gridwise(['show', 'hexapawn', '--json']).json()).toEqual([
    { position: 'xxx/.../ooo x', state: 'UNFINISHED', moves: ['a1a2', 'b1b2', 'c1c2'] },
  ]);
  expect(gridwise(['show', 'pawns', 'b2', 'b3', '--from', '../.x/o. x', '--json']).json()).toEqual([
    { position: '../../ox o', state: 'X_WON', moves: [] },
  ]);
});

it('draws coordinates, regions and the winning line without colour', () => {
  const args = ['show', 'four-letter', 'Aa1', 'Bb1', 'Ca2', 'Db2'];
  const { stdout } = gridwise(args, '', { NO_COLOR: '1', FORCE_COLOR: '1' });
  expect(stdout).toContain(' 1 │[A][b]│ .  . │\n 2 │[C][d]│ .  . │\n   ├──────┼──────┤');
  expect(stdout).toContain('o wins with all four letters, at a1 b1 a2 b2.');
});

it('counts move sequences', () => {
  expect(gridwise(['perft', 'hexapawn', '3', '--json']).json()).toEqual([{ count: 28 }]);
  expect(gridwise(['perft', 'hexapawn', '3', '--size', '4x4']).stdout).toBe('66\n');
});

it('scans a file or standard input', () => {
  const expected = [{ lettersPlaced: 5, words: ['demo', 'ex'], topScoringWords: ['demo'] }];
  expect(gridwise(['scan', '-', '--json'], 'DEMO\n.x..').json()).toEqual(expected);
  const titled = gridwise(['scan', scratchFile('a.csv', 'Mine,,,\nd,e,m,o\n,x,,'), '--json']);
  expect(titled.json()).toEqual(expected);
  expect(titled.stderr).toContain('skipped the title');
  const { stdout, stderr } = gridwise(['scan', '-'], 'añ\nx.');
  expect(stdout).toMatch(/a1 down +6 +ax\na1 across +1 +añ/);
  expect(stderr).toContain('score 0 here: ñ');
});

it.each([
  [['show', 'quantik', 'B@a1', 'B@b1'], 'move 2, "B@b1": x already has B in this row, at a1'],
  [['show', 'chess'], '"chess" is not a small game'],
  [['show', 'quantik', '--size', '5x5'], 'always 4x4'],
  [['show', 'pawns', '--size', '9x9'], '3 to 8 rows'],
  [['perft', 'pawns', '1.5'], 'whole number'],
  [['scan', 'missing.txt'], 'missing.txt: cannot read it: there is no such file'],
  [['scan', '.'], 'it is a folder'],
  [['scan', scratchFile('bad.txt', 'ab\na\x1b')], 'line 2: "\\u001b" in column 2'],
  [['solve', 'chess'], 'hexapawn, words'],
  [['nonsense'], 'unknown command'],
])('refuses %j with one message', (args, message) => {
  const { status, stdout, stderr } = gridwise(args);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(message);
  expect(stderr.trimEnd().split('\n')).toHaveLength(1);
});

it('has a version, and examples in the help of every command', () => {
  expect(gridwise(['--version']).stdout).toBe(`${manifest.version}\n`);
  const help = gridwise(['--help']).stdout.split(/Commands:|Examples:/)[1];
  const commands = [...help.matchAll(/^ {2}(?!help)(\w+)/gm)].map(([, name]) => name);
  expect(commands).toContain('scan');
  for (const name of commands) expect(gridwise([name, '--help']).stdout).toContain('Examples:');
});
