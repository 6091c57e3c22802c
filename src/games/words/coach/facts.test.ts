// Each fact that the coach tells, held to the rules and to the plain generator.
import { describe, expect, it } from 'vitest';
import { playUntil } from '../../../../test/support/plain-endgame.js';
import { REFERENCE, simulatedReplies } from '../../../../test/support/reference.js';
import { parseSquare } from '../../../core/squares.js';
import { loadVocabulary, loadWordList } from '../../../node/index.js';
import { bagSize, wordEngine, words } from '../../../words.js';
import { WordPolicy } from '../engine/WordPolicy.js';
import { allWords } from '../board/runs.js';
import { spell, withTiles, wordsFormed } from '../rules/placement.js';

const { lexicon } = await loadWordList();
const vocabulary = loadVocabulary();
const game = words({ lexicon });
const { ruleset, notation } = game;
const engine = wordEngine(game, { vocabulary });
const sum = (values) => values.reduce((total, value) => total + value, 0);

function levelView(seed, bag) {
  const position = playUntil(game, seed, (each) => bagSize(each) <= bag);
  return { ...game.view(position, position.turn), scores: [200, 200] };
}

/** Each fact about some moves in seeded positions. */
function factsOf(seeds, movesOf, options) {
  return Array.from({ length: seeds }, (_, seed) =>
    levelView(seed, 80 - ((7 * seed) % 60)),
  ).flatMap((view) =>
    movesOf(view).flatMap(({ move }) => {
      const judgement = engine.judge(view, move, options);
      return judgement.why.map((fact) => ({ view, fact, ...judgement }));
    }),
  );
}

function coded(facts, code, holds = () => true) {
  const found = facts.filter(({ fact }) => fact.code === code && holds(fact));
  expect(found.length, code).toBeGreaterThan(0);
  return found;
}

describe('by equity', () => {
  const facts = factsOf(30, (view) => engine.best(view, 30).filter((_, rank) => rank % 3 === 1));
  const copies = (tiles, tile) => tiles.filter((each) => each === tile).length;

  it('a reason is one or two sentences, and tells the largest part first', () => {
    for (const { reason, why, parts } of facts) {
      expect(reason).toMatch(/^[^a-z.][^.]*\.( [^a-z.][^.]*\.)?$/);
      expect(why[0].points).toBe(Math.max(...Object.values(parts)));
    }
  });

  it('scores are the rules’, a bingo is one, and a premium lies under that tile', () => {
    for (const { view, fact, best, played } of facts)
      for (const [told, { move }] of [
        [fact.best, best],
        [fact.played, played],
      ])
        expect(told.score).toBe(move.kind === 'play' ? game.score(view, move).total : 0);
    for (const { best } of coded(facts, 'bingo')) expect(best.move.tiles).toHaveLength(7);
    for (const { fact, best } of coded(facts, 'score', ({ premium }) => premium)) {
      const { square, tile, letter, word } = fact.premium;
      const { row, column } = parseSquare(square);
      expect(best.move.tiles).toContainEqual({ row, column, tile });
      expect({ d: [2, 1], t: [3, 1], D: [1, 2], T: [1, 3] }[ruleset.layout[row][column]]).toEqual([
        letter,
        word,
      ]);
    }
  });

  it('a tile that is spent, or that clogs, is in just the one leave', () => {
    for (const { fact, best, played } of coded(facts, 'spent'))
      expect(copies(best.leave, fact.tile)).toBeGreaterThan(copies(played.leave, fact.tile));
    for (const { fact, best, played } of coded(facts, 'leave', ({ tiles }) => tiles)) {
      expect(copies(played.leave, fact.tiles[0])).toBe(fact.tiles.length);
      expect(copies(best.leave, fact.tiles[0])).toBeLessThan(fact.tiles.length);
    }
    for (const { played } of coded(facts, 'leave', ({ flaw }) => flaw === 'vowels'))
      expect(played.leave.filter((tile) => 'AEIOU'.includes(tile)).length).toBeGreaterThan(
        played.leave.length / 2,
      );
  });
});

describe('by simulation', () => {
  const facts = factsOf(24, (view) => engine.best(view, 6).slice(4), { deep: true, nodes: 6000 });

  it('the parts add up to the spread', () => {
    const simulated = facts.filter(({ method, best }) => method === 'simulation' && best.reply);
    expect(simulated.length).toBeGreaterThan(20);
    for (const { parts, best, played } of simulated) {
      expect(sum(Object.values(parts))).toBeCloseTo(best.spread - played.spread, 1);
      expect(parts.reply).toBeCloseTo(played.reply.score - best.reply.score, 0);
    }
  });

  it('the lane is open: its likely reply can be played there', () => {
    for (const { view, fact, played } of coded(facts, 'lane', ({ spot }) => spot)) {
      const { lane, likely } = fact.spot;
      const after = {
        ...view,
        board: withTiles(view.board, played.move.kind === 'play' ? played.move.tiles : []),
      };
      const reply = notation.parseMove(likely, after);
      const rack = reply.tiles.map(({ tile }) => (/[a-z]/.test(tile) ? '?' : tile));
      expect(game.check({ ...after, racks: after.racks.with(view.turn, rack) }, reply)).toBeFalsy();
      for (const { row, column } of reply.tiles)
        expect([`row ${row + 1}`, `column ${'ABCDEFGHIJKLMNO'[column]}`]).toContain(lane);
    }
  });

  it('the hook is valid, and its tile was kept', () => {
    for (const { view, fact, best } of coded(facts, 'next', ({ hook }) => hook)) {
      const { tile, word, square } = fact.hook;
      const board = withTiles(view.board, best.move.tiles);
      const formed = wordsFormed(board, [{ ...parseSquare(square), tile }]).map((run) =>
        spell(ruleset, run),
      );
      expect(best.leave).toContain(tile);
      expect(formed).toContain(word);
      expect(formed.filter((each) => !lexicon.has(each))).toEqual([]);
    }
  });
});

it.skipIf(!REFERENCE)(
  'the reply and the next turn are within 2 points and 3% of bingos of the reference',
  async () => {
    const enable = words({
      lexicon: (await loadWordList({ path: `${REFERENCE}/enable.txt` })).lexicon,
    });
    const by = wordEngine(enable);
    for (const { cgp, moves } of simulatedReplies().filter((_, index) => index % 6 === 0)) {
      const view = enable.notation.parsePosition(cgp);
      const [text, means] = Object.entries(moves).at(-1);
      const include = enable.notation.parseMove(text, view);
      const { included } = [
        ...by.analyze(view, { include, top: 1, samples: 5000, nodes: 400_000 }),
      ].at(-1);
      for (const turn of ['reply', 'next']) {
        expect(Math.abs(included[turn].score - means[turn].score), `${text} ${turn}`).toBeLessThan(
          2,
        );
        expect(Math.abs(included[turn].bingo - means[turn].bingo), `${text} ${turn}`).toBeLessThan(
          0.03,
        );
      }
    }
  },
);

it('advice keeps to everyday words, through an endgame’s line too', () => {
  const isKnown = new WordPolicy(ruleset, lexicon, vocabulary).wordFilter({ knows: 'everyday' });
  expect(['HOUSE', 'PAWN', 'UMIAQ', 'ZEBRULA'].map((word) => isKnown([...word]))).toEqual([
    true,
    true,
    false,
    false,
  ]);
  const everyday = wordEngine(game, { vocabulary, knows: 'everyday' });
  let lines = 0;
  for (let seed = 0; seed < 16; seed++) {
    const view = levelView(seed, seed % 2 === 0 ? 0 : 50);
    const { best } = everyday.judge(view, { kind: 'pass' }, { nodes: 400_000 });
    const onBoard = allWords(view.board).map((run) => spell(ruleset, run));
    let { board } = view;
    for (const [ply, move] of [best.move, ...(best.lineMoves ?? [])].entries()) {
      const tiles = move.kind === 'play' ? move.tiles : [];
      const formed =
        ply % 2 === 0 && tiles.length > 0
          ? wordsFormed(board, tiles).map((run) => spell(ruleset, run))
          : [];
      expect(formed.filter((word) => !isKnown([...word]) && !onBoard.includes(word))).toEqual([]);
      lines += Number(ply === 2);
      board = withTiles(board, tiles);
    }
  }
  expect(lines).toBeGreaterThan(1);
});
