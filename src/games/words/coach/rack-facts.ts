// What sets two moves apart on the board as it stands: their scores, and their leaves.
import { squareName } from '../../../core/squares.js';
import { rounded } from '../engine/study.js';
import type { Workbench } from '../engine/Workbench.js';
import { UNITS_PER_POINT } from '../plays/layout.js';
import { BLANK } from '../rules/Alphabet.js';
import { wordsFormed } from '../rules/placement.js';
import { isEmpty, takeFrom, type WordPosition } from '../rules/position.js';
import { faceValue, premiumAt, tablesOf } from '../rules/ruleset.js';
import type { Fact, Flaw } from './facts.js';
import type { Pair } from './grades.js';
import { both, named } from './naming.js';

/** A tile, or a want of balance, is blamed only if it accounts for so much of the difference in leaves. */
const SHARE_TO_BLAME = 0.5;
/** In points: what a tile must add to a leave to be called precious, or take from it to be called a clog. */
const PRECIOUS = 6;
const CLOG = 3.5;

export function scoreFact(
  { ruleset }: Workbench,
  view: WordPosition,
  pair: Pair,
  points: number,
): Fact {
  const { best, played } = pair;
  const cause = { points, ...both(pair, (rating) => named(ruleset, view.board, rating)) };
  if (best.isFullRack && !played.isFullRack) return { code: 'bingo', ...cause };
  const [tiles, others] = [best, played].map(({ move }) =>
    move.kind === 'play' ? move.tiles : [],
  );
  const gains = tiles.flatMap((placed) => {
    const { letter, word } = premiumAt(ruleset, placed);
    const square = squareName(placed);
    const isShared =
      word > 1
        ? isEmpty(view.board) || others.some((other) => premiumAt(ruleset, other).word >= word)
        : others.some((other) => squareName(other) === square && other.tile === placed.tile);
    // Roughly what it adds.
    const gain =
      word > 1
        ? (best.score * (word - 1)) / word
        : (letter - 1) * faceValue(ruleset, [placed.tile]);
    return isShared ? [] : { gain, premium: { square, letter, word, tile: placed.tile } };
  });
  const top = gains.sort((a, b) => b.gain - a.gain).at(0);
  const premium =
    top && top.gain >= Math.max(PRECIOUS, SHARE_TO_BLAME * points) ? top.premium : undefined;
  const [words, fewer] = [tiles, others].map((each) =>
    each.length > 0 ? wordsFormed(view.board, each).length : 0,
  );
  return {
    code: 'score',
    ...cause,
    ...(premium && { premium }),
    ...(words > Math.max(2, fewer) && { words }),
  };
}

export function leaveFact(
  { ruleset, ranker }: Workbench,
  view: WordPosition,
  pair: Pair,
  points: number,
): Fact {
  const { rack, leaveWorths } = ranker.finder;
  const { alphabet } = tablesOf(ruleset);
  const leaves = both(pair, ({ leave }) => leave);
  const cause = { points, ...both(pair, (rating) => named(ruleset, view.board, rating)) };
  rack.load(view.racks[view.turn]);
  ranker.equity.rateLeaves(view, rack, leaveWorths);
  const worthOf = (tiles: readonly string[]): number =>
    leaveWorths[rack.leaveOf(tiles)] / UNITS_PER_POINT;
  /** What each tile that only this leave has adds to it, the most first. */
  const own = (
    leave: readonly string[],
    other: readonly string[],
  ): { tile: string; worth: number }[] =>
    takeFrom(leave, other)
      .kept.map((tile) => ({ tile, worth: worthOf(leave) - worthOf(takeFrom(leave, [tile]).kept) }))
      .sort((a, b) => b.worth - a.worth);
  const needed = SHARE_TO_BLAME * (worthOf(leaves.best) - worthOf(leaves.played));

  const precious = own(leaves.best, leaves.played).find(
    ({ tile }) => tile === BLANK || (worthOf([tile]) >= PRECIOUS && !leaves.played.includes(tile)),
  );
  if (precious && pair.played.move.kind === 'play' && precious.worth >= Math.max(PRECIOUS, needed))
    return { code: 'spent', ...cause, tile: precious.tile, worth: rounded(precious.worth, 1) };

  function flawIn(leave: readonly string[]): Flaw {
    const vowelsIn = (tiles: readonly string[]): number =>
      tiles.filter((tile) => alphabet.vowels[alphabet.code(tile)] === 1).length;
    const surplusIn = (tiles: readonly string[]): number =>
      2 * vowelsIn(tiles) - tiles.filter((tile) => tile !== BLANK).length;
    const [surplus, better] = [leave, leaves.best].map(surplusIn);
    const worst = own(leave, leaves.best).at(-1);
    const isClog = worst && -worst.worth >= Math.max(CLOG, needed);
    const copies = leave.filter((tile) => tile === worst?.tile);
    if (isClog && copies.length === 1 && worthOf(copies) <= -CLOG)
      return { flaw: 'tile', tiles: copies };
    if (surplus >= 2 && leave.length > 2 && surplus > better + 1 && better <= 2)
      return { flaw: 'vowels' };
    if (surplus <= -3 && surplus < better - 1 && better > -3) return { flaw: 'consonants' };
    return isClog && copies.length > 1 ? { flaw: 'copies', tiles: copies } : { flaw: 'none' };
  }
  return { code: 'leave', ...cause, leaves, ...flawIn(leaves.played) };
}
