import { printable } from '../../input/text.js';
import { sceneLines, wordScene } from '../../internal.js';
import {
  faceValue,
  formatTiles,
  type Lexicon,
  type PlacedTile,
  type Ruleset,
  type WordPosition,
} from '../../words.js';
import { colors, TERMINAL } from '../output.js';

export const WORD_MOVE_HELP = 'Type a move as 8D WORD to play across, or D8 WORD to play down.';

/** The board and its legend. The `fresh` tiles are in parentheses, whether or not they are on it yet. */
export function drawBoard(
  ruleset: Ruleset,
  board: WordPosition['board'],
  fresh: readonly PlacedTile[] = [],
): string[] {
  return sceneLines(wordScene(ruleset, board, { kind: 'play', tiles: fresh }), TERMINAL);
}

/** Each tile with its value, such as `Q:10`. */
export function drawRack(ruleset: Ruleset, rack: readonly string[]): string {
  return rack
    .map((tile) => colors.bold(formatTiles([tile])) + colors.dim(`:${faceValue(ruleset, [tile])}`))
    .join('  ');
}

export function describeLookUp(lexicon: Lexicon, word: string): string {
  return `${printable(lexicon.upperCase(word))} is ${lexicon.has(word) ? '' : 'not '}in the word list.`;
}

export function signed(points: number): string {
  return points < 0 ? String(points) : `+${points}`;
}
