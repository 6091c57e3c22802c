// Builds everything that ships.
import { execFileSync } from 'node:child_process';
import { cpSync, rmSync, writeFileSync } from 'node:fs';

// Output goes to standard error, because `npm pack --json` owns standard output.
const node = (...args) => execFileSync(process.execPath, args, { stdio: ['ignore', 2, 2] });

rmSync('dist', { recursive: true, force: true });
node('scripts/build-slurs.js');
node('scripts/build-kernel.js');
node('node_modules/@typescript/native/bin/tsc', '-p', 'tsconfig.build.json');
node('scripts/build-commonjs.js');
node('scripts/build-cli.js');
node('scripts/build-element.js');
node('scripts/build-data.js');
node('node_modules/vite/bin/vite.js', 'build');
cpSync('data', 'dist/web/licenses', {
  recursive: true,
  filter: (path) => path === 'data' || path.includes('LICENSE'),
});
cpSync(
  'node_modules/@fontsource-variable/bricolage-grotesque/LICENSE',
  'dist/web/licenses/LICENSE-bricolage-grotesque',
);
writeFileSync('node_modules/.gridwise-built', '');
