import { copyFileSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TextReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { chooseMove, Match } from 'gridwise';
import { loadVocabulary, loadWordList } from 'gridwise/node';
import { recordOf, wordEngine, words, writeGcg } from 'gridwise/words';
import { environment, gridwise, scratch, scratchFile } from '../support/cli.js';

const game = words({ lexicon: (await loadWordList()).lexicon });
const engine = wordEngine(game, { vocabulary: loadVocabulary() });
const MARKUP = '=1+1<script>&';

function played(seed, players) {
  let match = Match.start(game, { seed, players });
  while (!match.outcome) {
    const { position } = match;
    match = match.play(
      chooseMove(game, engine, game.view(position, position.turn), { level: 'club', seed }),
    );
  }
  return match;
}

const matches = [
  played(1, ['Ann Lee', 'Bob']),
  played(2, [MARKUP, 'ann lee']),
  played(3, ['Lee, Ann', 'Cy']),
];
const gcgs = matches.map((match) => writeGcg(recordOf(match)));
const files = {
  'round 2.gcg': gcgs[0],
  'round 10.gcg': gcgs[1],
  'round 11.gcg': gcgs[2],
  'the same.gcg': `${gcgs[0]}#note again\n`,
  'torn.gcg': '#player1 a Ann\n#player2 b Bob\n>a: ABC 99Z CAB +1 1\n',
  'standings.txt': '1. Ann\n2. Bob\n',
};
mkdirSync(join(scratch, 'club'));
for (const [name, text] of Object.entries(files)) scratchFile(`club/${name}`, text);
const read = (name) => readFileSync(join(scratch, name), 'utf8');

describe('a report on a folder', () => {
  const run = gridwise([
    'report',
    'club',
    '--json',
    '--html',
    'r.html',
    '--csv',
    'r.csv',
    '--missed',
    'r.txt',
  ]);
  const [report] = run.json();

  it('takes the name in most games, and lists what it left out', () => {
    expect(run.status).toBe(1);
    expect(report).toMatchObject({
      player: 'Ann Lee',
      games: 2,
      rows: [
        { file: 'club/round 2.gcg', opponent: 'Bob' },
        { file: 'club/round 10.gcg', opponent: MARKUP },
      ],
      skipped: [{ file: 'club/torn.gcg', error: expect.stringContaining('line 3') }],
      duplicates: [{ file: 'club/the same.gcg', sameAs: 'club/round 2.gcg' }],
      spellings: [{ name: 'Lee, Ann', games: 1 }],
    });
  });

  it('adds up to the games and their reviews', () => {
    const [[a, b], [c, d]] = matches.map(({ position }) => position.scores);
    expect(report).toMatchObject({
      spread: a - b + d - c,
      meanScore: (a + d) / 2,
      wins: Number(a > b) + Number(d > c),
    });
    const turns = gridwise(['review', 'club/round 2.gcg', 'club/round 10.gcg', '--json'])
      .json()
      .flatMap((review, seat) => review.turns.filter((turn) => turn.seat === seat));
    const lossOf = (some) => some.reduce((sum, { loss }) => sum + loss, 0);
    expect(report.meanLoss).toBeCloseTo(lossOf(turns) / turns.length, 1);
    for (const [kind, losses] of Object.entries(report.kinds)) {
      const own = turns.filter((turn) => turn.kind === kind);
      expect(losses).toEqual({ count: own.length, loss: expect.closeTo(lossOf(own), 1) });
    }
    expect(report.workOn).toHaveLength(3);
    expect(read('r.txt').trimEnd().split('\n')).toEqual(report.words);
  });

  it('keeps a name as text, in the page and in the spreadsheet', () => {
    expect(read('r.html')).toContain('<svg');
    expect(read('r.html')).toContain('=1+1&#60;script&#62;&#38;');
    expect(read('r.html')).not.toMatch(/<script|src=|href="[^#]/);
    expect(Papa.parse(read('r.csv').trim(), { header: true }).data[1].opponent).toBe(`'${MARKUP}`);
  });

  it('is the same from the cache and from a zip, and takes both spellings when told', async () => {
    expect(
      readdirSync(environment.XDG_CACHE_HOME, { recursive: true }).filter((name) =>
        /reviews./.test(name),
      ),
    ).toHaveLength(2);
    const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
    for (const [name, text] of Object.entries(files)) await zip.add(name, new TextReader(text));
    scratchFile('club.zip', await zip.close());
    expect(gridwise(['report', 'club.zip', '--json']).stdout.replaceAll('club.zip', 'club')).toBe(
      run.stdout,
    );
    expect(
      gridwise([
        'report',
        'club',
        '--json',
        '--player',
        'ANN LEE',
        '--player',
        'lee, ann',
      ]).json()[0].games,
    ).toBe(3);
  });
});

it('names the players when the one asked for is not among them, and a zip that is none', () => {
  expect(gridwise(['report', 'club/round 2.gcg', '--player', 'Zed']).stderr).toContain(
    'the players are "Ann Lee" and "Bob"',
  );
  expect(gridwise(['report', scratchFile('not.zip', 'text')]).stderr).toContain(
    'not.zip: the zip file is damaged',
  );
});

it('a default list, also as version 1 stored it, serves a record that names none', () => {
  const env = { XDG_DATA_HOME: join(scratch, 'own') };
  const record = scratchFile(
    'phony.gcg',
    '#player1 a Ann\n#player2 b Bob\n>a: ACENRST 8D CRANET +22 22\n',
  );
  const phonies = () => gridwise(['review', record, '--json'], '', env).json()[0].turns[0].phonies;
  gridwise(
    ['lexicon', scratchFile('mine.txt', 'crane\ncranes\nat\n'), '--install', 'MINE', '--default'],
    '',
    env,
  );
  expect(phonies()).toEqual(['CRANET']);
  gridwise(['lexicon', '--default'], '', env);
  expect(phonies()).toEqual([]);
  copyFileSync(
    'test/fixtures/default-lists-v1.json',
    join(env.XDG_DATA_HOME, 'gridwise/default-lists.json'),
  );
  expect(phonies()).toEqual(['CRANET']);
});

it('taking luck out of a match cuts its interval to 0.65 or less', () => {
  const [{ interval, adjusted }] = gridwise([
    'arena',
    'words',
    'expert',
    'hard',
    '--games',
    '150',
    '--seed',
    '1',
    '--luck',
    '--json',
  ]).json();
  expect(adjusted.interval[1] - adjusted.interval[0]).toBeLessThanOrEqual(
    0.65 * (interval[1] - interval[0]),
  );
  expect(adjusted.share).toBeGreaterThan(interval[0]);
  expect(adjusted.share).toBeLessThan(interval[1]);
});

it('taking luck out of a lopsided match does not widen its interval', () => {
  const [{ interval, adjusted }] = gridwise(
    'arena words easy casual --games 60 --seed 1 --luck --json'.split(' '),
  ).json();
  expect(adjusted.interval[1] - adjusted.interval[0]).toBeLessThan(interval[1] - interval[0]);
});

it('draws each kind of board with the move marked, and refuses a move that does not fit', () => {
  expect(gridwise(['draw', 'quantik', '--move', 'B@a1', '--text']).stdout).toContain('(B)');
  for (const [id, move] of [
    ['words', '8D CRANE'],
    ['quantik', 'B@a1'],
    ['hexapawn', 'a1a2'],
  ]) {
    const { stdout } = gridwise(['draw', id, '--move', move]);
    expect(stdout).toMatch(/^<svg [^]*<\/svg>\n$/);
    expect(stdout).not.toBe(gridwise(['draw', id]).stdout);
  }
  expect(gridwise(['draw', 'words', '--move', '8N CRANE'])).toMatchObject({
    status: 1,
    stdout: '',
  });
});
