import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll } from 'vitest';

export const BINARY = resolve('dist/cli/main.cjs');

/** A home folder of its own for each test file, so that nothing of the user's is touched. */
export const scratch = mkdtempSync(join(tmpdir(), 'gridwise-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export const environment = {
  PATH: process.env.PATH,
  HOME: scratch,
  LOCALAPPDATA: scratch,
  XDG_DATA_HOME: join(scratch, 'data'),
  XDG_CACHE_HOME: join(scratch, 'cache'),
};

export function scratchFile(name: string, content: string | Uint8Array): string {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

/** Runs the built command line. */
export function gridwise(args: string[], input: string | Uint8Array = '', env = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BINARY, ...args], {
    input,
    cwd: scratch,
    encoding: 'utf8',
    env: { ...environment, ...env },
    maxBuffer: 1e9,
  });
  const json = () =>
    stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { status, stdout, stderr, json };
}
