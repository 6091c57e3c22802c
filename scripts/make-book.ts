// Solves the first plies of both letter games, and writes the opening book.
import { writeFileSync } from 'node:fs';
import type { Game } from '../src/core/game.js';
import {
  fourLetter,
  quantik,
  type LetterMove,
  type LetterPosition,
} from '../src/games/four-letter/game.js';
import { bookKey } from '../src/games/four-letter/solver/book.js';
import { solve } from '../src/search/solve.js';

const ENTRIES_PER_LINE = 8;

function bookSource(name: string, game: Game<LetterPosition, LetterMove>): string {
  const positions = new Map([['', game.start()]]);
  const entries: string[] = [];
  for (const [key, position] of positions) {
    const { value, plies } = solve(game, position, { book: false });
    entries.push(` ${key}:${value === 'loss' ? '-' : ''}${plies ?? 0}`);
    for (const move of game.moves(position)) {
      const next = game.play(position, move);
      const nextKey = bookKey(next);
      if (nextKey !== undefined && !game.outcome(next)) positions.set(nextKey, next);
    }
  }
  console.log(`${game.id}: ${entries.length} positions`);
  const text = entries.map((entry, index) => (index % ENTRIES_PER_LINE ? entry : `\n${entry}`));
  return `export const ${name}: string = \`${text.join('')}\`;\n`;
}

writeFileSync(
  'src/games/four-letter/solver/book-data.ts',
  [
    '// Written by `npm run book`. The format is described in book.ts.\n',
    bookSource('FOUR_LETTER_BOOK', fourLetter()),
    bookSource('QUANTIK_BOOK', quantik()),
  ].join('\n'),
);
