import { movePieces } from 'gridwise/internal';
import type { VNode } from 'preact';

/** A move in notation, for people. A blank is shown as a marked capital, since l looks like I. */
export function MoveText({ text }: { text: string }): VNode {
  const pieces = movePieces(text).map((piece, index) =>
    piece.isBlank ? (
      <span key={index} class="blank" title="a blank">
        {piece.text}
      </span>
    ) : (
      piece.text
    ),
  );
  return <>{pieces}</>;
}
