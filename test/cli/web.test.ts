import { readdirSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, it } from 'vitest';
import { PRESET_NAMES } from '../../src/words.js';
import { RULESET_NAMES } from '../../web/app/catalog.js';
import { gridwise } from '../support/cli.js';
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
  ]) {
    expect(await statusOf(path), path).toBe(404);
  }
});

it('says when its port is busy', () => {
  expect(gridwise(['web', '--port', port, '--no-open'])).toMatchObject({
    status: 1,
    stderr: `error: port ${port} is already in use; choose another with --port\n`,
  });
});

it('has under 100 kB of gzipped script, but for the word games', () => {
  const scripts = readdirSync('dist/web', { recursive: true }).filter(
    (name) => name.endsWith('.js') && !name.includes('words'),
  );
  const bytes = scripts.reduce(
    (sum, name) => sum + gzipSync(readFileSync(`dist/web/${name}`)).length,
    0,
  );
  expect(scripts.length).toBeGreaterThan(1);
  expect(bytes).toBeLessThan(100_000);
});

it('offers every preset on the first page', () => {
  expect(RULESET_NAMES).toEqual(PRESET_NAMES);
});
