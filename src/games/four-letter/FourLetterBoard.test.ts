import { expect, it, vi } from 'vitest';
import { faultOf } from '../../../test/support/faults.js';
import { FourLetterBoard } from './FourLetterBoard.js';

function boardOf(picture: string) {
  const board = new FourLetterBoard();
  [...picture.replaceAll('/', '')].forEach((piece, index) => {
    if (piece === '.') return;
    const player = piece < 'a' ? 'x' : 'o';
    expect(board.make_move(index >> 2, index & 3, piece.toUpperCase(), player)).toBe(true);
  });
  return board;
}

it('lets one player move twice, and prints the board', () => {
  const board = new FourLetterBoard();
  expect(board.make_move(0, 0, 'B', 'o')).toBe(true);
  expect(board.make_move(3, 3, 'D', 'o')).toBe(true);
  expect(board.make_move(0, 1, 'A', 'x')).toBe(true);
  expect(board.get_current_state()).toBe('UNFINISHED');
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  board.print_board();
  expect(log.mock.calls).toEqual([['b A - -\n- - - -\n- - - -\n- - - d']]);
  expect(board.to_position('x')).toBe('bA../..../..../...d x');
  expect(Reflect.ownKeys(board)).toEqual([]);
});

it.each([
  [0, 3, 'row'],
  [3, 0, 'column'],
  [1, 1, 'region'],
])("refuses the opponent's letter at %i, %i, but not one's own", (row, column, kind) => {
  const board = boardOf('b...');
  expect(board.check_move(row, column, 'B', 'x')).toEqual({
    code: 'letter-blocked',
    message: `o already has B in this ${kind}, at a1`,
    squares: ['a1'],
    facts: { seat: 1, letter: 'B', group: kind },
  });
  expect(board.make_move(row, column, 'B', 'x')).toBe(false);
  expect(board.make_move(row, column, 'B', 'o')).toBe(true);
});

it.each([
  ['abcD', 'X_WON'],
  ['A.../B.../C.../d...', 'O_WON'],
  ['..../..../..aB/..Cd', 'O_WON'],
  ['A.../.B../..C./...D', 'UNFINISHED'],
  ['..../.AB./.CD./....', 'UNFINISHED'],
  ['AAAA/AAAA/AAAA/AAAA', 'DRAW'],
  ['AAAA/AAAA/AAAA/ABCd', 'O_WON'],
])('judges %s as %s', (picture, state) => {
  expect(boardOf(picture).get_current_state()).toBe(state);
});

it.each([4, -1, 1.5, NaN, '1', null, undefined, 'a', 'E', 'X', 1n, Symbol(), Object.create(null)])(
  'refuses bad argument %# in any place, and changes nothing',
  (bad) => {
    const board = new FourLetterBoard();
    for (const place of [0, 1, 2, 3]) {
      expect(board.make_move(...[0, 0, 'A', 'x'].with(place, bad))).toBe(false);
    }
    expect(board.legal_moves(bad)).toEqual([]);
    expect(board.to_position('x')).toBe('..../..../..../.... x');
  },
);

it('lists exactly the moves that it takes', () => {
  const board = boardOf('b.../..A.');
  const taken = new FourLetterBoard().legal_moves('x').filter((move) => !board.check_move(...move));
  expect(board.legal_moves('x')).toEqual(taken);
  expect(taken).toHaveLength(14 * 4 - 7);
});

it('ends with a win, and never names the winner as the side to move', () => {
  const board = boardOf('abcD');
  expect(board.check_move(3, 3, 'A', 'x')?.code).toBe('game-over');
  expect(board.legal_moves('o')).toEqual([]);
  expect(board.to_position('o')).toBe('abcD/..../..../.... o');
  expect(faultOf(() => board.to_position('x')).code).toBe('winner-to-move');
});
