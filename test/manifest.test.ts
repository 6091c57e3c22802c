import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { subset, valid } from 'semver';
import { expect, it } from 'vitest';
import lock from '../package-lock.json' with { type: 'json' };
import manifest from '../package.json' with { type: 'json' };

it('pins the generator whose stream saves depend on', () => {
  expect(valid(manifest.dependencies['pure-rand'])).not.toBeNull();
});

it('admits only a Node that can require an ES module, as the command line does, with no warning', () => {
  expect(subset(manifest.engines.node, '^20.19.0 || ^22.13.0 || >=23.5.0')).toBe(true);
});

it('admits only a Node that every runtime dependency admits', () => {
  const narrower = Object.entries(lock.packages)
    .filter(([, entry]) => !('dev' in entry))
    .filter(([, entry]) => 'engines' in entry && !subset(manifest.engines.node, entry.engines.node))
    .map(([path]) => path);
  expect(narrower).toEqual([]);
});

it('brings at most 10 other packages with it', () => {
  // `devOptional` is an optional peer, such as valibot's TypeScript, which an install does not bring.
  const installed = Object.entries(lock.packages).filter(
    ([path, entry]) => path && !('dev' in entry || 'devOptional' in entry),
  );
  expect(installed.length).toBeLessThanOrEqual(10);
});

it('ships every file that its pages link to', () => {
  const pages = [
    'README.md',
    ...readdirSync('docs')
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ];
  const dead = pages.flatMap((page) =>
    [
      ...readFileSync(page, 'utf8')
        .replace(/```.*?```|`[^`\n]*`/gs, '')
        .matchAll(/(?:\]\(|src=")(?!https?:|#)([^)"#]+)/g),
    ]
      .map(([, link]) => posix.join(posix.dirname(page), link))
      .filter(
        (path) =>
          !existsSync(path) ||
          ![...manifest.files, 'README.md', 'LICENSE'].includes(path.split('/')[0]),
      ),
  );
  expect(dead).toEqual([]);
});

it('tells a tooltip what each exported function, class and constant is for', () => {
  const reports = readdirSync('api').map((name) => readFileSync(`api/${name}`, 'utf8'));
  expect(
    reports.join('').match(/(?<=\(undocumented\)\nexport )(function|class|const) \w+/g),
  ).toBeNull();
});
