// Runs the browser tests if there is a browser.
import { spawnSync } from 'node:child_process';
import { chromiumPath } from '../test/web/browser.js';

if (chromiumPath) {
  const args = ['node_modules/@playwright/test/cli.js', 'test', ...process.argv.slice(2)];
  process.exitCode = spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 1;
} else {
  console.log('Left out the browser tests: no Chromium is on the PATH or in GRIDWISE_CHROMIUM.');
}
