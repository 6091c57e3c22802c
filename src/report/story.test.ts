import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { digestGame, smallStory, wordStory } from '../coach.js';
import { Match, smallGame } from '../index.js';
import { describeChange, evidenceFor, lossOverTime } from '../internal.js';
import { loadVocabulary, loadWordList } from '../node/index.js';
import { readRecord, reviewRecord } from '../words.js';

const { lexicon } = await loadWordList();
const record = readRecord(readFileSync('test/fixtures/short.gcg'));
const review = reviewRecord(record, { lexicon, vocabulary: loadVocabulary() });
const played = (id, moves) =>
  moves.split(' ').reduce((match, move) => match.play(move), Match.start(smallGame(id)));

it('tells a small game for each side, and marks the threat', () => {
  const match = played('hexapawn', 'a1a2 c3c2 a2b3');
  expect(smallStory(match, 1)).toMatchObject({
    chances: [1, 1, 0, 0],
    moments: [{ turn: 2, position: '.xx/x../ooo o', move: 'c3c2', best: 'b3a2', marks: ['b3'] }],
  });
  expect(smallStory(match, 0)).toMatchObject({
    chances: [0, 0, 1, 1],
    bestFind: { turn: 3, move: 'a2b3' },
    moments: [],
  });
  expect(smallStory(played('quantik', 'A@a1 B@b1 C@c1 D@d1'), 0).moments.at(-1).marks).toEqual([
    'a1',
    'b1',
    'c1',
    'd1',
  ]);
});

it('tells a word game by the review’s own figures', () => {
  const { chances, points, moments } = wordStory(record, review, 0);
  const own = review.turns.filter(({ seat }) => seat === 0);
  expect(chances.slice(0, 2)).toEqual([own[0].chances.best, own[0].chances.played]);
  expect(points.lost).toBe(Math.round(own.reduce((sum, { loss }) => sum + (loss ?? 0), 0)));
  expect(moments.map(({ turn, move }) => [turn, move])).toEqual([
    [1, '8D CRANET'],
    [3, 'H7 CRANES'],
  ]);
  for (const { turn, best, word } of moments)
    expect([best, best]).toEqual([review.turns[turn - 1].best, expect.stringContaining(word)]);
});

it('gives the turns behind a figure, and how it has changed', () => {
  const digest = digestGame(record, review, 0);
  const faultless = { ...digest, mistakes: [], phases: { opening: { count: 3, loss: 0 } } };
  const games = [digest, digest, faultless, faultless].map((game, index) => ({
    ...game,
    file: `game ${index}`,
  }));
  const { loss } = digest.mistakes.find(({ kind }) => kind === 'bingo');
  expect(evidenceFor(games, 'bingo').map(({ file, turn }) => `${file}:${turn}`)).toEqual([
    'game 0:3',
    'game 1:3',
  ]);
  expect(describeChange(games, 'bingo')).toBe(
    `0 points a game in your last 2, against ${Math.round(loss)} in the 2 before.`,
  );
  expect(lossOverTime(games).map((value) => value > 0)).toEqual([true, true, false, false]);
  expect([lossOverTime(games.slice(1)), describeChange(games.slice(1), 'bingo')]).toEqual([
    [],
    undefined,
  ]);
});

it('gives no verdict on a game whose racks are not known', () => {
  const bare = readRecord(
    '#player1 a Ann\n#player2 b Bob\n>a: 8H RETAINS +66 66\n>b: H7 C.Y +8 8\n>a: 7M AN +6 72\n',
  );
  const story = wordStory(bare, reviewRecord(bare, { lexicon }), 0);
  expect([story.points, story.summary]).toEqual([
    undefined,
    'Too little is known to weigh luck and skill. 1 of the 2 turns could be graded.',
  ]);
});

it.each([
  [{ code: 'score', premium: { square: 'd4' } }, ['d4']],
  [{ code: 'next', hook: { square: 'i8' } }, ['i8']],
  [{ code: 'lane', spot: { lane: 'row 1', premium: { square: 'a1' } } }, ['a1']],
  [
    { code: 'lane', spot: { lane: 'column B', isForBingos: true } },
    Array.from({ length: 15 }, (_, row) => `b${row + 1}`),
  ],
  [{ code: 'blocks', reply: { text: '8G AT' } }, ['g8', 'h8']],
])('marks what the fact %j speaks of', (fact, marks) => {
  const turns = review.turns.with(0, { ...review.turns[0], why: [fact] });
  expect(wordStory(record, { ...review, turns }, 0).moments[0].marks).toEqual(marks);
});
