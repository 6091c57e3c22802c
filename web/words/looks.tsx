import { squareName, type Grid, type Square } from 'gridwise';
import { faceValue, premiumAt, type PlacedTile, type Ruleset, type WordMove } from 'gridwise/words';
import type { VNode } from 'preact';
import type { SquareLook } from '../ui/Board.js';
import { Tile } from '../ui/pieces.js';
import { classes, isSame } from '../ui/squares.js';

export function isBlank(tile: string): boolean {
  return tile === '?' || tile !== tile.toUpperCase();
}

export function tilesOf(move: WordMove | undefined): readonly PlacedTile[] {
  return move?.kind === 'play' ? move.tiles : [];
}

export function describeTile(ruleset: Ruleset, tile: string): string {
  if (tile === '?') return 'blank';
  const value = faceValue(ruleset, [tile]);
  return isBlank(tile)
    ? `blank as ${tile.toUpperCase()}`
    : `${tile}, ${value} ${value === 1 ? 'point' : 'points'}`;
}

export function WordTile({ ruleset, tile }: { ruleset: Ruleset; tile: string }): VNode {
  return (
    <Tile
      letter={tile === '?' ? '' : tile.toUpperCase()}
      value={faceValue(ruleset, [tile])}
      isBlank={isBlank(tile)}
    />
  );
}

interface Highlights {
  /** Tiles that are not on the board yet. */
  readonly fresh?: readonly PlacedTile[];
  readonly last?: readonly PlacedTile[];
  readonly faulty?: readonly string[];
}

/** How each square of a word board looks and sounds. */
export function wordSquares(
  ruleset: Ruleset,
  board: Grid<string>,
  { fresh = [], last = [], faulty = [] }: Highlights = {},
): (square: Square) => SquareLook {
  return (square) => {
    const laid = fresh.find((placed) => isSame(placed, square));
    const tile = laid?.tile ?? board[square.row][square.column];
    const isFaulty = faulty.includes(squareName(square));
    const fault = isFaulty ? ', at fault' : '';
    if (tile) {
      const isLast = last.some((placed) => isSame(placed, square));
      return {
        label: `${describeTile(ruleset, tile)}${laid ? ', new' : ''}${isLast ? ', last play' : ''}${fault}`,
        class: classes({ fresh: laid, recent: isLast, faulty: isFaulty }),
        content: <WordTile ruleset={ruleset} tile={tile} />,
      };
    }
    const premium = premiumAt(ruleset, square);
    const kind = premium.word > 1 ? 'word' : 'letter';
    const factor = premium[kind];
    const isStart = squareName(square) === ruleset.start;
    const sign = isStart ? '★' : factor > 1 && `${factor}${kind[0].toUpperCase()}`;
    return {
      label: `${factor > 1 ? `${kind} times ${factor}` : 'empty'}${isStart ? ', start' : ''}${fault}`,
      class: classes({ [`${kind}-${factor}`]: factor > 1, faulty: isFaulty }),
      content: sign && <span class="premium" data-sign={sign} />,
    };
  };
}
