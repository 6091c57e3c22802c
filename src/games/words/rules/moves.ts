import { gameOver, notAMove, violation } from '../../../core/violations.js';
import type { Violation } from '../../../input/errors.js';
import { hasKeys } from '../../../input/options.js';
import type { Grid } from '../../../core/squares.js';
import { counted } from '../../../input/text.js';
import { BLANK } from './Alphabet.js';
import {
  checkChallenge,
  isLastCall,
  unknownWords,
  type WordJudge,
  type WordRules,
} from './challenges.js';
import { checkContact, checkShape, spell, squaresOf, wordsFormed } from './placement.js';
import {
  bagSize,
  takeFrom,
  type PlacedTile,
  type WordMove,
  type WordPosition,
} from './position.js';
import { tablesOf, type Ruleset } from './ruleset.js';

/** The tiles that a move takes from the rack. */
export function tilesSpent(ruleset: Ruleset, move: WordMove): readonly string[] {
  const { alphabet } = tablesOf(ruleset);
  if (move.kind === 'play') return move.tiles.map(({ tile }) => alphabet.rackTileOf(tile));
  return move.kind === 'exchange' ? move.tiles : [];
}

export function checkRack(
  ruleset: Ruleset,
  rack: readonly string[],
  move: WordMove,
): Violation | undefined {
  const spent = tilesSpent(ruleset, move);
  const { missing } = takeFrom(rack, spent);
  if (missing.length === 0) return undefined;
  const names = [...new Set(missing)]
    .map((tile) => `${rack.includes(tile) ? 'further ' : ''}${tile === BLANK ? 'blank' : tile}`)
    .join(', no ');
  const squares =
    move.kind === 'play' ? move.tiles.filter((_, index) => missing.includes(spent[index])) : [];
  return {
    ...violation('not-on-rack', `the rack has no ${names}`, ...squares),
    facts: { tiles: missing },
  };
}

function checkWords(
  ruleset: Ruleset,
  lexicon: WordJudge,
  board: Grid<string>,
  tiles: readonly PlacedTile[],
): Violation | undefined {
  const unknown = unknownWords(lexicon, wordsFormed(board, tiles));
  if (unknown.length === 0) return undefined;
  const words = [...new Set(unknown.map((run) => spell(ruleset, run)))];
  // Spanish CALLE is a word with the tile LL, and none with two L's.
  const { alphabet } = tablesOf(ruleset);
  const joined = words.length === 1 ? alphabet.split(words[0]) : [];
  const needed = joined.filter(
    (tile) => tile.length > 1 && !unknown[0].tiles.some((own) => alphabet.letterOf(own) === tile),
  );
  const message =
    needed.length > 0 && lexicon.hasTiles(joined)
      ? `${words[0]} must be spelled with the tile ${needed[0]}`
      : `${words.join(', ')} ${words.length === 1 ? 'is' : 'are'} not in the word list`;
  return { ...violation('not-in-list', message, ...unknown.flatMap(squaresOf)), facts: { words } };
}

/** Whether the mover may exchange that many tiles. */
export function checkExchange(
  ruleset: Ruleset,
  position: WordPosition,
  count: number,
): Violation | undefined {
  const { minBagToExchange, maxExchanges } = ruleset;
  const needed = Math.max(minBagToExchange, count);
  if (count === 0) return violation('no-tiles', 'an exchange must name at least one tile');
  if (bagSize(position) < needed) {
    return violation(
      'bag-too-small',
      `this exchange needs ${counted(needed, 'tile')} in the bag, which has ${bagSize(position)}`,
    );
  }
  if (maxExchanges === null || position.exchanges[position.turn] < maxExchanges) return undefined;
  return violation(
    'no-exchange-left',
    `a player may make only ${counted(maxExchanges, 'exchange')} in a game`,
  );
}

export function isWordMove(move: WordMove): boolean {
  if (!hasKeys(move, 'kind')) return false;
  if (move.kind === 'play' || move.kind === 'exchange') return Array.isArray(move.tiles);
  if (move.kind === 'challenge') return Array.isArray(move.words ?? []);
  return ['pass', 'hidden-exchange'].includes(move.kind);
}

export function checkMove(
  rules: WordRules,
  position: WordPosition,
  move: WordMove,
): Violation | undefined {
  if (!isWordMove(move)) return notAMove();
  if (position.ending) return gameOver();
  if (move.kind === 'pass') return undefined;
  if (move.kind === 'challenge') return checkChallenge(rules, position, move);
  if (isLastCall(position))
    return violation('last-call', 'that play ends the game, so pass or challenge');
  const { ruleset, lexicon, challenge } = rules;
  const { board } = position;
  const rack = position.racks[position.turn];
  switch (move.kind) {
    case 'hidden-exchange':
      return violation('no-tiles', 'an exchange must name its tiles');
    case 'exchange':
      return checkRack(ruleset, rack, move) ?? checkExchange(ruleset, position, move.tiles.length);
    case 'play':
      return (
        checkShape(ruleset, board, move.tiles) ??
        checkRack(ruleset, rack, move) ??
        checkContact(ruleset, board, move.tiles) ??
        (lexicon && challenge === 'void'
          ? checkWords(ruleset, lexicon, board, move.tiles)
          : undefined)
      );
  }
}

/** Every different exchange that the mover may make. */
export function legalExchanges(ruleset: Ruleset, position: WordPosition): WordMove[] {
  if (checkExchange(ruleset, position, 1)) return [];
  const rack = tablesOf(ruleset).alphabet.sorted(position.racks[position.turn]);
  let choices: string[][] = [[]];
  for (const tile of new Set(rack)) {
    const copies = rack.filter((each) => each === tile);
    choices = choices.flatMap((chosen) => [
      chosen,
      ...copies.map((_, index) => [...chosen, ...copies.slice(index)]),
    ]);
  }
  return choices
    .filter((tiles) => tiles.length > 0 && tiles.length <= bagSize(position))
    .map((tiles) => ({ kind: 'exchange', tiles }));
}
