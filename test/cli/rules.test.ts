// Other games' rules, through the command line.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { gridwise, scratchFile } from '../support/cli.js';
import { boardWith } from '../support/words.js';

const edge = (name) => resolve('test/fixtures/edges', name);
const solve = (...args) => gridwise(['solve', 'words', ...args, '--json']);

it('scores with the Dutch tiles of Wordfeud', () => {
  const list = ['--lexicon', edge('dutch-words.txt')];
  const [{ plays }] = solve(
    edge('wordfeud-dutch.cgp'),
    '--rules',
    'wordfeud-dutch',
    ...list,
  ).json();
  expect(plays.map(({ move, score }) => `${move} ${score}`)).toContain('8E ZAAG 10');
});

it('wins the last turn of Crossplay only with a top score', () => {
  const asked = [edge('crossplay-last-turn.cgp'), '--rules', 'crossplay', '--by', 'win', '--all'];
  const [{ plays }] = solve(...asked).json();
  expect(plays[0]).toMatchObject({ move: expect.stringMatching(/JEDI/i), win: 1, exact: true });
  for (const { score, win, spread } of plays)
    expect([win, spread]).toEqual([(Math.sign(438 + score - 456) + 1) / 2, score]);
});

it('says what it takes for granted where a position does not tell whose turn is the last', () => {
  const tiles = [...'ACEST'].map((letter) => ({ letter, count: letter === 'E' ? 2 : 1, value: 1 }));
  const ruleset = { version: 2, extends: 'crossplay', tiles, blanks: 0, rackSize: 3 };
  const rules = ['--rules', scratchFile('round.json', JSON.stringify(ruleset))];
  const cgp = `${boardWith()} ACT/EES 0/10 0`;
  expect(gridwise(['solve', 'words', cgp, ...rules]).stderr).toContain('"turns 1;"');
  expect(gridwise(['solve', 'words', `${cgp} turns 1;`, ...rules]).stderr).not.toContain('turns');
});

it('keeps expert no weaker than easy with a list of fifty words', () => {
  const match = ['arena', 'words', 'expert', 'easy', '--games', '60', '--seed', '1', '--json'];
  const [{ wins, losses }] = gridwise([...match, '--lexicon', edge('animals.txt')]).json();
  expect(wins).toBeGreaterThanOrEqual(losses);
});

it('lets the others play on when one of three runs out of time or resigns', () => {
  const players = ['--players', 'human,hard,hard', '--seed', '1'];
  const { stdout } = gridwise(['play', 'words', ...players], 'resign\n');
  expect(stdout).toMatch(/Player 1 resigns.*Player 2 \(hard\) plays.*Player 1 \(left\).* wins/s);
});

it('resumes an older French game with --rules french, under its own rules', () => {
  const games = JSON.parse(readFileSync('test/fixtures/saved-endings-ruleset-v1.json', 'utf8'));
  const { saved, outcome } = games['going out under french'];
  const path = scratchFile('french.json', JSON.stringify(saved));
  expect(gridwise(['play', '--resume', path, '--rules', 'french']).stdout).toMatch(
    new RegExp(`Player 1 +${outcome.scores[0]}\\s+Player 2 +${outcome.scores[1]}`),
  );
});
