import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig, transformWithOxc, type Plugin, type Rollup } from 'vite';

/** The word games' worker and its data. */
const ENGINE_FILES = /\/(words\.worker|vocabulary)[^/]*$/;

/** Each of these waits until its own language is played. */
const LIST_FILES = /\.kwg$/;
const DEFINITIONS = /\/definitions[^/]*\.txt$/;

/** Whether a chunk cannot run without the word games' rules. Those are fetched, and then kept, when one is first opened. */
function needsWords(bundle: Rollup.OutputBundle, name: string, seen = new Set<string>()): boolean {
  const chunk = bundle[name];
  if (chunk.type !== 'chunk' || seen.has(name)) return false;
  seen.add(name);
  const hasRules = chunk.moduleIds.some((id) => /\/games\/words\/rules\/|zip\.js\//.test(id));
  return hasRules || chunk.imports.some((other) => needsWords(bundle, other, seen));
}

/** Writes the service worker, with the lists of files that it keeps. */
function serviceWorker(): Plugin {
  return {
    name: 'service-worker',
    enforce: 'post',
    async generateBundle(_, bundle) {
      const assets = Object.keys(bundle)
        .filter((name) => name.startsWith('assets/'))
        .sort();
      // A server answers for server.json itself, so that is never kept.
      const fixed = readdirSync('web/public').filter((name) => name !== 'server.json');
      const hash = createHash('sha256').update(assets.join());
      for (const path of ['index.html', ...fixed.map((name) => `public/${name}`)])
        hash.update(readFileSync(`web/${path}`));
      const isOfWords = (name: string): boolean =>
        ENGINE_FILES.test(name) || needsWords(bundle, name);
      const files = {
        version: hash.digest('hex').slice(0, 12),
        shell: [
          './',
          ...fixed,
          ...assets.filter(
            (name) => !isOfWords(name) && !LIST_FILES.test(name) && !DEFINITIONS.test(name),
          ),
        ],
        words: assets.filter(isOfWords),
        definitions: assets.filter((name) => DEFINITIONS.test(name)),
        lists: assets.filter((name) => LIST_FILES.test(name)),
      };
      const { code } = await transformWithOxc(readFileSync('web/offline/sw.ts', 'utf8'), 'sw.ts');
      const source = `const FILES = ${JSON.stringify(files)};\n${code.replace('export {};', '')}`;
      this.emitFile({ type: 'asset', fileName: 'sw.js', source });
    },
  };
}

/** A small game carries its solver, but only the workers search, and they are built apart. */
const withoutSolvers: Plugin = {
  name: 'without-solvers',
  load: (id) =>
    /\/games\/(four-letter|pawns)\/solver\//.test(id) ? 'module.exports = {};' : undefined,
};

/** Vite wraps each `import()` in a preloader, though here no chunk has a style or a module to preload. */
const withoutPreloader: Plugin = {
  name: 'without-preloader',
  transform: (_, id) =>
    id.endsWith('vite/preload-helper.js')
      ? 'export const __vitePreload = (load) => load();'
      : undefined,
};

export default defineConfig({
  root: 'web',
  base: './',
  logLevel: 'warn',
  plugins: [withoutSolvers, withoutPreloader, serviceWorker()],
  // The parser's index also builds tables that we never use, and that a bundler cannot drop.
  resolve: { alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/impl/parser.js' } },
  worker: { format: 'es' },
  build: {
    outDir: '../dist/web',
    // The oldest browsers that docs/web.md names.
    target: ['chrome111', 'firefox115', 'safari16.4'],
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: false,
    cssCodeSplit: false,
    license: { fileName: 'licenses.md' },
  },
});
