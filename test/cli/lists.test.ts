import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { rulesetOfList } from '../../src/node/index.js';
import { environment, gridwise, scratch, scratchFile } from '../support/cli.js';
import { startServe } from '../support/server.js';
import { boardWith } from '../support/words.js';

const gcg = (pragma) =>
  scratchFile('game.gcg', `#player1 a A\n#player2 b B\n${pragma}\n>a: AEFIQTZ 8H AT +4 4\n`);

describe('an installed list', () => {
  const file = scratchFile('words.txt', 'at\nfez\nfaqite');

  it('is found by its name, by a record and by a CGP', () => {
    expect(gridwise(['review', gcg('#lexicon NWL23'), '--json']).json()).toMatchObject([
      { lexiconMismatch: 'NWL23' },
    ]);
    expect(gridwise(['review', gcg('#lexicon NWL23')]).stdout).toContain(
      'The game was played with NWL23',
    );
    expect(gridwise(['lexicon', file, '--install', 'NWL23']).status).toBe(0);

    expect(gridwise(['lexicon', '--installed', '--json']).json()).toMatchObject([
      { name: 'NWL23', size: 3 },
    ]);
    expect(gridwise(['lexicon', 'nwl2023', '--match', 'f*']).stdout).toBe('FAQITE\nFEZ\n');
    expect(gridwise(['review', gcg('#lexicon NWL23'), '--json']).json()).toMatchObject([
      {
        lexicon: 'NWL23',
        lexiconMismatch: null,
        turns: [{ best: expect.stringContaining('FAQITE') }],
      },
    ]);
    const solved = gridwise([
      'solve',
      'words',
      `${boardWith()} AEFIQTZ/ 0/0 0 lex NWL23;`,
      '--json',
    ]);
    expect([solved.stderr, solved.json()[0].count]).toEqual(['', 11]);
  });

  it('is replaced only by force, and takes no name that is a path', () => {
    const other = scratchFile('other.txt', 'cat');
    expect(gridwise(['lexicon', other, '--install', 'NWL23']).stderr).toContain('add --force');
    expect(gridwise(['lexicon', other, '--install', '../x']).stderr).toContain(
      'cannot be installed as',
    );
    expect(gridwise(['lexicon', other, '--install', 'NWL23', '--force']).status).toBe(0);
    expect(gridwise(['lexicon', 'NWL23', '--match', '*']).stdout).toBe('CAT\n');
  });

  it('serves a language that has no bundled one', () => {
    const check = () => gridwise(['lexicon', '--rules', 'german', '--check', 'bär']);
    expect(check().stderr).toMatch(/wngerman.*gridwise lexicon \S+ --rules german .*--install/);
    gridwise(['lexicon', scratchFile('ngerman.txt', 'Bär'), '--rules', 'german', '--install']);
    expect(check().stdout).toBe('BÄR is in the word list.\n');
    expect(gridwise(['lexicon', 'ngerman', '--rules', 'french']).stderr).toContain(
      'another language',
    );
  });

  it('opens from version 1', () => {
    cpSync('test/fixtures/installed-list-v1', join(environment.XDG_DATA_HOME, 'gridwise/lists'), {
      recursive: true,
    });
    expect(gridwise(['lexicon', 'Club', '--match', '*']).stdout).toBe('CHORRO\nNIÑO\n');
  });
});

it.each(['french', 'spanish', 'wordfeud'])('plays %s with nothing installed', (rules) => {
  const { stdout, stderr } = gridwise([
    'play',
    'words',
    '--rules',
    rules,
    '--players',
    'easy,club',
    '--seed',
    '1',
  ]);
  expect([stderr, /wins|draw/.test(stdout)]).toEqual(['', true]);
});

it('goes on without a word about a game that was saved with an earlier bundled list', () => {
  const saved = scratchFile('old.json', readFileSync('test/fixtures/saved-words-v1.json'));
  const { stdout, stderr } = gridwise(['play', '--resume', saved], 'check pawn\n');
  expect([stderr, stdout.includes('PAWN is in the word list')]).toEqual(['', true]);
});

it('goes on with a German game from version 1, under the preset', () => {
  const saved = scratchFile('german.json', readFileSync('test/fixtures/saved-german-v1.json'));
  const list = scratchFile('de.txt', 'bär\nei');
  expect(
    gridwise(['play', '--resume', saved, '--rules', 'german', '--lexicon', list], 'pass\n'),
  ).toMatchObject({ status: 0, stderr: '' });
});

it('gives hooks, and leaves names out', () => {
  expect(gridwise(['lexicon', '--hooks', 'quiz', '--json']).json()).toMatchObject([
    { hooks: { front: ['S'], back: [] } },
  ]);
  const names = resolve('test/fixtures/lists/with-names.txt');
  expect(gridwise(['lexicon', names, '--skip-names', '--json']).json()).toMatchObject([
    { size: 5 },
  ]);
  expect(gridwise(['lexicon', names]).stderr).toMatch(/"BBC".*"London".*--skip-names/);
});

it.each([
  ['a bare word', '{\n  "version": 1,\n  "name": mini\n}', 3],
  ['a last comma', '{\n  "version": 1,\n  "layout": ["..",\n  ]\n}', 4],
  ['curly quotes', '{\n  "version": 1,\n  "name": “mini”\n}', 3],
])('names the line of %s in a ruleset', (_, text, line) => {
  expect(gridwise(['lexicon', '--rules', scratchFile('rules.json', text)]).stderr).toContain(
    `line ${line}`,
  );
});

it('takes a save with a stray line above it for a save', () => {
  const text = `Here is my game:\n${readFileSync('test/fixtures/saved-words-v1.json', 'utf8')}`;
  expect(gridwise(['review', scratchFile('stray.json', text)]).stderr).toMatch(
    /line 1.*not valid JSON/,
  );
});

it('notes a stray file among the installed lists, and goes on', async () => {
  const home = join(scratch, 'stray');
  const env = { HOME: home, LOCALAPPDATA: home, XDG_DATA_HOME: home };
  gridwise(
    ['lexicon', scratchFile('mine.txt', 'HAUS\n'), '--rules', 'german', '--install'],
    '',
    env,
  );
  const [{ path }] = gridwise(['lexicon', '--installed', '--json'], '', env).json();
  writeFileSync(join(dirname(path), 'notes.json'), '{"to do":[]}');
  const noted = expect.stringMatching(/note: skipped .*notes\.json/);
  const listing = gridwise(['lexicon', '--installed'], '', env);
  expect(listing).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('mine'),
    stderr: noted,
  });
  const usual = () => gridwise(['lexicon', '--rules', 'german', '--check', 'haus'], '', env);
  expect(usual().status).toBe(0);
  const server = await startServe([], { ...environment, ...env });
  await server.kill();
  expect(server.log()).toEqual(noted);
  // A list that is damaged might have been the one to use.
  writeFileSync(path.replace(/kwg$/, 'json'), '{}');
  expect(usual()).toMatchObject({ status: 1, stderr: expect.stringContaining('mine.json') });
});

it.each(['--lexicon', '--leaves'])('blames no line of a batch for a missing %s file', (option) => {
  const position = `${Array(15).fill(15).join('/')} AEINRST/ 0/0 0\n`;
  expect(gridwise(['solve', 'words', '-', option, 'missing.txt'], position)).toMatchObject({
    status: 1,
    stderr: 'error: missing.txt: cannot read it: there is no such file or folder\n',
  });
});

it('installs a text list for the language that its name tells', () => {
  const words = 'été\nchat';
  expect(gridwise(['lexicon', scratchFile('ODS8.txt', words), '--install']).status).toBe(0);
  expect(gridwise(['lexicon', scratchFile('mots.txt', words), '--install', 'ODS9']).status).toBe(0);
  for (const name of ['ODS8', 'ODS9']) {
    const cgp = `${boardWith()} EET/ 0/0 0 lex ${name};`;
    const { stderr, json } = gridwise(['solve', 'words', cgp, '--json']);
    expect([stderr, json()[0].plays[0].move]).toEqual(['', expect.stringContaining('ETE')]);
  }
  expect(
    ['file2.txt', 'disc.txt', 'FILE2017.txt'].map((name) => rulesetOfList(name)?.name),
  ).toEqual([undefined, undefined, 'spanish']);
});

it('loads one list for 200 positions that each name another that is not installed', () => {
  const peak = scratchFile(
    'peak.cjs',
    "process.on('exit', () => console.error(process.resourceUsage().maxRSS));",
  );
  const kilobytesFor = (nameOf) => {
    const lines = Array.from(
      { length: 200 },
      (_, at) => `${boardWith()} AT/ 0/0 0 lex ${nameOf(at)};`,
    );
    const env = { NODE_OPTIONS: `--require ${JSON.stringify(peak)}` };
    const { stderr, json } = gridwise(['solve', 'words', '-', '--json'], lines.join('\n'), env);
    expect(json()).toHaveLength(200);
    return Number(stderr.trimEnd().split('\n').at(-1));
  };
  expect(kilobytesFor((at) => `club${at}x`)).toBeLessThan(1.5 * kilobytesFor(() => 'club0x'));
});

it('has the words of today in the bundled list', () => {
  const words = 'ok,ew,zen,sudoku,bestie,besties,unfollowed,vlogging,backstories';
  const [{ checked }] = gridwise(['lexicon', '--check', words, '--json']).json();
  expect(checked.map(({ listed }) => listed)).toEqual(Array(9).fill(true));
});

it('opens a game in which ZEN was challenged off, before the bundled list had it', () => {
  const saved = scratchFile(
    'zen.json',
    readFileSync('test/fixtures/saved-zen-challenged-off.json'),
  );
  const { stderr, status } = gridwise(
    ['play', '--resume', saved, '--players', 'human,human'],
    'pass\n',
  );
  expect([status, stderr]).toEqual([0, '']);
  expect(gridwise(['review', saved, '--gcg', 'zen.gcg']).status).toBe(0);
  expect(readFileSync(join(scratch, 'zen.gcg'), 'utf8')).toMatch(
    /8H ZEN \+24 24\n.* -- -24 0\n.*JASIES \+42 42\n/,
  );
});
