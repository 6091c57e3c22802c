import type { ComponentChildren, VNode } from 'preact';
import { classes } from '../ui/text.js';

interface Props {
  names: readonly string[];
  scores: readonly number[];
  turn?: number;
  timeOf?: (seat: number) => ComponentChildren;
  /** How many tiles are in it. */
  bag?: number;
}

/** Each player's name, score and clock, and the bag. */
export function Scores({ names, scores, turn, timeOf, bag }: Props): VNode {
  return (
    <dl class={classes({ scores: true, crowded: names.length > 2 })}>
      {names.map((name, seat) => (
        <div key={seat} class={classes({ active: seat === turn })}>
          <dt>{name}</dt>
          <dd class="score" key={scores[seat]}>
            {String(scores[seat]).replace('-', '−')}
          </dd>
          {timeOf && <dd>{timeOf(seat)}</dd>}
        </div>
      ))}
      {bag !== undefined && (
        <div class="bag">
          <dt>Bag</dt>
          <dd>{bag}</dd>
        </div>
      )}
    </dl>
  );
}
