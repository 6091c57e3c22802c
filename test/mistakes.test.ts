// What a caller without types gets wrong. Each must be refused by its code, never misread.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import * as main from '../src/index.js';
import { arena, loadWordList } from '../src/node/index.js';
import * as word from '../src/words.js';
import { faultOf } from './support/faults.js';

const { chooseMove, hexapawn, Match, pawns, quantik, review, solve, solver } = main;
const { Lexicon, presetRuleset, readGcg, readWordList, wordEngine, words } = word;

const lexicon = Lexicon.fromWords(['at', 'cat']);
const classic = words({ lexicon });
const friends = words({ lexicon, ruleset: presetRuleset('friends') });
const small = hexapawn();
const saved = Match.start(small).toJSON();

it.each([small, quantik(), classic])('$id refuses what is not a move', (game) => {
  const position = game.start();
  const [move] = game.moves(position);
  const text = game.notation.formatMove(move, position);
  for (const wrong of [text, { move }, { tiles: [] }, { kind: 'play' }, null, undefined, 3]) {
    expect(game.check(position, wrong).code).toBe('bad-move');
    expect(faultOf(() => game.play(position, wrong)).code).toBe('bad-move');
  }
});

it.each([
  ['bad-option', () => hexapawn(5, 5)],
  ['bad-option', () => pawns({ rows: 5, cols: 5 })],
  ['bad-option', () => Match.start(small, 42)],
  ['bad-option', () => solve(small, small.start(), { time: 1 })],
  ['bad-option', () => chooseMove(small, solver(small), small.start(), 'hard')],
  ['bad-option', () => words({ lexicon, rules: presetRuleset('super') })],
  ['bad-option', () => words({ lexicon: Promise.resolve({ lexicon }) })],
  ['bad-option', () => words({ lexicon: readWordList('cat') })],
  ['bad-option', () => words({ lexicon, ruleset: Promise.resolve(presetRuleset()) })],
  ['bad-position', () => solve(pawns(), new main.PawnBoard())],
  ['bad-position', () => solve(new main.FourLetterBoard())],
  ['bad-option', () => readWordList('cat', presetRuleset('french'))],
  ['bad-option', () => readGcg('', presetRuleset('french'))],
  ['bad-option', () => lexicon.anagrams('cat', true)],
  ['bad-word', () => lexicon.edit({ remove: 'cat' })],
  ['bad-level', () => solver(small).candidates(small.start(), 'Expert')],
  ['bad-level', () => wordEngine(classic).candidates(classic.start(), 'Expert')],
  ['bad-move', () => wordEngine(classic).judge(classic.start(), 'pass')],
  ['bad-content', () => readWordList(['cat'])],
  ['bad-position', () => Match.start(small, { from: small.start() })],
  ['bad-position', () => Match.start(classic, { from: classic.start() })],
  ['bad-position', () => small.notation.parsePosition(small.start())],
  ['bad-cgp', () => classic.notation.parsePosition(classic.start())],
  ['bad-move', () => classic.notation.parseMove({ kind: 'pass' }, classic.start())],
  ['bad-option', () => Match.start(small, { clock: 25 })],
  ['bad-players', () => word.buildPosition(presetRuleset(), { racks: ['CAT', ''] })],
  ['bad-tile', () => word.buildPosition(presetRuleset(), { racks: [['a'], []] })],
  ['bad-shape', () => word.buildPosition(presetRuleset(), { board: [['A']] })],
  ['wrong-game', () => word.readRecord(saved)],
  ['wrong-game', () => word.scoreSheet(Match.start(small))],
  ['bad-save', () => Match.start(small, { players: [{}, {}] })],
  ['newer-version', () => Match.restore(small, { ...saved, version: 4 })],
  ['wrong-game', () => Match.restore(classic, Match.start(friends).toJSON())],
  ['wrong-game', () => Match.restore({ ...small, setup: { size: 4 } }, saved)],
])('gives %s for %s', (code, act) => {
  expect(faultOf(act).code).toBe(code);
});

it.each([
  ['bad-option', () => loadWordList('words.txt')],
  ['unknown-game', () => arena({ game: 'pawns', players: ['easy', 'easy'] })],
])('rejects with %s for %s', async (code, act) => {
  await expect(act()).rejects.toMatchObject({ code });
});

it('reads an ArrayBuffer, as fetch gives one', () => {
  const buffer = (text) => new TextEncoder().encode(text).buffer;
  expect(readWordList(buffer('cat')).lexicon.words()).toEqual(['CAT']);
  expect(word.parseRuleset(buffer('{"version":1,"bonus":9}')).bonus).toBe(9);
  expect(main.parseSavedGame(buffer(JSON.stringify(saved)))).toEqual(saved);
});

it('gives the preset back for a copy of it, and only then', () => {
  const preset = presetRuleset('super');
  expect(word.parseRuleset(structuredClone(preset))).toBe(preset);
  expect(word.parseRuleset({ ...preset, bonus: 1 }).bonus).toBe(1);
});

it('does not count a withdrawn full-rack play as a find', () => {
  const { turns } = readGcg(`#player1 a A\n#player2 b B
>a: ACENRST 8D CRANETS +74 74\n>a: ACENRST -- -74 0`);
  const reviewed = review(classic, wordEngine(classic), turns);
  expect(word.summarizePlayer(reviewed)).toMatchObject({ graded: 1, fullRacksFound: 0 });
});

it('lists every error code in the manual', () => {
  const sources = import.meta.glob(['../src/**/*.ts', '!**/*.test.ts'], {
    query: '?raw',
    import: 'default',
    eager: true,
  });
  const used = Object.values(sources)
    .join()
    .matchAll(/(?:GridwiseError|violation)\(\s*'([a-z-]+)'/g);
  const codes = [...new Set(Array.from(used, ([, code]) => code))];
  const manual = readFileSync('docs/contract.md', 'utf8');
  expect(codes.length).toBeGreaterThan(50);
  expect(codes.filter((code) => !manual.includes(`\`${code}\``))).toEqual([]);
});
