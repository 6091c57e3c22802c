// Programs that use the package in other ways than as plain ES modules.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { environment, scratch, scratchFile } from './support/cli.js';

mkdirSync(join(scratch, 'node_modules'));
symlinkSync(resolve('.'), join(scratch, 'node_modules/gridwise'), 'junction');
scratchFile('package.json', '{"type":"commonjs"}');

const outputOf = (path: string) =>
  execFileSync(process.execPath, [path], { encoding: 'utf8', env: environment });

const program = scratchFile(
  'program.ts',
  `import { PawnBoard } from 'gridwise';
import { loadWordList } from 'gridwise/node';
import { words } from 'gridwise/words';
void loadWordList().then(({ lexicon }) => console.log(words({ lexicon }).id, new PawnBoard().get_square(0, 0)));
// @ts-expect-error The types are the real ones.
const wrong: number = new PawnBoard().toString();
`,
);

it.each(['esm', 'cjs'] as const)(
  'runs bundled for Node as %s, with the flag in the README',
  (format) => {
    const [, external] = /--external:([\w-]+)/.exec(readFileSync('README.md', 'utf8'));
    const outfile = join(scratch, `out/bundle.${format === 'esm' ? 'mjs' : 'cjs'}`);
    buildSync({
      entryPoints: [program],
      bundle: true,
      platform: 'node',
      format,
      outfile,
      external: [external],
    });
    expect(outputOf(outfile)).toBe('words x\n');
  },
);

it.each([
  { module: 'node16' },
  { module: 'commonjs', moduleResolution: 'node10', ignoreDeprecations: '6.0' },
])('compiles and runs as CommonJS under $module', (settings) => {
  const outDir = join(scratch, settings.module);
  const given = {
    ...settings,
    outDir,
    target: 'es2022',
    strict: true,
    types: [],
    skipLibCheck: true,
  };
  const compiler = ts.createProgram(
    [program],
    ts.convertCompilerOptionsFromJson(given, scratch).options,
  );
  expect(ts.getPreEmitDiagnostics(compiler).map(({ messageText }) => messageText)).toEqual([]);
  compiler.emit();
  expect(outputOf(join(outDir, 'program.js'))).toBe('words x\n');
});
