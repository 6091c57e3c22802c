import type { Game } from '../core/game.js';
import { sceneOf, type DrawOptions } from './scene.js';
import { sceneSvg } from './svg.js';
import { sceneLines } from './text.js';
import { PLAIN } from './text-style.js';

export type { DrawOptions };

/** The board of any of our games as an SVG document, which needs no DOM to make and no font to show. */
export function boardSvg<Position, Move>(
  game: Game<Position, Move>,
  position: Position,
  options: DrawOptions<Move> = {},
): string {
  return sceneSvg(sceneOf(game, position, options)).text;
}

/** The same as text with coordinates, for a fixed-width font. The move is in parentheses. */
export function boardText<Position, Move>(
  game: Game<Position, Move>,
  position: Position,
  options: DrawOptions<Move> = {},
): string {
  return sceneLines(sceneOf(game, position, options), PLAIN).join('\n');
}
