import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { hexapawn, Match } from '../../src/index.js';
import { gridwise, scratchFile } from '../support/cli.js';

const MISSED = scratchFile(
  'missed.gcg',
  '#player1 Ann Ann\n#player2 Bo Bo\n>Ann: CCEHIKN 8G HE +10 10\n',
);

describe('gridwise puzzle', () => {
  it('takes today from the device’s own calendar', () => {
    const dateIn = (TZ) => gridwise(['puzzle', 'pawns', '--json'], '', { TZ }).json()[0].date;
    expect(dateIn('Pacific/Kiritimati') > dateIn('Pacific/Pago_Pago')).toBe(true);
  });

  it('refutes a wrong try, hints in steps, and plays on against the best defence', () => {
    const args = ['puzzle', 'quantik', '--date', '2027-01-04'];
    const [puzzle] = gridwise([...args, '--json']).json();
    const { stdout, status } = gridwise(
      args,
      `nonsense\nhint\nhint\nhint\n${puzzle.answers[0]}\nanswer\n`,
    );
    expect(status).toBe(0);
    expect(stdout).toContain('That cannot be played');
    expect(stdout).toContain(puzzle.hints.join('\n'));
    expect(stdout).toMatch(/Right\. They answer \S+\. Go on\.\nPlay /);
  });

  it('makes puzzles of the mistakes in word and small games', () => {
    const match = ['a1a2', 'c3c2'].reduce(
      (soFar, move) => soFar.play(move),
      Match.start(hexapawn(), { players: ['easy', 'human'] }),
    );
    const small = scratchFile('pawns.json', JSON.stringify(match));
    const puzzles = gridwise(['puzzle', '--from', small, MISSED, '--json']).json();
    expect(puzzles.at(0)).toMatchObject({ game: 'hexapawn', kind: 'win', answers: ['b3a2'] });
    expect(puzzles.at(-1)).toMatchObject({
      kind: 'bingo',
      from: { file: MISSED, turn: 1, move: '8G HE' },
    });
    expect(gridwise(['puzzle', 'words', '--from', MISSED], '8g he\nh4 chicken\n').stdout).toMatch(
      /Not that\. HE leaves CCIKN on your rack\..*Solved! CHICKEN scores \d+\./s,
    );
  });

  it.each([
    [['quantik', '--kind', 'bingo'], /choose win/],
    [['--date', 'tomorrow'], /not a date/],
    [['--from', 'nowhere.gcg'], /nowhere\.gcg/],
    [['quantik', '--from', MISSED], /no saved game of quantik/],
  ])('refuses %j', (args, message) => {
    expect(gridwise(['puzzle', ...args])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
  });
});

describe('gridwise cards', () => {
  it('adds from a search and from games, asks what is due, and keeps the schedule', () => {
    const search = gridwise([
      'lexicon',
      '--length',
      '2',
      '--has',
      'q',
      '--by',
      'probability',
    ]).stdout;
    expect(gridwise(['cards', '--add', '-', '--json'], search).json()).toMatchObject([
      { added: 1 },
    ]);
    expect(gridwise(['cards', '--from', MISSED, '--json']).json()).toMatchObject([
      { added: 2, due: 3 },
    ]);
    expect(gridwise(['cards'], 'qi\n8d chicken\nchecking\n').stdout).toMatch(
      /IQ .*Right\.\n {2}QI {2}n\. the life force.*Solved!.*You missed CHICKEN\. CHECKING is wrong\..*No card is due until/s,
    );
    expect(gridwise(['cards', '--json']).json()).toMatchObject([{ cards: 3, due: 0 }]);
    expect(gridwise(['cards', '--export', 'zyzzyva']).stdout).toBe('QI\nCHICKEN\n');
  });

  it('leaves a damaged deck as it is', () => {
    const deck = scratchFile('deck.json', '{"format":');
    expect(gridwise(['cards', '--deck', deck, '--add', '-'], 'qi\n').stderr).toMatch(
      /deck\.json: .*not valid JSON/,
    );
    expect(readFileSync(deck, 'utf8')).toBe('{"format":');
  });
});

describe('gridwise lexicon', () => {
  it('combines its conditions, and keeps `anagrams` and `matches` apart', () => {
    const [result] = gridwise([
      'lexicon',
      scratchFile('few.txt', 'act\ncat\ncot\n'),
      '--anagram',
      'tac',
      '--match',
      'c*',
      '--json',
    ]).json();
    expect(result).toMatchObject({
      anagrams: ['ACT', 'CAT'],
      matches: ['CAT', 'COT'],
      found: [{ word: 'CAT', alphagram: 'ACT' }],
    });
  });

  it('defines by an installed list’s own definitions first, and says when there is none', () => {
    gridwise(['lexicon', scratchFile('own.txt', 'AA a kind of rock\nQI\nZZZ\n'), '--install']);
    const define = (word) => gridwise(['lexicon', 'own', '--define', word]).stdout;
    expect(define('aa')).toBe('AA is in the word list.\n  a kind of rock\n');
    expect(define('qi')).toContain('the life force');
    expect(define('zzz')).toContain('There is no definition');
  });
});

describe('gridwise arena', () => {
  const bot = (name, failing) =>
    scratchFile(
      `${name}.mjs`,
      `export default (view, { game }) => { if (view.side === 'x') { ${failing} } return game.moves(view)[0]; };`,
    );

  it('plays every pair of three, and ranks them', () => {
    const [{ standings, pairings }] = gridwise([
      'arena',
      'pawns',
      'random',
      'expert',
      'easy',
      '--games',
      '20',
      '--json',
    ]).json();
    expect(pairings.map(({ players, games }) => [...players, games])).toEqual([
      [0, 1, 20],
      [0, 2, 20],
      [1, 2, 20],
    ]);
    expect(standings.map(({ player, games }) => [player, games])).toEqual([
      [1, 40],
      [2, 40],
      [0, 40],
    ]);
  });

  it.each([
    ['throws', 'throw new Error("no");', /it threw Error: no/],
    ['spins', 'for (;;);', /took over 0.5 s/],
    ['waits', 'return new Promise(() => {});', /stopped/],
    ['cheats', 'return "a1a4";', /illegal/],
  ])('lets a bot that %s lose only that game', (name, failing, cause) => {
    const args = [
      'arena',
      'pawns',
      bot(name, failing),
      'random',
      '--games',
      '4',
      '--move-time',
      '0.5',
      '--json',
    ];
    const [{ games, forfeits }] = gridwise([...args, '--forfeit']).json();
    expect([games, forfeits]).toEqual([
      4,
      [{ games: 2, first: expect.stringMatching(cause) }, { games: 0 }],
    ]);
    expect(gridwise(args)).toMatchObject({ status: 1, stderr: expect.stringMatching(cause) });
  });

  it('still refuses a bot that cannot be loaded', () => {
    expect(gridwise(['arena', 'pawns', './absent.js', 'random', '--forfeit']).stderr).toMatch(
      /no such file/,
    );
  });
});

it('has a chat bot in under 60 lines, which hints, and takes a move as people type it', () => {
  const source = readFileSync('examples/chat-bot.js', 'utf8');
  expect(source.split('\n').length).toBeLessThan(60);
  // One deal, and the hint typed back in lower case.
  const talk = (input) =>
    spawnSync(
      process.execPath,
      [
        '--import',
        'data:text/javascript,crypto.getRandomValues=(array)=>array.fill(7)',
        resolve('examples/chat-bot.js'),
      ],
      { input, encoding: 'utf8' },
    ).stdout;
  const [, hint] = /Try (.*), for \d+/.exec(talk('hint\n'));
  expect(talk(`8d zzzz\n${hint.toLowerCase()}\n`)).toMatch(
    /No: .*My move: .*You [1-9]\d*, me \d+/s,
  );
});
