// What the three boards share: JSON, positions, squares and the best move.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bestMove, FourLetterBoard, GameBoard, LetterTile, PawnBoard } from '../src/index.js';
import { faultOf } from './support/faults.js';

const stored = JSON.parse(readFileSync('test/fixtures/boards-v1.json', 'utf8'));
const [letters, pawns, tiles] = stored;

describe.each([FourLetterBoard, PawnBoard])('$name', (Board) => {
  it('comes back from JSON and from its position, at any point of a game without turns', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(), { maxLength: 30, size: 'max' }), (choices) => {
        const board = new Board();
        for (const choice of choices) {
          const moves = [...board.legal_moves('x'), ...board.legal_moves('o')];
          if (moves.length > 0) board.make_move(...moves[choice % moves.length]);
        }
        const state = board.get_current_state();
        for (const copy of [
          Board.from_json(JSON.stringify(board)),
          Board.from_json(board.toJSON()),
          Board.from_position(board.to_position(state === 'X_WON' ? 'o' : 'x')),
        ])
          expect([String(copy), copy.get_current_state()]).toEqual([String(board), state]);
      }),
    );
  });

  it('gives best moves that end the game as foretold', () => {
    const board = new Board();
    board.make_move(...board.legal_moves('o')[1]);
    const { value, plies } = bestMove(board, 'o');
    let made = 0;
    for (; board.get_current_state() === 'UNFINISHED'; made++) {
      const { move } = bestMove(board, made % 2 === 0 ? 'o' : 'x');
      if (move) expect(board.make_move(...move)).toBe(true);
    }
    const ending = { win: 'O_WON', loss: 'X_WON', draw: 'DRAW' }[value];
    expect([board.get_current_state(), made]).toEqual([ending, plies ?? made]);
  });
});

it('opens version 1, and writes the same', () => {
  const boards = [FourLetterBoard, PawnBoard, GameBoard].map((Board, at) =>
    Board.from_json(stored[at]),
  );
  const [letterBoard, pawnBoard, tileBoard] = boards;
  expect(JSON.parse(JSON.stringify(boards))).toEqual(stored);
  expect([letterBoard.get_current_state(), letterBoard.get_square(0, 3)]).toEqual(['O_WON', 'd']);
  expect([pawnBoard.get_square(0, 1), pawnBoard.get_square(1, 1)]).toEqual(['', 'x']);
  expect([tileBoard.width, tileBoard.height, tileBoard.letters_placed()]).toEqual([3, 2, 2]);
  expect([1, 2].map((x) => tileBoard.get_tile(x, 2).get_score())).toEqual([7, 0]);
  expect(tileBoard.get_tile(1, 2)).toBeInstanceOf(LetterTile);
});

it('has no best move for a player who is stuck, or once the game is over', () => {
  const won = FourLetterBoard.from_json(letters);
  expect(bestMove(won, 'o')).toEqual({ move: undefined, value: 'win', plies: 0 });
  expect(bestMove(won, 'x')).toEqual({ move: undefined, value: 'loss', plies: 0 });
  const stuck = PawnBoard.from_position('x.../o..o/..../.... x');
  expect(bestMove(stuck, 'x')).toEqual({ move: undefined, value: 'loss', plies: 2 });
  expect(bestMove(stuck, 'o')).toEqual({ move: [1, 3, 0, 3], value: 'win', plies: 1 });
});

it.each([
  ['bad-board', 'it is a FourLetterBoard', () => PawnBoard.from_json(letters)],
  ['bad-board', 'format', () => PawnBoard.from_json({})],
  ['bad-board', 'format', () => GameBoard.from_json(null)],
  ['bad-board', 'JSON', () => GameBoard.from_json('{')],
  ['bad-board', 'state must be UNFINISHED', () => PawnBoard.from_json({ ...pawns, state: 'DRAW' })],
  ['bad-board', 'y must be', () => GameBoard.from_json({ ...tiles, height: 1 })],
  ['bad-board', 'tiles must be', () => GameBoard.from_json({ ...tiles, tiles: '' })],
  ['newer-version', 'is 2', () => GameBoard.from_json({ ...tiles, version: 2 })],
  ['bad-position', '4 rows', () => PawnBoard.from_position('xxx/.../ooo x')],
  ['winner-to-move', 'x has won', () => PawnBoard.from_position('..../o.../..../x... x')],
  ['letter-clash', 'a1', () => FourLetterBoard.from_position('Aa../..../..../.... x')],
  ['off-board', '0 to 3', () => new PawnBoard().get_square(4, 0)],
  ['bad-player', "'x' or 'o'", () => bestMove(new PawnBoard(), 'X')],
  ['not-solvable', 'PawnBoard', () => bestMove(new GameBoard(2, 2), 'x')],
])('gives %s, saying %j', (code, cause, act) => {
  expect(faultOf(act)).toMatchObject({ code, message: expect.stringContaining(cause) });
});
