// A save or a server's folder has one owner, and what a player types is theirs alone.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { BINARY, environment, gridwise, scratch, scratchFile } from '../support/cli.js';

/** Takes the lock that it is sent, or with `false` frees it. */
const RIVAL = `
  import { lock } from '${pathToFileURL(resolve('dist/node/io/lock.js')).href}';
  let unlock;
  process.on('message', async (path) => {
    unlock?.();
    unlock = path ? await lock(path) : undefined;
    process.send(Boolean(unlock));
  });`;

it.each(['folder', 'file'])(
  'gives a %s to one of the processes that ask together, 50 times over',
  async (kind) => {
    const [folder, link] = [join(scratch, kind), join(scratch, `${kind}-link`)];
    mkdirSync(folder);
    symlinkSync(folder, link, 'junction');
    const paths = [folder, link].map((path) => (kind === 'file' ? join(path, 'game.json') : path));
    const rivals = Array.from({ length: 4 }, () =>
      spawn(process.execPath, ['--input-type=module', '-e', RIVAL], {
        env: environment,
        stdio: ['ignore', 2, 2, 'ipc'],
      }),
    );
    onTestFinished(() => rivals.forEach((rival) => rival.kill()));
    const ask = async (rival, path) => rival.send(path) && (await once(rival, 'message'))[0];
    await Promise.all(rivals.map((rival) => ask(rival, false)));
    for (let round = 1; round <= 50; round++) {
      const answers = await Promise.all(rivals.map((rival, index) => ask(rival, paths[index % 2])));
      expect(answers.filter(Boolean), `round ${round}`).toHaveLength(1);
      const owner = answers.indexOf(true);
      if (round % 20 > 0) await ask(rivals[owner], false);
      else {
        const [killed] = rivals.splice(owner, 1);
        killed.kill('SIGKILL');
        await once(killed, 'exit');
      }
    }
  },
);

const AS_TERMINAL = scratchFile(
  'terminal.cjs',
  'process.stdin.isTTY = process.stdout.isTTY = true; process.stdin.setRawMode = () => {};',
);

function sitting(args: string[], nodeArgs: string[] = []) {
  const env = { ...environment, TERM: 'xterm', NO_COLOR: '1' };
  const child = spawn(process.execPath, [...nodeArgs, BINARY, 'play', ...args], {
    cwd: scratch,
    env,
  });
  onTestFinished(() => void child.kill());
  let screen = '';
  child.stdout.on('data', (text) => (screen += text));
  /** Types, and gives what is shown up to the text that is awaited. */
  async function type(keys: string, awaited: string) {
    screen = '';
    child.stdin.write(keys);
    while (!screen.includes(awaited)) await once(child.stdout, 'data');
    return screen;
  }
  return { child, type };
}

it('keeps a second game off a save that is in use, until the first has died', async () => {
  const pawns = ['pawns', '--players', 'human,human'];
  gridwise(['play', ...pawns, '--save', 'game.json'], 'a1a2\n');
  const first = sitting(['--resume', 'game.json']);
  await first.type('note mine\n', 'Noted.');
  const before = readFileSync(join(scratch, 'game.json'), 'utf8');
  const resume = () => gridwise(['play', '--resume', join(scratch, 'game.json')], 'b4b3\n');
  expect(resume()).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('game.json is in use'),
  });
  expect(gridwise(['play', ...pawns], 'save game.json\n').stdout).toContain('game.json is in use');
  expect(readFileSync(join(scratch, 'game.json'), 'utf8')).toBe(before);
  first.child.kill('SIGKILL');
  await once(first.child, 'exit');
  expect(resume()).toMatchObject({ status: 0, stdout: expect.stringContaining('Saved.') });
});

it('shows the next player nothing that the last one typed', async () => {
  const [UP, CUT, PASTE, UNDO] = ['\x1b[A', '\x15', '\x19', '\x1f'];
  const { type } = sitting(['words', '--players', 'human,human'], ['--require', AS_TERMINAL]);
  await type('', 'only you are looking');
  await type('\r', '> ');
  await type('check secret\r', 'SECRET');
  expect(await type(`${UP}!`, '!')).toContain('check secret');
  await type(`${CUT}pass\r`, 'only you are looking');
  const keys = `${UP}${UP}${UP}${PASTE}${UNDO}${UNDO}`;
  expect(await type(`${keys}\r`, '> ')).not.toMatch(/secret|pass$/m);
  expect(await type(`${keys}!`, '!')).not.toMatch(/secret|pass/);
});

it('gives the next player their own line, once one of three has run out of time', async () => {
  const players = ['--players', 'human,human,human'];
  gridwise(['play', 'words', ...players, '--clock', '1', '--save', 'three.json'], 'quit\n');
  const saved = JSON.parse(readFileSync(join(scratch, 'three.json'), 'utf8'));
  const late = JSON.stringify({ ...saved, clock: { minutes: 1, overtime: 0 }, thinking: 59.5 });
  const { type } = sitting(
    ['--resume', scratchFile('late.json', late)],
    ['--require', AS_TERMINAL],
  );
  await type('', 'only you are looking');
  await type('\rexchange secret', 'Player 2, press Enter');
  expect(await type('\r\x1b[A', '> ')).not.toContain('secret');
  expect(await type('pass\r', 'Player 3, press Enter')).toContain('Player 2 passes');
});
