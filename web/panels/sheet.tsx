import { tellLine } from 'gridwise/internal';
import { bagSize, type SheetLine, type WordPosition } from 'gridwise/words';
import type { VNode } from 'preact';
import { MoveLink } from '../boards/Words.js';

/** A line as everyone may see it: an exchange shows only its size. */
function publicText({ move, text }: SheetLine): string {
  return move?.kind === 'exchange' ? `-${move.tiles.length}` : text;
}

/** A turn, or what a challenge made of it, as a sentence. Only an open one names exchanged tiles. */
export function Announcement(props: {
  line: SheetLine;
  names: readonly string[];
  isOpen?: boolean;
}): VNode | null {
  const { line, names, isOpen } = props;
  const pieces = tellLine(line, names, { isOpen }).map((piece) =>
    typeof piece === 'string' ? piece : <MoveLink key="move" text={piece.move} />,
  );
  return pieces.length > 0 ? <>{pieces} </> : null;
}

/** Latest first, so that it needs no scrolling to follow. */
export function ScoreSheet({
  names,
  sheet,
}: {
  names: readonly string[];
  sheet: readonly SheetLine[];
}): VNode | null {
  if (sheet.length === 0) return null;
  return (
    <section class="card" aria-labelledby="sheet">
      <h2 id="sheet">Score sheet</h2>
      <div class="scroller" tabIndex={0} role="group" aria-label="Turns, latest first">
        <table>
          <thead>
            <tr>
              <th>Player</th>
              <th>Move</th>
              <th class="figure">Points</th>
              <th class="figure">Total</th>
            </tr>
          </thead>
          <tbody>
            {sheet.toReversed().map((line, index) => (
              <tr key={sheet.length - index}>
                <td class="who">{names[line.seat]}</td>
                <td>
                  <MoveLink text={publicText(line)} />
                </td>
                <td class="figure">{line.score}</td>
                <td class="figure">{line.total}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

export function Unseen({ view }: { view: WordPosition }): VNode {
  return (
    <section class="card" aria-labelledby="unseen">
      <h2 id="unseen">Unseen tiles</h2>
      <p class="aside">
        {view.pool.length}, of which {bagSize(view)} in the bag
      </p>
      <ul class="counts">
        {[...new Set(view.pool)].map((tile) => (
          <li key={tile}>
            <strong>{tile}</strong> {view.pool.filter((each) => each === tile).length}
          </li>
        ))}
      </ul>
    </section>
  );
}
