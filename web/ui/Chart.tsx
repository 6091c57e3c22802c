import type { VNode } from 'preact';

interface Props {
  /** What the chart shows, in words. */
  label: string;
  /** A value for the start and after each move. `null` leaves a gap. */
  series: readonly { readonly name?: string; readonly values: readonly (number | null)[] }[];
  /** From the lowest up. */
  ticks: readonly (readonly [value: number, label: string])[];
  /** Whether a line goes straight on over its gaps. */
  isJoined?: boolean;
  at?: number;
  /** Moves to ring on the first line. */
  marks?: readonly number[];
  /** A click on a move. The list of moves does the same for the keyboard. */
  onPick?: (move: number) => void;
}

const WIDTH = 320;
const HEIGHT = 120;
const LEFT = 48;
const MARGIN = 10;

/** Lines over the moves of a game. They differ in dashes as well as colour. */
export function Chart({ label, series, ticks, isJoined, at, marks = [], onPick }: Props): VNode {
  const [lowest] = ticks[0];
  const [highest] = ticks[ticks.length - 1];
  const x = (move: number): number =>
    LEFT + (move * (WIDTH - LEFT - MARGIN)) / Math.max(1, series[0].values.length - 1);
  const y = (value: number): number =>
    HEIGHT - MARGIN - ((value - lowest) * (HEIGHT - 2 * MARGIN)) / (highest - lowest);
  const isKnown = (value: number | null): boolean => value !== null;
  const [first, last] = [
    series[0].values.findIndex(isKnown),
    series[0].values.findLastIndex(isKnown),
  ];
  const path = (values: readonly (number | null)[]): string =>
    values
      .map((value, move) =>
        value === null
          ? ''
          : `${move > first && (isJoined ?? values[move - 1] !== null) ? 'L' : 'M'}${x(move)} ${y(value)}`,
      )
      .join('');
  function pick(event: MouseEvent & { currentTarget: Element }): void {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const move = Math.round((((event.clientX - left) * WIDTH) / width - x(0)) / (x(1) - x(0)));
    onPick?.(Math.max(0, Math.min(series[0].values.length - 1, move)));
  }
  return (
    <div class="chart">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label} onClick={pick}>
        {ticks.map(([value, text]) => (
          <g key={value}>
            <path class="rule" d={`M${LEFT} ${y(value)}H${WIDTH - MARGIN}`} />
            <text x={LEFT - 8} y={y(value) + 3.5}>
              {text}
            </text>
          </g>
        ))}
        {at !== undefined && <path class="now" d={`M${x(at)} 2V${HEIGHT - 2}`} />}
        {series.length === 1 && (isJoined ?? series[0].values.every(isKnown)) && (
          <path class="area" d={`${path(series[0].values)}L${x(last)} ${y(lowest)}H${x(first)}z`} />
        )}
        {series.map(({ values }, index) => (
          <path key={index} class={`line line-${index}`} d={path(values)} />
        ))}
        {marks.map((move) => (
          <circle key={move} cx={x(move)} cy={y(series[0].values[move] ?? 0)} r="4.5" />
        ))}
      </svg>
      {series.length > 1 && (
        <p class="legend" aria-hidden="true">
          {series.map(({ name }, index) => (
            <span key={index}>
              <svg viewBox="0 0 24 4">
                <path class={`line line-${index}`} d="M0 2H24" />
              </svg>
              {name}
            </span>
          ))}
        </p>
      )}
    </div>
  );
}
