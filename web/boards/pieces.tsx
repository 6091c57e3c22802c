import type { Side, Square } from 'gridwise';
import type { VNode } from 'preact';
import { classes } from '../ui/text.js';

/** In notation, x's pawn is x and its letters are upper case. */
export function ownerOf(cell: string): Side {
  return /[xA-D]/.test(cell) ? 'x' : 'o';
}

/** The sides differ in shape as well as colour: x's pieces are round, and o's square. */
export function Piece({ cell, from }: { cell: string; from?: Square }): VNode {
  const side = ownerOf(cell);
  const style = from && { '--from-x': from.column, '--from-y': from.row };
  return (
    <span class={`piece ${side} ${from ? 'slid' : ''}`} style={style} aria-hidden="true">
      {cell === side ? (
        <svg viewBox="0 0 24 24">
          <path d={side === 'x' ? 'M7 10l5 5 5-5' : 'M7 14l5-5 5 5'} />
        </svg>
      ) : (
        cell.toUpperCase()
      )}
    </span>
  );
}

export function Tile({
  letter,
  value,
  isBlank,
}: {
  letter: string;
  value?: number;
  isBlank?: boolean;
}): VNode {
  return (
    <span
      class={classes({ tile: true, blank: isBlank, long: letter.length > 1 })}
      data-value={isBlank ? undefined : value}
      aria-hidden="true"
    >
      {letter}
    </span>
  );
}
