import type { Match } from 'gridwise';
import type { ComponentChildren, VNode } from 'preact';

/** The last place where the match was still on its main line. */
export function branchPoint<Position, Move>(match: Match<Position, Move>): Match<Position, Move> {
  return match.mainLine() === match ? match : branchPoint(match.undo());
}

interface Props {
  /** The ways on from here, the main one first. */
  lines: readonly { label: ComponentChildren; isShown?: boolean; follow: () => void }[];
  /** Given on a side line. */
  onMainLine: (() => void) | undefined;
}

/** Chooses among the lines that part here, and leads back from a side line. */
export function Lines({ lines, onMainLine }: Props): VNode {
  return (
    <>
      {lines.length > 1 && (
        <div class="actions lines" role="group" aria-label="Lines from here">
          {lines.map(({ label, isShown, follow }, index) => (
            <button key={index} aria-pressed={isShown} onClick={follow}>
              <span>{label}</span>
            </button>
          ))}
        </div>
      )}
      {onMainLine && (
        <p class="task">
          This is a side line.
          <button onClick={onMainLine}>Back to the game</button>
        </p>
      )}
    </>
  );
}
