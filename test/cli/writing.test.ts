import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeEach, describe, expect, it } from 'vitest';
import { BINARY, environment, gridwise, scratch, scratchFile } from '../support/cli.js';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRST'];
const WORDS = `${LETTERS.flatMap((a) => LETTERS.flatMap((b) => LETTERS.map((c) => a + b + c))).join('\n')}\n`;
const LIST = scratchFile('list.txt', WORDS);
const TOO_LARGE = 'cannot write it: it would pass the limit on the size of a file';

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(scratch, 'folder-'));
});

const read = (name: string) => readFileSync(join(folder, name), 'utf8');
const writeList = (name: string) =>
  gridwise(['lexicon', LIST, '--out', join(folder, name), '--force']);

/** Runs a shell script in the test's folder. */
function shell(script: string, input = '') {
  const command = `gridwise() { "$NODE" "$BINARY" "$@"; }; ${script}`;
  const env = { ...environment, NODE: process.execPath, BINARY, LIST };
  return spawnSync('sh', ['-c', command], { cwd: folder, env, input, encoding: 'utf8' });
}

/** Node's arguments to run the command line with some code run before it. */
const preloading = (code: string, args: string[]) => [
  '--require',
  scratchFile('preload.cjs', `const fs = require('node:fs');\n${code}`),
  BINARY,
  ...args,
];

/** Runs the command line, which gets a signal when its first file is written but not yet in place. */
function signalInMidWrite(signal: string, args: string[], input = '') {
  const code = `fs.fsyncSync = () => process.kill(process.pid, '${signal}');`;
  const options = { cwd: folder, env: environment, input };
  return spawnSync(process.execPath, preloading(code, args), options);
}

describe.skipIf(process.platform === 'win32')('writing a file', () => {
  it('leaves the old list when the new one is cut short', () => {
    writeFileSync(join(folder, 'out.txt'), 'OLD\n');
    expect(shell('ulimit -f 2; gridwise lexicon "$LIST" --out out.txt --force')).toMatchObject({
      status: 1,
      stderr: `error: out.txt: ${TOO_LARGE}\n`,
    });
    expect([readdirSync(folder), read('out.txt')]).toEqual([['out.txt'], 'OLD\n']);
  });

  it('leaves the old save when the new one is cut short', () => {
    shell('gridwise play words --players human,human --seed 1 --save game.json', 'pass\n');
    const before = read('game.json');
    const { stdout, stderr } = shell('ulimit -f 1; gridwise play --resume game.json', 'pass\n');
    expect(stderr).toContain(`the game is not saved: game.json: ${TOO_LARGE}`);
    expect(stdout).not.toContain('Saved');
    expect([readdirSync(folder), read('game.json')]).toEqual([['game.json'], before]);
  });

  it('keeps no part of a cache entry', () => {
    const script = 'HOME=$PWD XDG_CACHE_HOME=$PWD gridwise lexicon "$LIST" --check abc';
    const entries = () => shell('find . -type f').stdout.split('\n').filter(Boolean);
    expect([shell(`ulimit -f 0; ${script}`).status, entries()]).toEqual([0, []]);
    expect([shell(script).status, entries().length]).toEqual([0, 1]);
  });

  it('fails when redirected output is cut short', () => {
    expect(shell('ulimit -f 2; gridwise lexicon "$LIST" --match "*" > out.txt')).toMatchObject({
      status: 1,
      stderr: `error: standard output: ${TOO_LARGE}\n`,
    });
  });

  it('clears away what killed writers left, whichever file they wrote', () => {
    for (const name of ['a.json', 'b.json', 'c.json']) {
      const args = ['play', 'pawns', '--players', 'easy,easy', '--save', name];
      expect(signalInMidWrite('SIGKILL', args).signal).toBe('SIGKILL');
      expect(readdirSync(folder)).toEqual([expect.stringMatching(/\.tmp$/)]);
    }
    writeList('out.txt');
    expect(readdirSync(folder)).toEqual(['out.txt']);
  });

  it('obeys a Ctrl-C that comes in mid-write', () => {
    const args = ['play', 'pawns', '--players', 'human,human', '--save', 'game.json'];
    expect(signalInMidWrite('SIGINT', args, 'a1a2\n').signal).toBe('SIGINT');
  });

  it('lets two processes write one path at once', async () => {
    const pause = `fs.fsyncSync = () => { fs.writeSync(2, 'paused'); fs.readSync(0, Buffer.alloc(1)); };`;
    const args = ['lexicon', LIST, '--add', 'zz', '--out', 'both'];
    const first = spawn(process.execPath, preloading(pause, args), {
      cwd: folder,
      env: environment,
    });
    await once(first.stderr, 'data');
    expect([writeList('both').status, read('both')]).toEqual([0, WORDS]);
    first.stdin.end();
    expect(await once(first, 'exit')).toEqual([0, null]);
    expect([readdirSync(folder), read('both')]).toEqual([['both'], `${WORDS}ZZ\n`]);
  });

  it.each([0o600, 0o666])('keeps the mode %d', (mode) => {
    writeFileSync(join(folder, 'out.txt'), '');
    chmodSync(join(folder, 'out.txt'), mode);
    writeList('out.txt');
    expect([read('out.txt'), statSync(join(folder, 'out.txt')).mode & 0o777]).toEqual([
      WORDS,
      mode,
    ]);
  });

  it.each([true, false])('writes through a symbolic link (its file exists: %s)', (exists) => {
    mkdirSync(join(folder, 'real'));
    if (exists) writeFileSync(join(folder, 'real/out.txt'), 'OLD\n');
    symlinkSync('real/out.txt', join(folder, 'link'));
    writeList('link');
    expect(read('real/out.txt')).toBe(WORDS);
    expect(lstatSync(join(folder, 'link')).isSymbolicLink()).toBe(true);
  });

  it('outlasts a rename that is refused for a moment, and makes no folder that is there', () => {
    // As Windows does, with a virus scanner at work and in the root of a drive.
    const code = `
      const { renameSync, mkdirSync } = fs;
      const refuse = (syscall) => { throw Object.assign(new Error(), { code: 'EPERM', syscall }); };
      let renames = 0;
      fs.renameSync = (from, to) => to === 'out.txt' && renames++ < 3 ? refuse('rename') : renameSync(from, to);
      fs.mkdirSync = (path, options) => fs.existsSync(path) ? refuse('mkdir') : mkdirSync(path, options);`;
    const args = preloading(code, ['lexicon', LIST, '--out', 'out.txt']);
    const { status } = spawnSync(process.execPath, args, { cwd: folder, env: environment });
    expect([status, readdirSync(folder), read('out.txt')]).toEqual([0, ['out.txt'], WORDS]);
  });

  it('takes - for standard output, and puts nothing else there', () => {
    expect(shell('gridwise lexicon "$LIST" --out -')).toMatchObject({ status: 0, stdout: WORDS });
    const record = resolve('test/fixtures/short.gcg');
    const { stdout } = shell(`gridwise review "${record}" --gcg -`);
    expect(readdirSync(folder)).toEqual([]);
    shell(`gridwise review "${record}" --gcg out.gcg`);
    expect(stdout).toBe(read('out.gcg'));
  });

  it('takes ~ for the home folder, where no shell has seen it', () => {
    const play = 'gridwise play words --players human,human --save=~/own.json';
    shell(`mkdir home; HOME=$PWD/home ${play}`, 'pass\nsave ~/game.gcg\nsave -\n');
    expect(readdirSync(folder)).toEqual(['home']);
    expect(readdirSync(join(folder, 'home'))).toEqual(
      expect.arrayContaining(['game.gcg', 'own.json']),
    );
  });

  it('refuses a folder, and a circle of links', () => {
    symlinkSync('loop', join(folder, 'loop'));
    expect(writeList('loop').stderr).toContain('loop: cannot write it: its symbolic links go');
    expect(writeList('.').stderr).toContain('cannot write it: it is a folder');
  });

  it('writes into a named pipe, and leaves it a pipe', () => {
    const write = 'gridwise lexicon "$LIST" --out pipe --force';
    shell(`mkfifo pipe; cat pipe > copy & ${write}; wait`);
    expect([read('copy'), statSync(join(folder, 'pipe')).isFIFO()]).toEqual([WORDS, true]);
  });

  it.each(['| cat >> log', '>> log'])('writes to standard output by its path: %s', (redirect) => {
    shell(`echo first > log; gridwise lexicon "$LIST" --out /dev/fd/1 --force ${redirect}`);
    expect(read('log').slice(0, WORDS.length + 6)).toBe(`first\n${WORDS}`);
  });
});
