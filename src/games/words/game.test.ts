import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { describeConformance, randomGames } from '../../../test/support/conformance.js';
import { faultOf } from '../../../test/support/faults.js';
import { boardWith, classicGame, tinyGame } from '../../../test/support/words.js';
import { Match } from '../../core/Match.js';
import { bagSize, fromGameBoard, toGameBoard } from '../../words.js';
import { allWords } from './board/runs.js';
import { countsBeyond } from './rules/position.js';

const game = classicGame();
const CAT = boardWith({ 8: '7CAT5' });
const at = (board, racks, rest = '0/0 0', rules = game) =>
  rules.notation.parsePosition(`${board} ${racks} ${rest}`, 1);
const move = (position, text, rules = game) => rules.notation.parseMove(text, position);
const after = (position, texts, rules = game) =>
  texts.reduce((now, text) => rules.play(now, move(now, text, rules)), position);
const laid = (...squares) => ({
  kind: 'play',
  tiles: squares.map(([row, column, tile]) => ({ row, column, tile })),
});

for (const seats of [1, 2, 3, 4]) describeConformance(`words for ${seats}`, tinyGame({}, seats));
describeConformance('words with a last round', tinyGame({ goingOut: 'last-round' }));
describeConformance('classic words', game, {
  games: 1,
  unlisted: ({ board }, { tiles }) =>
    board.flat().join('') === '' && tiles?.[1]?.row > tiles?.[0].row,
});

describe('scoring', () => {
  it('gives the parts, with premiums under new tiles only', () => {
    const position = at(CAT, 'AESTT/');
    expect(game.score(position, move(position, '9I TE'))).toEqual({
      total: 8,
      bonus: 0,
      words: [
        { word: 'TE', score: 3, squares: ['i9', 'j9'] },
        { word: 'AT', score: 3, squares: ['i8', 'i9'] },
        { word: 'TE', score: 2, squares: ['j8', 'j9'] },
      ],
    });
  });

  it('adds the bonus for a full rack', () => {
    expect(after(at(boardWith(), 'AEINRST/'), ['8H RETAINS']).scores).toEqual([66, 0]);
  });

  it('scores the whole word when one tile is added to its end', () => {
    expect(after(at(CAT, 'S/'), ['8K S']).scores[0]).toBe(6);
    expect(after(at(CAT, 'S/'), ['K8 S']).scores[0]).toBe(6);
  });

  it('lists a tile that forms words both ways once', () => {
    const position = at(boardWith({ 8: '7CAT5', 9: '9E5' }), 'T/');
    const onI9 = game
      .plays(position)
      .plays.filter(({ move: { tiles } }) => tiles[0].row === 8 && tiles[0].column === 8);
    expect(onI9.map(({ text, score }) => [text, score])).toEqual([['9I TE', 6]]);
  });

  it('scores a blank the same whatever its letter', () => {
    const position = at(CAT, '?/');
    expect(['s', 'z', 'q'].map((tile) => game.score(position, laid([7, 10, tile])).total)).toEqual([
      5, 5, 5,
    ]);
  });
});

it.each([
  [CAT, laid([8, 8, 'T'], [8, 10, 'A']), 'gap', ['j9']],
  [CAT, laid([8, 8, 'T'], [9, 9, 'A']), 'not-in-line', ['i9', 'j10']],
  [CAT, laid([0, 0, 'A'], [0, 1, 'T']), 'not-touching', ['a1', 'b1']],
  [CAT, laid([7, 7, 'A']), 'square-taken', ['h8']],
  [CAT, laid([7, 10, 'S'], [7, 10, 'A']), 'square-taken', ['k8']],
  [CAT, laid([7, 15, 'A']), 'off-board', []],
  [CAT, laid([7, 10, '?']), 'bad-tile', ['k8']],
  [CAT, laid([7, 10, 'E']), 'not-on-rack', ['k8']],
  [CAT, laid([7, 10, 's']), 'not-on-rack', ['k8']],
  [CAT, laid([7, 10, 'A']), 'not-in-list', ['h8', 'i8', 'j8', 'k8']],
  [CAT, laid(), 'no-tiles', []],
  [CAT, { kind: 'exchange', tiles: ['A', 'A'] }, 'not-on-rack', []],
  [boardWith(), laid([0, 0, 'A'], [0, 1, 'T']), 'off-start', ['h8']],
  [boardWith(), laid([7, 7, 'A']), 'too-short', ['h8']],
])('refuses move %# with its reason', (board, refused, code, squares) => {
  expect(game.check(at(board, 'AST/'), refused)).toMatchObject({ code, squares });
});

it('names every word that is not in the list, and takes an opening down', () => {
  const position = at(CAT, 'AST/');
  expect(game.check(position, move(position, '9H ST')).message).toBe(
    'ST, CS are not in the word list',
  );
  expect(after(at(boardWith(), 'AST/'), ['H8 AT']).scores[0]).toBe(4);
});

it('takes Spanish CH as one tile, never as C and H', () => {
  const spanish = classicGame('CHE OCHO', 'spanish');
  const check = (rack, text) => {
    const position = at(boardWith(), `${rack}/`, '0/0 0', spanish);
    return spanish.check(position, move(position, text, spanish))?.code;
  };
  expect(check('[CH]E', '8H CHE')).toBeUndefined();
  expect(check('CHE', '8H CHE')).toBe('not-on-rack');
  expect(check('CHE', '8H [C]HE')).toBe('not-in-list');
  expect(check('[CH]E', '8H [CH]')).toBe('too-short');
});

it.each([
  [`${boardWith()} AAAAEEEE/ 0/0 0`, 'rack-too-large', 'at most 7'],
  [`${boardWith({ 1: 'Z14' })} Z/ 0/0 0`, 'too-many-tiles', '2 Z tiles'],
  [`${boardWith({ 2: 'abc12' })} A/ 0/0 0`, 'too-many-tiles', '3 blanks'],
  [`${boardWith({ 3: '14' })} A/ 0/0 0`, 'bad-cgp', 'row 3: it has 14 squares'],
  [`${boardWith({ 3: '99999999999999999999' })} A/ 0/0 0`, 'bad-cgp', 'row 3'],
  [`${boardWith({ 4: 'Ñ14' })} A/ 0/0 0`, 'bad-tile', 'row 4: "Ñ"'],
  [`${boardWith()}/15 A/ 0/0 0`, 'bad-cgp', '16 rows'],
  [`${boardWith()} A/ 0/x 0`, 'bad-cgp', 'not a score'],
  [`${boardWith()} A/B/C 0/0/0 0`, 'bad-cgp', '3 racks'],
])('refuses CGP %#', (text, code, message) => {
  expect(faultOf(() => game.notation.parsePosition(text))).toMatchObject({
    code,
    message: expect.stringContaining(message),
  });
});

it('keeps partial racks and unknown operations in CGP', () => {
  const text = `${boardWith({ 8: '3CRaNE7' })} WIIOU/ -3/18 2 lex NWL23; odd 1 2;`;
  expect(game.notation.formatPosition(game.notation.parsePosition(text))).toBe(text);
  expect(bagSize(game.notation.parsePosition(text))).toBe(81);
});

it.each([
  ['8h cats', 'S?', '8H CATS'],
  ['8H CATS', 'E?', '8H CATs'],
  ['8H CATs', 'S?', '8H CATs'],
  ['Cats 8h', 'SE', '8H CATS'],
  ['8H (CAT)S', 'S', '8H CATS'],
  ['j8 .at', 'A?', 'J8 TAt'],
  ['10j tat', 'AT?', '10J TAt'],
  ['10h tat', 'AT?', '10H tAT'],
  ['exchange e ?', 'E?', '-E?'],
])('reads "%s" typed with %s as %s', (typed, rack, text) => {
  const position = at(CAT, `${rack}/`);
  expect(game.notation.formatMove(game.parseTypedMove(typed, position), position)).toBe(text);
});

describe('endings', () => {
  const passes = (count) => Array(count).fill('pass');
  const turnsToEnd = (rules, texts, start = rules.start(1)) => {
    let position = start;
    return (
      texts.findIndex((text) => {
        position = after(
          position,
          [text === 'swap' ? `-[${position.racks[position.turn][0]}]` : text],
          rules,
        );
        return position.ending;
      }) + 1
    );
  };

  it.each([
    ['classic', 2, 'pass', 0, 6],
    ['classic', 3, 'swap', 0, 9],
    ['friends', 2, 'pass', 5, 3],
    ['friends', 3, 'pass', 5, 5],
    ['friends', 2, 'pass', 0, 24],
    ['german', 2, 'pass', 0, 4],
    ['german', 2, 'swap', 0, 24],
    ['spanish', 2, 'swap', 5, 12],
  ])('%s for %i ends after a run of %s at %i points', (name, seats, text, points, turns) => {
    const rules = classicGame('AT', name, seats);
    const start = { ...rules.start(1), scores: Array(seats).fill(points) };
    expect(turnsToEnd(rules, Array(40).fill(text), start)).toBe(turns);
  });

  it('allows three Polish exchanges each, which are not scoreless turns', () => {
    const polish = classicGame('AT', 'polish');
    expect(turnsToEnd(polish, [...Array(6).fill('swap'), ...passes(4)])).toBe(10);
    expect(faultOf(() => turnsToEnd(polish, Array(7).fill('swap'))).code).toBe('no-exchange-left');
  });

  it('takes each rack from its owner after a scoreless ending, where the rules say so', () => {
    expect(after(at(CAT, 'AAAAAAQ/EEEEEE?', '10/0 5'), passes(1)).scores).toEqual([-6, -6]);
    const friends = classicGame('AT', 'friends');
    expect(after(at(CAT, 'AAAAAAQ/EEEEEE?', '10/0 2', friends), passes(1), friends).scores).toEqual(
      [10, 0],
    );
  });

  it.each([
    ['double', 'T/H', [11, 0]],
    ['transfer', 'T/H', [7, -4]],
    ['double', 'T/H/C', [10, -4, -3]],
  ])('goes out by %s with racks %s', (goingOut, racks, scores) => {
    const rules = tinyGame({ goingOut }, scores.length);
    const board = `5/5/2A2/5/AAAA${scores.length === 2 ? 'C' : '1'}/TTTC[CH]`.replace(
      '5/5',
      'Ht3/5',
    );
    const position = rules.notation.parsePosition(`${board} ${racks}`);
    expect(rules.check(position, { kind: 'exchange', tiles: ['T'] }).code).toBe('bag-too-small');
    expect(rules.outcome(after(position, ['3C AT'], rules))).toMatchObject({
      winner: 0,
      reason: 'out',
      scores,
    });
  });
});

it('always has the whole tile set, and agrees with GameBoard on the words', () => {
  const rules = tinyGame({}, 3);
  const { ruleset } = rules;
  fc.assert(
    fc.property(randomGames(rules), (positions) => {
      for (const position of positions) {
        for (const { board, racks, pool } of [position, rules.view(position, 1)]) {
          expect(countsBeyond(ruleset, [...board, ...racks, pool]).filter(Boolean)).toHaveLength(0);
        }
        const board = toGameBoard(ruleset, position);
        expect(board.get_words()).toEqual(
          allWords(position.board)
            .map(({ tiles }) => tiles.join('').toLowerCase())
            .sort(),
        );
        expect(board.get_words().filter((word) => !rules.lexicon.has(word))).toEqual([]);
        expect(fromGameBoard(ruleset, board).board).toEqual(position.board);
      }
    }),
    { numRuns: 30 },
  );
});

it('shows a seat the same game whatever the other rack, the bag and the seed are', () => {
  const seenBy0 = (other, seed) => {
    const match = Match.start(game, { from: `${boardWith()} AEINRST/${other} 0/0 0`, seed });
    return match
      .play('pass')
      .play(`-${other.slice(0, 2)}`)
      .view(0);
  };
  const view = seenBy0('BBCCDDD', 1);
  expect(seenBy0('QUIZJXK', 2)).toEqual(view);
  expect(view.history.map(({ text }) => text)).toEqual(['pass', '-2']);
  expect(JSON.stringify(view)).not.toContain('seed');
});

it('starts a match as the game starts, and never draws back an exchanged tile', () => {
  expect(Match.start(game, { seed: 9 }).position).toEqual(game.start(9));
  const next = after(at(boardWith(), 'JKQXZ??/AEINRST'), ['-JKQXZ??']);
  expect(next.racks[0].join('')).toMatch(/^[^JKQXZ?]{7}$/);
});
