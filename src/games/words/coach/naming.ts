import type { Grid } from '../../../core/squares.js';
import { formatTiles } from '../board/letters.js';
import type { MoveFacts } from '../engine/rating.js';
import { spell, wordsFormed } from '../rules/placement.js';
import type { Ruleset } from '../rules/ruleset.js';
import type { Both, Named } from './facts.js';

export function named(
  ruleset: Ruleset,
  board: Grid<string>,
  { move, text, score }: Pick<MoveFacts, 'move' | 'text' | 'score'>,
): Named {
  if (move.kind === 'exchange')
    return { kind: move.kind, text, word: formatTiles(move.tiles), score };
  if (move.kind !== 'play') return { kind: 'pass', text, word: '', score };
  const [main] = wordsFormed(board, move.tiles).map((run) => spell(ruleset, run));
  return { kind: move.kind, text, word: main, score };
}

export function both<From, To>(
  { best, played }: Both<From>,
  convert: (each: From) => To,
): Both<To> {
  return { best: convert(best), played: convert(played) };
}
