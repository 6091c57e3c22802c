// A short game on each of the three boards.
import { FourLetterBoard, GameBoard, LetterTile, PawnBoard } from 'gridwise';

console.log('FourLetterBoard: complete a row, column or region with A, B, C and D.\n');
const letters = new FourLetterBoard();
letters.make_move(0, 0, 'B', 'o');
console.log(`x tries B beside it: ${letters.check_move(0, 1, 'B', 'x').message}.\n`);
letters.make_move(0, 1, 'A', 'x');
letters.make_move(1, 0, 'C', 'o');
letters.make_move(1, 1, 'D', 'x');
letters.print_board();
console.log(letters.get_current_state()); // => X_WON

console.log('\nPawnBoard: reach the far row.\n');
const pawns = new PawnBoard();
pawns.make_move(0, 0, 1, 0);
pawns.make_move(3, 1, 2, 1);
pawns.make_move(0, 3, 1, 3);
pawns.make_move(2, 1, 1, 0);
pawns.make_move(1, 3, 2, 3);
pawns.make_move(1, 0, 0, 0);
pawns.print_board();
console.log(pawns.get_current_state()); // => O_WON

console.log('\nGameBoard: lay tiles, and read the words.\n');
const words = new GameBoard(6, 3);
[...'demo'].forEach((letter, index) => words.set_tile(index + 1, 1, new LetterTile(letter)));
words.set_tile(2, 2, new LetterTile('x'));
words.print_board();
console.log(
  `Words: ${words.get_words().join(', ')}. Top: ${words.top_scoring_words().join(', ')}.`,
);
// => Words: demo, ex. Top: demo.
