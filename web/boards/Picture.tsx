import { squareName } from 'gridwise';
import type { VNode } from 'preact';
import { classes } from '../ui/text.js';
import type { Entry } from './catalog.js';
import { Piece, Tile } from './pieces.js';

/** A small board to look at, from its rows split by slashes. */
export function Picture({
  family,
  rows,
  marks = '',
}: {
  family: Entry['family'];
  rows: string;
  marks?: string;
}): VNode {
  const lines = rows.split('/').map((line) => line.split(''));
  return (
    <div
      class={`board picture ${family}`}
      style={{ '--rows': lines.length, '--columns': lines[0].length }}
      aria-hidden="true"
    >
      <div class="squares">
        {lines.map((cells, row) => (
          <div key={row}>
            {cells.map((cell, column) => (
              <div
                key={column}
                class={classes({
                  square: true,
                  marked: marks.includes(squareName({ row, column })),
                })}
              >
                {cell !== '.' &&
                  (family === 'words' ? <Tile letter={cell} /> : <Piece cell={cell} />)}
              </div>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}

export function Rules({
  entry,
  class: look,
  isOpen,
}: {
  entry: Entry;
  class?: string;
  isOpen?: boolean;
}): VNode {
  return (
    <details class={look} open={isOpen}>
      <summary>How to play</summary>
      {entry.examples.map(({ rows, marks, caption }) => (
        <figure key={caption} class="example">
          <Picture family={entry.family} rows={rows} marks={marks} />
          <figcaption>{caption}</figcaption>
        </figure>
      ))}
    </details>
  );
}
