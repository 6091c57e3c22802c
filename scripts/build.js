// Builds everything that ships.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, rmSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

// Output goes to standard error, because `npm pack --json` owns standard output.
const node = (...args) => execFileSync(process.execPath, args, { stdio: ['ignore', 2, 2] });

rmSync('dist', { recursive: true, force: true });
node('node_modules/typescript/bin/tsc', '-p', 'tsconfig.build.json');
// The command line is one CommonJS file, which Node starts much faster than a tree of ES modules.
// It lies one folder deep in dist/, as node/ does, so that paths from import.meta.url hold in both.
rmSync('dist/cli', { recursive: true });
buildSync({
  entryPoints: ['src/cli/main.ts'],
  outfile: 'dist/cli/main.cjs',
  bundle: true,
  packages: 'external',
  format: 'cjs',
  platform: 'node',
  target: 'node20',
  define: { 'import.meta.url': 'moduleUrl' },
  banner: { js: "'use strict';\nconst moduleUrl = require('node:url').pathToFileURL(__filename);" },
});
node('scripts/build-data.js');
node('node_modules/vite/bin/vite.js', 'build');
cpSync('data', 'dist/web/licenses', {
  recursive: true,
  filter: (path) => !/\.(?!txt)\w+$/.test(path),
});
chmodSync('dist/cli/main.cjs', 0o755);
writeFileSync('node_modules/.gridwise-built', '');
