import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { gridwise, scratch, scratchFile } from '../support/cli.js';
import { boardWith, WORDS } from '../support/words.js';

const LIST = ['--lexicon', scratchFile('list.txt', WORDS.replaceAll(' ', '\n'))];
const CAT = `${boardWith({ 8: '7CAT5' })} SVVWWYY/ 0/10 0`;
const SHORT = resolve('test/fixtures/short.gcg');
const read = (name) => readFileSync(join(scratch, name), 'utf8');

describe('solve words', () => {
  it('counts every play and lists the best, with the bundled list', () => {
    const [{ position, count, plays }] = gridwise(['solve', 'words', CAT, '--json']).json();
    const [all] = gridwise(['solve', 'words', CAT, '--all', '--json']).json();
    expect([position, count, plays]).toEqual([CAT, all.plays.length, all.plays.slice(0, 10)]);
    expect(gridwise(['solve', 'words', CAT, ...LIST]).stdout).toMatch(
      /C {2}A {2}T \(S\).*1\. +8H CATS +6/s,
    );
  });

  it('ranks by equity, exchanges included', () => {
    const [{ count, plays }] = gridwise([
      'solve',
      'words',
      CAT,
      ...LIST,
      '--by',
      'equity',
      '--json',
    ]).json();
    expect(count).toBe(2);
    expect(plays.find(({ move }) => move.startsWith('-'))).toEqual({
      move: expect.stringMatching(/^-VV/),
      score: 0,
      leave: expect.stringContaining('S'),
      equity: expect.any(Number),
    });
  });

  it('goes on past a bad line, obeys a bonus, and takes no play as a result', () => {
    const full = `${boardWith()} AEINRST/ 0/0 0 bb 35;`;
    const { status, json } = gridwise(
      ['solve', 'words', '-', ...LIST, '--top', '1', '--json'],
      `${full}\n15/15\n${boardWith()} QZ/ 0/0 0\n`,
    );
    expect(json()).toMatchObject([
      { plays: [{ score: 51 }] },
      { error: expect.stringContaining('line 2') },
      { count: 0, plays: [] },
    ]);
    expect(status).toBe(1);
  });

  it('solves a grid, and says what it assumed', () => {
    const rows = Array(15).fill(',,,,,,,,,,,,,,').with(7, ',,,,,,,C,a,T,,Z,O,O,');
    const grid = scratchFile('grid.csv', `Game 1/2/3/4,,\n${rows.join('\r\n')}`);
    const { stdout, stderr } = gridwise(['solve', 'words', grid, '--rack', 's', ...LIST]);
    expect(stdout).toMatch(/I8 aS +2/);
    expect(stderr).toMatch(/as a blank: i8.*not in the word list: ZOO/s);
    expect(gridwise(['solve', 'words', grid]).stderr).toContain('--rack');
    expect(gridwise(['solve', 'words', grid, '--rack', 's', '--rules', 'super']).stderr).toContain(
      '15x15, but the super board is 21x21',
    );
  });

  it.each([
    [['--rules', 'polish'], '--lexicon'],
    [['--rules', 'klingon'], 'choose from classic'],
    [
      ['--rules', scratchFile('rules.json', '{"version":1,"bonus":"x"}')],
      'rules.json: bonus must be',
    ],
    [['--lexicon', scratchFile('none.txt', '123')], 'none.txt: the list has no usable word'],
    [['--rack', 'abcdefgh'], 'at most 7'],
    [['--moves'], '--moves does not apply to words'],
  ])('refuses %j', (args, message) => {
    expect(gridwise(['solve', 'words', CAT, ...args])).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });

  it('tells a damaged CGP from a missing file', () => {
    expect(gridwise(['solve', 'words', '15/15']).stderr).toContain('has 2 rows');
    expect(gridwise(['solve', 'words', 'my/old boards/a.txt']).stderr).toContain('no such file');
  });

  it('fits the bundled list to an English ruleset with other tiles', () => {
    const tiles = [...'AT', 'QU'].map((letter) => ({ letter, count: 9, value: 1 }));
    const rules = scratchFile('qu.json', JSON.stringify({ version: 1, tiles }));
    const [{ plays }] = gridwise([
      'solve',
      'words',
      `${boardWith()} [QU]AT/`,
      '--rules',
      rules,
      '--json',
    ]).json();
    expect(plays[0]).toEqual({ move: '8F [QU]AT', score: 6 });
  });
});

it('gives the same answer from a cache that is cold, warm, damaged or unwritable', () => {
  const cache = join(scratch, 'own-cache');
  const solve = (folder) =>
    gridwise(['solve', 'words', CAT, ...LIST, '--json'], '', {
      XDG_CACHE_HOME: folder,
      HOME: folder,
      LOCALAPPDATA: folder,
    });
  const { status, stdout, stderr } = solve(cache);
  const [entry] = readdirSync(cache, { recursive: true })
    .map((name) => join(cache, name))
    .filter((path) => statSync(path).isFile());
  const sound = readFileSync(entry);
  expect(status).toBe(0);
  for (const content of [sound, sound.subarray(0, 99), '', sound.with(-3, 77)]) {
    writeFileSync(entry, content);
    expect(solve(cache)).toMatchObject({ status, stdout, stderr });
    expect(readFileSync(entry)).toEqual(sound);
  }
  expect(solve(entry)).toMatchObject({ status, stdout, stderr });
});

it('keeps the bundled list small, in memory and for a page', () => {
  expect(statSync('data/english.graph').size).toBeLessThan(10e6);
  expect(gzipSync(readFileSync('data/english.kwg')).length).toBeLessThan(1e6);
});

it('edits, converts and searches a word list', () => {
  const edit = ['lexicon', LIST[1], '--add', 'tact', '--remove', 'act', '--out', 'new.kwg'];
  expect(gridwise(edit).status).toBe(0);
  expect(gridwise(edit).stderr).toContain('--force');
  expect(
    gridwise([
      'lexicon',
      'new.kwg',
      '--check',
      'act',
      '--anagram',
      'tca?',
      '--match',
      'c*s',
      '--json',
    ]).json(),
  ).toMatchObject([
    {
      checked: [{ word: 'ACT', listed: false }],
      anagrams: ['ACTS', 'CATS', 'TACT'],
      matches: ['CATS', 'CRANES'],
    },
  ]);
});

describe('review', () => {
  it("lists words outside the list apart, as phonies only under the user's list", () => {
    const [report] = gridwise(['review', SHORT, '--json']).json();
    expect(report).toMatchObject({
      players: ['zoë', '2'],
      scores: [16, 71],
      warnings: [],
      unlistedWords: ['CRANET', 'TT'],
    });
    expect(report.turns[1]).toMatchObject({
      seat: 1,
      move: '8H RETAINS',
      grade: expect.any(String),
    });
    expect(gridwise(['review', SHORT]).stdout).not.toMatch(/phon/i);
    expect(gridwise(['review', SHORT, ...LIST]).stdout).toMatch(
      /Judged by list.txt.*Phonies: CRANET TT/s,
    );
  });

  it('replays without a list in another language', () => {
    const [report] = gridwise(['review', SHORT, '--rules', 'german', '--json']).json();
    expect(report.turns[1]).toMatchObject({ grade: null, best: null, score: 66 });
  });

  it('goes on past a bad file, sums up by player, and lets no control code through', () => {
    const hostile = readFileSync(SHORT, 'utf8')
      .replaceAll('zoë', 'z\x1b[2J')
      .replace('long shot', '\x9b31m\x07');
    const args = ['review', scratchFile('a.gcg', hostile), 'missing.gcg', SHORT];
    const { status, stdout } = gridwise(args);
    expect([status, stdout]).toEqual([
      1,
      expect.stringMatching(/Over 2 games.*\n2: mean loss \S+ over 4 turns/s),
    ]);
    expect((stdout + gridwise([...args, '--json']).stdout).replaceAll('\n', '')).not.toMatch(
      /\p{Cc}/u,
    );
    expect(gridwise([...args, '--json']).json()[1]).toMatchObject({
      file: 'missing.gcg',
      error: expect.any(String),
    });
  });
});

describe('play words', () => {
  it('takes moves as typed, shows their scores, and writes GCG', () => {
    const from = `${boardWith()} AEINRS?/QQ 0/0 0`.replace('QQ', 'BBCCDDD');
    const lines = 'check retains\nshuffle\n8h zoo\n8h retains\nexchange bb\npass\nsave out.gcg\n';
    const { stdout } = gridwise(
      ['play', 'words', '--players', 'human,human', '--from', from, ...LIST],
      lines,
    );
    for (const text of [
      'RETAINS is in',
      'Refused: the rack has no Z',
      'plays 8H REtAINS for 64 (RETAINS 14 + full rack 50)',
      'exchanges 2 tiles',
      'Unseen (93',
    ]) {
      expect(stdout).toContain(text);
    }
    expect(gridwise(['review', 'out.gcg', '--json']).json()).toMatchObject([
      { scores: [64, 0], warnings: [] },
    ]);
  });

  it('draws the same tiles after resuming', () => {
    const start = (name, lines) =>
      gridwise(
        [
          'play',
          'words',
          '--players',
          'human,expert,easy',
          '--seed',
          '5',
          '--rules',
          'friends',
          '--save',
          name,
        ],
        lines,
      );
    start('whole.json', 'pass\npass\npass\n');
    start('parts.json', 'pass\n');
    gridwise(['play', '--resume', 'parts.json'], 'pass\npass\n');
    expect(JSON.parse(read('whole.json')).moves).toHaveLength(9);
    expect(read('parts.json')).toBe(read('whole.json'));
  });

  it('opens a version 1 save, and with another list says so and loses nothing', () => {
    const original = readFileSync('test/fixtures/saved-words-v1.json', 'utf8');
    const path = scratchFile('old.json', original);
    expect(gridwise(['review', path, '--json']).json()[0].position).toBe(
      '15/15/15/11R3/11E3/11T3/11R3/6DoYLEY3/11I3/11N3/11G3/15/15/15/15 ABCIKRT/AEIINOT 0/106 0',
    );
    const { status, stderr } = gridwise(
      ['play', '--resume', path, '--players', 'human,human', ...LIST],
      'pass\n',
    );
    expect([status, stderr]).toEqual([0, expect.stringContaining('a different word list')]);
    const { moves, setup } = JSON.parse(original);
    expect(JSON.parse(read('old.json'))).toMatchObject({ moves: [...moves, 'pass'], setup });
  });
});

it('plays an arena and trains the same on any number of threads', () => {
  const [one, two] = ['1', '2'].map((threads) => {
    gridwise(['train', `leaves-${threads}.json`, '--games', '8', '--threads', threads]);
    return gridwise([
      'arena',
      'words',
      'expert',
      'medium',
      '--games',
      '6',
      '--threads',
      threads,
      '--leaves',
      `leaves-${threads}.json`,
      '--json',
    ]).json();
  });
  expect(read('leaves-2.json')).toBe(read('leaves-1.json'));
  expect([one[0].games, two]).toEqual([6, one]);
});
