import { expect, it } from 'vitest';
import { faultOf } from '../../../test/support/faults.js';
import { PawnBoard } from './PawnBoard.js';

/** Each move is its four arguments as digits. */
function after(moves: string) {
  const board = new PawnBoard();
  for (const move of moves.split(' ')) expect(board.make_move(...[...move].map(Number))).toBe(true);
  return board;
}

it('steps and captures, in any order of turns', () => {
  const board = after('0010 0212 3121 1221');
  expect(board.get_current_state()).toBe('UNFINISHED');
  expect(board.toString()).toBe('- x - x\nx - - -\n- x - -\no - o o');
  expect(Reflect.ownKeys(board)).toEqual([]);
});

it.each([
  ['a double step', [0, 1, 2, 1], 'bad-step'],
  ['a step back', [1, 0, 0, 0], 'bad-step'],
  ['a step aside', [1, 0, 1, 1], 'bad-step'],
  ['a straight capture', [1, 0, 2, 0], 'square-taken'],
  ['a diagonal step to an empty square', [1, 0, 2, 1], 'nothing-to-capture'],
  ["a capture of one's own pawn", [0, 1, 1, 0], 'nothing-to-capture'],
  ['an empty square', [1, 2, 2, 2], 'no-piece'],
])('refuses %s', (_, move, code) => {
  const board = after('0010 3020');
  expect(board.check_move(...move)?.code).toBe(code);
  expect(board.make_move(...move)).toBe(false);
  expect(board.to_position('x')).toBe('.xxx/x.../o.../.ooo x');
});

it.each([4, -1, 1.5, NaN, '1', '0', null, undefined, Symbol()])(
  'refuses bad argument %#',
  (bad) => {
    for (const place of [0, 1, 2, 3]) {
      expect(new PawnBoard().make_move(...[0, 0, 1, 0].with(place, bad))).toBe(false);
    }
  },
);

it.each([
  ['0010 1020 2031', 'X_WON', 'x'],
  ['3020 2010 1001', 'O_WON', 'o'],
])('ends %s on the far row', (moves, state, winner) => {
  const board = after(moves);
  expect(board.get_current_state()).toBe(state);
  expect(board.make_move(0, 3, 1, 3)).toBe(false);
  expect(board.legal_moves('x')).toEqual([]);
  expect(faultOf(() => board.to_position(winner)).code).toBe('winner-to-move');
});

it('draws only when neither side can move', () => {
  const locked = after('0010 3020 0212 3222 0111 1121 0313');
  expect(locked.get_current_state()).toBe('UNFINISHED');
  expect(after('0010 3020 0212 3222 0111 1121 0313 1323').get_current_state()).toBe('DRAW');
});

it('goes on when one side has no pawns', () => {
  const board = after('3020 3121 3222 3323 0010 1021 0111 1120 0212 1223 0313 1322');
  expect(board.legal_moves('o')).toEqual([]);
  expect(board.get_current_state()).toBe('UNFINISHED');
  expect(board.legal_moves('x')).toEqual([0, 1, 2, 3].map((column) => [2, column, 3, column]));
});
