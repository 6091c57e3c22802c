// Installs and builds whatever is missing or stale, so that a fresh clone needs one command.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = ['src', 'scripts', 'web'];

const changedAt = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0);
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  run('npm ci --include=dev --no-audit --no-fund');
}
const builtAt = existsSync('dist') ? changedAt('node_modules/.gridwise-built') : 0;
if (SOURCES.flatMap(filesIn).some((path) => changedAt(path) > builtAt)) run('npm run build');
