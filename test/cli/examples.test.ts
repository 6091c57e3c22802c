// Every command that the help or a shell block of the docs shows, run on files of the names that it uses.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { createProgram } from '../../src/cli/program.js';
import { BINARY, environment, scratch } from '../support/cli.js';
import { newDatabase, POSTGRES } from '../support/server.js';

function helpOf(command): string {
  let text = '';
  command.configureOutput({ writeOut: (part) => (text += part) }).outputHelp();
  return text + command.commands.map(helpOf).join('');
}

const shellBlocks = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)]
  .filter((page) => page.endsWith('.md'))
  .flatMap((page) => readFileSync(page, 'utf8').match(/```sh\n.*?```/gs) ?? []);
const examples = new Set(
  Array.from(
    [helpOf(createProgram()), ...shellBlocks]
      .join('\n')
      .matchAll(/^ *(?:npx )?gridwise (.*?)(?: +#.*)?$/gm),
    ([, example]) => example,
  ),
);

const fixture = (name: string) => readFileSync(`test/fixtures/${name}`, 'utf8');
const WORDS = 'at\nen\ner\nes\nte\nan\nein\nten\ntea\nnet\nok\n';
const FILES = {
  ...Object.fromEntries(
    ['words.txt', 'club.txt', 'mots.txt', 'ngerman'].map((name) => [name, WORDS]),
  ),
  'board.txt':
    `${'.'.repeat(15)}\n`.repeat(7) + '...CRANE.......\n' + `${'.'.repeat(15)}\n`.repeat(7),
  'board.csv': 'c,a,t\n,,o\n',
  'endgame.cgp': fixture('edges/pass-wins.cgp'),
  'club/1.gcg': fixture('short.gcg'),
  'moves.txt': 'a1a2\nb3b2\n',
  ...Object.fromEntries(
    ['bot.js', 'my-bot.js'].map((name) => [
      name,
      'export default (view, { game }) => game.moves(view)[0];',
    ]),
  ),
  'package.json': '{"type":"module"}',
};

/** Keeps the work short, and a server on this machine. A later flag overrides an earlier one. */
function scaledDown(example: string): string {
  if (/^(arena|train)/.test(example))
    return `${example.replace(/expert|master/g, 'easy')} --games 2 --threads 1`;
  if (/--deep|--by win/.test(example)) return `${example} --time 0.02 --threads 1`;
  if (/--time/.test(example)) return `${example} --time 0.02`;
  if (example.startsWith('web')) return `${example} --port 0 --no-open`;
  return example.startsWith('serve') ? `${example} --port 0 --host 127.0.0.1` : example;
}

/** Runs it in a shell. A server is stopped once it has said where it is. */
async function run(example: string, cwd: string) {
  const child = spawn(
    'sh',
    ['-c', `exec "$0" "$1" ${scaledDown(example)}`, process.execPath, BINARY],
    {
      cwd,
      env: { ...environment, XDG_DATA_HOME: join(cwd, 'data') },
    },
  );
  let [isServing, stderr] = [false, ''];
  child.stderr.on('data', (part) => (stderr += part));
  child.stdout.on('data', (part) => {
    if (/^(web|serve)/.test(example) && String(part).includes('http://')) isServing = child.kill();
  });
  child.stdin
    .on('error', () => undefined)
    .end(example === 'play' ? 'quantik\neasy\nquit\n' : 'quit\n');
  const [status] = await once(child, 'close');
  return { status: isServing ? 0 : status, stderr };
}

mkdirSync(join(scratch, 'node_modules'));
symlinkSync(resolve('.'), join(scratch, 'node_modules/gridwise'), 'junction');

function folderFor(example: string): string {
  const folder = mkdtempSync(join(scratch, 'example-'));
  const saved = /^review|--resume/.test(example)
    ? { 'game.json': fixture('saved-zen-challenged-off.json') }
    : {};
  const record = example.includes('--gcg') ? {} : { 'game.gcg': fixture('short.gcg') };
  for (const [name, text] of Object.entries({ ...FILES, ...saved, ...record })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  cpSync('examples', join(folder, 'examples'), { recursive: true });
  return folder;
}

it('finds the examples of both the help and the docs', () => {
  expect([...examples]).toEqual(expect.arrayContaining(['help solve', 'lexicon --installed']));
});

const leavesOf = (example: string) => /(?:--leaves|^train) (\S+)/.exec(example)?.[1];
const training = (example: string) =>
  [...examples].find((other) => other.startsWith(`train ${leavesOf(example)} `)) ?? example;
// An example that uses leave values runs after the one that trains them, in its folder.
const sequences = [...examples]
  .map((first) => [...examples].filter((example) => training(example) === first))
  .filter((sequence) => sequence.length > 0)
  .map((sequence) => sequence.join(' && gridwise '));

it.concurrent.for(sequences)('gridwise %s', async (example, { skip, onTestFinished }) => {
  let command = example;
  if (example.includes('--database')) {
    skip(!POSTGRES);
    const { url, drop } = await newDatabase();
    onTestFinished(drop);
    command = example.replace(/postgres:\S+/, `'${url}'`);
  }
  const folder = folderFor(example);
  for (const step of command.split(' && gridwise ')) {
    const { status, stderr } = await run(step, folder);
    expect(status, stderr).toBe(0);
  }
});
