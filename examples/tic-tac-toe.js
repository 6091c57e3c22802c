// Any Game of perfect information can be solved, with no search code of its own.
import { GridwiseError, solve } from 'gridwise';

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) => [...line]);
const name = (square) => 'abc'[square % 3] + (Math.floor(square / 3) + 1);
const turn = (board) => board.replaceAll('.', '').length % 2;

// A position is nine characters, and a move is the index of a square.
const ticTacToe = {
  id: 'tic-tac-toe',
  seats: 2,
  start: () => '.........',
  turn,
  view: (board) => board,
  moves(board) {
    return [...board].flatMap((_, square) => (this.check(board, square) ? [] : square));
  },
  check(board, square) {
    if (this.outcome(board)) return { code: 'game-over', message: 'the game is over', squares: [] };
    if (board[square] !== '.')
      return { code: 'not-free', message: 'not a free square', squares: [] };
  },
  play(board, square) {
    const fault = this.check(board, square);
    if (fault) throw new GridwiseError(fault.code, fault.message);
    return board.slice(0, square) + 'xo'[turn(board)] + board.slice(square + 1);
  },
  outcome(board) {
    const winner = 1 - turn(board);
    const line = LINES.find((squares) => squares.every((square) => board[square] === 'xo'[winner]));
    if (line)
      return { winner, scores: [1 - winner, winner], reason: 'line', squares: line.map(name) };
    if (!board.includes('.'))
      return { winner: null, scores: [0.5, 0.5], reason: 'full', squares: [] };
  },
  notation: {
    parsePosition: (text) => text,
    formatPosition: (board) => board,
    parseMove: (text) => 'abc'.indexOf(text[0]) + 3 * (text[1] - 1),
    formatMove: name,
  },
};

console.log(solve(ticTacToe).value); // => draw

const { value, plies, best } = solve(ticTacToe, 'xo.......');
console.log(`${value} in ${plies} by ${name(best)}`); // => win in 5 by a2
