import { squareAt, type Square } from '../../../core/squares.js';
import type { Direction } from '../board/runs.js';

/** `8D` runs across and `D8` down, in either case. */
export function parseCoordinate(text: string): { start: Square; direction: Direction } | undefined {
  const across = /^(\d{1,2})([a-z])$/i.exec(text);
  if (across) return { start: squareAt(across[2], across[1]), direction: 'across' };
  const down = /^([a-z])(\d{1,2})$/i.exec(text);
  return down ? { start: squareAt(down[1], down[2]), direction: 'down' } : undefined;
}
