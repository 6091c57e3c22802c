import type { Verdict } from 'gridwise';
import type { ReviewedSmallTurn } from 'gridwise/coach';
import { isCostly, listed } from 'gridwise/internal';
import type { VNode } from 'preact';
import { GradeBadge } from '../boards/Grade.js';
import type { SmallMatch } from '../boards/SmallBoard.js';
import { search } from '../services/searcher.js';
import { Chart } from '../ui/Chart.js';
import { TaskState } from '../ui/messages.js';
import { useTask, type Task } from '../ui/task.js';
import { classes } from '../ui/text.js';

const WORTH = { win: 1, draw: 0, loss: -1, unknown: null };

function forX(seat: number, verdict: Verdict | undefined): number | null {
  const worth = WORTH[verdict?.value ?? 'unknown'];
  return worth === null || seat === 0 ? worth : -worth;
}

function Turning({
  turns,
  at,
  names,
  onStep,
}: { turns: readonly ReviewedSmallTurn[]; at: number } & Pick<Props, 'names' | 'onStep'>): VNode {
  const values = [
    forX(turns[0].seat, turns[0].ratings?.best),
    ...turns.map(({ seat, ratings }) => forX(seat, ratings?.played)),
  ];
  const marks = turns.flatMap(({ grade }, index) => (isCostly(grade) ? index + 1 : []));
  const ungraded = turns.filter(({ grade }) => grade === null).length;
  const summary =
    marks.length > 0
      ? `The result changed at move${marks.length > 1 ? 's' : ''} ${listed(marks)}.`
      : `No ${ungraded > 0 ? 'graded ' : ''}move changed the result.`;
  const ticks = [
    [-1, names[1]],
    [0, 'draw'],
    [1, names[0]],
  ] as const;
  return (
    <>
      <Chart
        label={`Who wins with best play, move by move. ${summary}`}
        series={[{ values }]}
        ticks={ticks}
        marks={marks}
        at={at}
        onPick={onStep}
      />
      <p>
        {summary} {ungraded > 0 && `The board was too big to grade ${ungraded} of the moves.`}
      </p>
    </>
  );
}

/** The grades of the whole line that the match is on. */
export function useReview(
  { game, history, undone }: SmallMatch,
  isOn: boolean,
): Task<ReviewedSmallTurn[]> {
  const line = [...history, ...undone];
  return useTask(
    (signal) =>
      isOn && line.length > 0 ? search(signal, (api) => api.review(game.id, line)) : undefined,
    [isOn, line.map(({ text }) => text).join()],
  );
}

interface Props {
  match: SmallMatch;
  names: readonly string[];
  /** Absent while it is not to be reviewed. */
  review?: Task<ReviewedSmallTurn[]>;
  /** How many of the moves stand. Those after them were undone. All by default. */
  played?: number;
  /** Goes to the position after that many moves. */
  onStep: (to: number) => void;
  /** Where the mistakes can be tried again. */
  storyLink?: string;
}

/** The moves of a line, with their grades and a chart once it is reviewed. */
export function Moves(props: Props): VNode | null {
  const { match, names, review, played = Infinity, onStep, storyLink } = props;
  const { history, undone } = match;
  const line = [...history, ...undone];
  const turns = review?.value;
  if (line.length === 0) return null;
  return (
    <section class="card" aria-labelledby="moves">
      <h2 id="moves">{review ? 'Review' : 'Moves'}</h2>
      {review && <TaskState task={review} label="Grading" />}
      {turns && <Turning turns={turns} at={history.length} names={names} onStep={onStep} />}
      {storyLink && turns?.some(({ grade }) => isCostly(grade)) && (
        <a class="button" href={storyLink}>
          Learn from the mistakes
        </a>
      )}
      <ol class="rows">
        {line.map(({ seat, text }, index) => {
          const turn = turns?.[index];
          return (
            <li key={index}>
              <button
                class={classes({ undone: index >= played })}
                aria-current={index + 1 === history.length ? 'step' : undefined}
                onClick={() => onStep(index + 1)}
              >
                <span class="number">{index + 1}</span>
                <strong>{text}</strong>
                <span class="aside">{index < played ? names[seat] : 'undone'}</span>
                <GradeBadge grade={turn?.grade} />
                {turn?.grade && turn.reason && <span class="reason">{turn.reason}</span>}
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
