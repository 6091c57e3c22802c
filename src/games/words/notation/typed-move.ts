import { checkText } from '../../../input/options.js';
import { spellerFor } from '../lexicon/Lexicon.js';
import { BLANKED } from '../rules/sizes.js';
import { wordsToChallenge } from '../rules/challenges.js';
import { checkRack } from '../rules/moves.js';
import { checkShape, scorePlay } from '../rules/placement.js';
import type { PlacedTile, WordMove, WordPlay, WordPosition } from '../rules/position.js';
import { tablesOf, type Ruleset } from '../rules/ruleset.js';
import { parseCoordinate } from './coordinate.js';
import { parseMove } from './move-text.js';

/** Every way to lay these letters that uses a blank only where the rack runs out of the letter. */
function fittings(
  ruleset: Ruleset,
  rack: readonly string[],
  tiles: readonly PlacedTile[],
): PlacedTile[][] {
  if (tiles.length === 0) return [[]];
  const [first, ...rest] = tiles;
  const { alphabet } = tablesOf(ruleset);
  const blank = { ...first, tile: alphabet.blankOf(first.tile) };
  const held = rack.filter((tile) => tile === first.tile).length;
  const needed = tiles.filter(({ tile }) => tile === first.tile).length;
  const starting = (placed: PlacedTile, left: readonly string[]): PlacedTile[][] =>
    fittings(ruleset, left, rest).map((others) => [placed, ...others]);
  return [
    ...(held > 0 ? starting(first, rack.toSpliced(rack.indexOf(first.tile), 1)) : []),
    ...(held < needed ? starting(blank, rack) : []),
  ];
}

/** The play with blanks where the rack lacks a letter, placed so that they cost the fewest points. */
function fitToRack(ruleset: Ruleset, position: WordPosition, play: WordPlay): WordPlay {
  const { board } = position;
  const rack = position.racks[position.turn];
  if (play.tiles.length > rack.length || checkShape(ruleset, board, play.tiles)) return play;
  const scoreOf = ({ tiles }: WordPlay): number => scorePlay(ruleset, board, tiles).total;
  const fitting = fittings(ruleset, rack, play.tiles)
    .map((tiles): WordPlay => ({ kind: 'play', tiles }))
    .filter((each) => !checkRack(ruleset, rack, each));
  return fitting.length > 0 ? fitting.reduce((a, b) => (scoreOf(b) > scoreOf(a) ? b : a)) : play;
}

/** The result is not the player's to give, and a refusal of the wrong one would tell it for free. */
function typedChallenge(ruleset: Ruleset, position: WordPosition, rest: string): WordMove {
  const formed = wordsToChallenge(ruleset, position);
  const words = (
    spellerFor(ruleset)
      .normalize(rest)
      .match(/[^\s,:]+/g) ?? []
  ).filter((word) => formed.includes(word) || !/^(WON|LOST)$/.test(word));
  return { kind: 'challenge', ...(words.length > 0 && { words }) };
}

/**
 * Reads a move as people type it. Lower case marks a blank only in a word of mixed case that the
 * rack can play that way. Otherwise it is read as a word list is, and blanks fill in for missing letters.
 */
export function parseTypedMove(ruleset: Ruleset, position: WordPosition, text: string): WordMove {
  const { alphabet } = tablesOf(ruleset);
  const challenge = /^\s*challenge(?:$|[\s:]+(.*))/is.exec(checkText(text, 'bad-move', 'move'));
  if (challenge) return typedChallenge(ruleset, position, challenge.at(1) ?? '');
  const fields = text
    .trim()
    .replace(/^(exchange|exch|swap)\b\s*-?/i, '-')
    .split(/\s+/);
  if (fields.length === 1 && /^(exchange|exch|swap)$/i.test(text.trim()))
    return { kind: 'exchange', tiles: [] };
  if (fields.length === 2 && parseCoordinate(fields[1])) fields.reverse();
  const read = (typed: string): WordMove => {
    const move = parseMove(alphabet, position.board, typed);
    return move.kind === 'play' ? fitToRack(ruleset, position, move) : move;
  };
  const typed = fields.join(' ');
  if (fields.length !== 2 || !parseCoordinate(fields[0]))
    return read(typed.startsWith('-') ? spellerFor(ruleset).normalize(typed) : typed);
  const [place, word] = fields;
  const tiles = alphabet.split(word).filter((tile) => !'.()'.includes(tile));
  const isMixed =
    tiles.every((tile) => alphabet.has(tile)) &&
    new Set(tiles.map((tile) => alphabet.code(tile) > BLANKED)).size > 1;
  if (isMixed) {
    const exact = read(typed);
    if (!checkRack(ruleset, position.racks[position.turn], exact)) return exact;
  }
  return read(`${place} ${spellerFor(ruleset).normalize(word)}`);
}
