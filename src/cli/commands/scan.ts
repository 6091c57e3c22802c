import { LARGEST_GRID_FILE } from '../../input/limits.js';
import { counted } from '../../input/text.js';
import { drawGrid } from '../../internal.js';
import { parseFile } from '../../node/io/files.js';
import { formatTiles, parseGrid, scanGrid } from '../../words.js';
import { note, print, printJson, printLines, table, TERMINAL } from '../output.js';
import { wrapList } from '../wrap.js';

const MOST_NAMED = 10;

export async function run(path: string, options: { readonly json?: boolean }): Promise<void> {
  const { cells, notes } = await parseFile(path, LARGEST_GRID_FILE, 'a grid file', parseGrid);
  notes.forEach(note);
  const { lettersPlaced, words, topScoringWords, unscored } = scanGrid(cells);
  if (unscored.length > 0) {
    const names = unscored.slice(0, MOST_NAMED).map((tile) => formatTiles([tile]));
    note(
      `tiles outside a-z score 0 here: ${names.join(' ')}${unscored.length > MOST_NAMED ? ' …' : ''}`,
    );
  }
  if (options.json) {
    printJson({ lettersPlaced, words: words.map(({ text }) => text), topScoringWords });
    return;
  }

  printLines(
    drawGrid(
      cells.map((row) => row.map((cell) => formatTiles([cell.toLowerCase() || '.']))),
      TERMINAL,
    ),
  );
  print('', `${counted(lettersPlaced, 'letter')} placed, ${counted(words.length, 'word')}.`);
  if (words.length === 0) return;
  const rows = words.map(({ square, direction, score, text }) => [
    `${square} ${direction}`,
    String(score),
    text,
  ]);
  const top = words.reduce((most, { score }) => Math.max(most, score), 0);
  print('');
  printLines(table([['Place', 'Score', 'Word'], ...rows], 'lrl'));
  print('');
  printLines(wrapList(`Top scoring (${top}):`, topScoringWords, ', '));
}
