import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { get } from 'node:http';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { PRESET_NAMES } from '../../src/words.js';
import { RULESET_NAMES } from '../../web/boards/catalog.js';
import { gridwise, scratch } from '../support/cli.js';
import { startServer } from '../web/server.js';

const { address, stop } = await startServer();
const { hostname, port } = new URL(address);
afterAll(stop);

/** Sends the path as it is, where `fetch` would tidy it. */
const statusOf = (path: string) =>
  new Promise((resolve) =>
    get({ hostname, port, path }, (response) => resolve(response.resume().statusCode)),
  );

it('serves the app on the loopback address, and nothing outside its folder', async () => {
  expect([hostname, await statusOf('/')]).toEqual(['127.0.0.1', 200]);
  for (const path of [
    '/../index.js',
    '/%2e%2e/index.js',
    '/assets/../../../package.json',
    '/..%5cindex.js',
    '/%00',
    '/%',
    'http://[',
    `/${'a'.repeat(5000)}`,
  ]) {
    expect(await statusOf(path), path).toBe(404);
  }
});

it.each([
  [{ Range: 'bytes=0-4' }, 206],
  [{ Range: 'bytes=10-5' }, 416],
  [{ Range: 'bytes=99999999999999999999-' }, 416],
  [{ Range: 'pages=1' }, 200],
  [{ 'If-Match': '"other"' }, 412],
])('answers %j with %d, and goes on', async (headers, status) => {
  const response = await fetch(address, { headers });
  await response.text();
  expect([response.status, await statusOf('/')]).toEqual([status, 200]);
});

it('sends its policy, and has the browser ask again before it uses a copy', async () => {
  const { headers } = await fetch(`${address}sw.js?query`);
  expect(Object.fromEntries(headers)).toMatchObject({
    'cache-control': 'no-cache',
    'content-security-policy':
      "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; frame-ancestors 'none'",
    'content-type': expect.stringContaining('javascript'),
    'x-content-type-options': 'nosniff',
    etag: expect.any(String),
  });
});

it('answers 404 for a file removed since it started, and goes on', async () => {
  for (const path of ['dist/cli', 'dist/web', 'package.json'])
    cpSync(path, join(scratch, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(scratch, 'node_modules'), 'junction');
  const args = ['dist/cli/main.cjs', 'web', '--port', '0', '--no-open'];
  const child = spawn(process.execPath, args, { cwd: scratch });
  onTestFinished(() => void child.kill());
  const [copy] = /http:\S+/.exec(String(await once(child.stdout, 'data')))!;
  const status = async (path: string) => (await fetch(copy + path)).status;
  expect(await status('sw.js')).toBe(200);
  rmSync(join(scratch, 'dist/web/sw.js'));
  expect([await status('sw.js'), await status('')]).toEqual([404, 200]);
});

it('says when its port is busy', () => {
  expect(gridwise(['web', '--port', port, '--no-open'])).toMatchObject({
    status: 1,
    stderr: `error: port ${port} is already in use; choose another with --port\n`,
  });
});

/** The gzipped size of the scripts whose names begin so, with all that they import at once. */
function sizeOf(...starts: string[]) {
  const scripts = new Set(
    starts.map((start) => readdirSync('dist/web/assets').find((name) => name.startsWith(start))),
  );
  let bytes = 0;
  for (const name of scripts) {
    const code = readFileSync(`dist/web/assets/${name}`, 'utf8');
    bytes += gzipSync(code).length;
    for (const [, imported] of code.matchAll(/(?:from|import)"\.\/([^"]+)"/g))
      scripts.add(imported);
  }
  return bytes;
}

it('loads under 45 kB of gzipped script on the first page', () => {
  expect(sizeOf('index-')).toBeGreaterThan(20_000);
  expect(sizeOf('index-')).toBeLessThan(45_000);
});

it('loads under 80 kB of it for a small game, with its solver', () => {
  expect(sizeOf('SmallPlay-', 'small.worker-')).toBeLessThan(80_000);
});

it('offers every preset on the first page', () => {
  expect(RULESET_NAMES).toEqual(PRESET_NAMES);
});
