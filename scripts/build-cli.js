// The command line is one CommonJS file, which Node starts much faster than a tree of ES modules, and
// which spares the library's users its packages. It lies one folder deep in dist/, as node/ does, so
// that paths from import.meta.url hold in both.
import { chmodSync, cpSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from 'esbuild';
import { licensesOf } from './licenses.js';

/** Left out of the bundle, and read from beside it only for a file in an East Asian encoding. */
const ENCODING_TABLES = 'multi-byte.encodings.json';

/** Each server is a file of its own, as is the reader of zips, so that no other command has to read their packages. */
const serversApart = {
  name: 'servers-apart',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\/(commands\/(serve|web)|zip)\.js$/ }, ({ path }) => ({
      path: `./${basename(path, '.js')}.cjs`,
      external: true,
    })),
};

for (const folder of ['dist/cli', 'dist/server']) rmSync(folder, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: {
    main: 'src/cli/main.ts',
    serve: 'src/cli/commands/serve.ts',
    web: 'src/cli/commands/web.ts',
    zip: 'src/cli/zip.ts',
  },
  outdir: 'dist/cli',
  outExtension: { '.js': '.cjs' },
  plugins: [serversApart],
  bundle: true,
  external: [`*/${ENCODING_TABLES}`],
  // The other form of jsonc-parser hides its imports from a bundler.
  mainFields: ['module', 'main'],
  format: 'cjs',
  platform: 'node',
  target: 'node20',
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  metafile: true,
  define: { 'import.meta.url': 'moduleUrl' },
  banner: {
    js: `// The packages in this file are credited in licenses.md.
'use strict';
const moduleUrl = require('node:url').pathToFileURL(__filename).href;`,
  },
});
writeFileSync('dist/cli/licenses.md', licensesOf(metafile));
cpSync(`node_modules/@exodus/bytes/fallback/${ENCODING_TABLES}`, `dist/cli/${ENCODING_TABLES}`);
cpSync('node_modules/open/xdg-open', 'dist/cli/xdg-open');
chmodSync('dist/cli/main.cjs', 0o755);
