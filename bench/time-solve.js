// Times one search in a process of its own, so that the compiler and every table start cold.
import { smallGame, solve } from 'gridwise';

const [id, position] = process.argv.slice(2);
const start = performance.now();
const game = smallGame(id);
const { value, plies, nodes } = solve(game, game.notation.parsePosition(position), { book: false });
console.log(value, plies, nodes, performance.now() - start);
