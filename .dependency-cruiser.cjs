const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

// From the bottom up. Each may import only those before it.
const LAYERS = [
  'input/',
  'core/',
  'search/',
  'players/',
  'games/',
  'draw/',
  'report/',
  'practice/',
  'testing/',
  '(index|words|coach|testing|internal)\\.ts',
  'node/',
  'server/',
  'cli/',
];
const WORD_LAYERS = [
  'board/',
  'rules/',
  'lexicon/',
  'plays/',
  'notation/',
  'record/',
  'game\\.ts',
  'telling\\.ts',
  'formats/',
  'engine/',
  'coach/',
  'front/',
];
const WEB_LAYERS = [
  'ui/',
  'boards/',
  'services/',
  'store/',
  'panels/',
  'features/',
  'shell/',
  'main\\.tsx',
];

const PLUMBING = 'input/|node/io/';

const inOrder = (folder, layers) =>
  layers
    .slice(0, -1)
    .map((layer, index) =>
      forbid(
        'imports-run-downward',
        { path: `^${folder}${layer}` },
        { path: `^${folder}(${layers.slice(index + 1).join('|')})` },
      ),
    );

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('no-unresolved', {}, { couldNotResolve: true }),
    ...inOrder('src/', LAYERS),
    ...inOrder('src/games/words/', WORD_LAYERS),
    ...inOrder('web/', WEB_LAYERS),
    forbid(
      'no-feature-imports-another',
      { path: '^web/features/([^/]+)/' },
      { path: '^web/features/', pathNot: '^web/features/$1/' },
    ),
    forbid('controls-know-no-game', { path: '^web/ui/' }, { path: '^dist/' }),
    forbid(
      'the-element-is-only-boards',
      { path: '^web/element/' },
      { path: '^web/', pathNot: '^web/(ui|boards|element)/' },
    ),
    forbid(
      'the-app-is-no-element',
      { path: '^web/', pathNot: '^web/element/' },
      { path: '^web/element/' },
    ),
    forbid(
      'plumbing-knows-no-game',
      { path: `^src/(${PLUMBING})` },
      { path: '^src/', pathNot: `^src/(${PLUMBING})` },
    ),
    forbid(
      'programs-use-the-entry-points-and-plumbing-alone',
      { path: '^src/(cli|server)/' },
      {
        path: '^src/',
        pathNot: `^src/(cli/|server/|${PLUMBING}|(index|words|coach|internal|(draw|practice|node)/index)\\.ts)`,
      },
    ),
    forbid(
      'one-way-to-run-on-threads',
      { path: '^src/', pathNot: '^src/node/(Thread|worker)\\.ts' },
      { path: '^(node:)?worker_threads$' },
    ),
    forbid(
      'no-game-imports-another',
      { path: '^src/games/([^/]+)/' },
      { path: '^src/games/', pathNot: '^src/games/($1|small)/' },
    ),
    forbid(
      'the-library-runs-in-a-browser',
      { path: '^(src|web)/', pathNot: '^src/(node|server|cli)/' },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'web-uses-the-entry-points-alone',
      { path: '^web/' },
      { path: '^(src|dist)/', pathNot: '^dist/(index|words|coach|practice/index|internal)\\.js$' },
    ),
    // The command line and the server are bundled with what they need.
    forbid(
      'no-dev-dependency-ships',
      { path: '^src/', pathNot: '^src/(cli|server)/' },
      { dependencyTypes: ['npm-dev'] },
    ),
  ],
  options: {
    exclude: '\\.test\\.ts$',
    doNotFollow: { path: 'node_modules|^dist/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default'],
    },
  },
};
