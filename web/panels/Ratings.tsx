import type { SmallMove, SolvedMove } from 'gridwise';
import type { VNode } from 'preact';
import { verdictText, type SmallMatch } from '../boards/SmallBoard.js';
import { search } from '../services/searcher.js';
import { Action, Switch } from '../ui/fields.js';
import { TaskState } from '../ui/messages.js';
import { useTask, type Task } from '../ui/task.js';
import { DISTANCES } from './small-wording.js';

type Rated = readonly SolvedMove<SmallMove>[];

export function useRatings({ game, position }: SmallMatch, isOn: boolean): Task<Rated> {
  return useTask(
    (signal) => (isOn ? search(signal, (api) => api.rank(game.id, position)) : undefined),
    [game, position, isOn],
  );
}

interface Props {
  match: SmallMatch;
  task: Task<Rated>;
  isOn: boolean;
  onSwitch: (isOn: boolean) => void;
  onMove?: (move: SmallMove) => unknown;
}

/** The switch for analysis, and every legal move under its verdict. */
export function Ratings({ match: { game, position }, task, isOn, onSwitch, onMove }: Props): VNode {
  const ratings = task.value ?? [];
  const textOf = ({ move }: Rated[number]): string => game.notation.formatMove(move, position);
  const groups = new Map<string, Rated>();
  for (const rated of ratings)
    groups.set(verdictText(rated), [...(groups.get(verdictText(rated)) ?? []), rated]);
  return (
    <section class="card" aria-label="Analysis">
      <Switch label="Label every move" isOn={isOn} onChange={onSwitch} />
      <TaskState task={task} label="Solving" />

      {ratings.some(({ exact }) => !exact) && (
        <p>
          This board is too big to solve in full here. The best move found is{' '}
          <strong>{textOf(ratings[0])}</strong>.
        </p>
      )}
      {[...groups].map(([verdict, group]) => (
        <div key={verdict} class="verdicts" role="group" aria-label={verdict}>
          <span class={`badge ${group[0].value}`}>{verdict}</span>
          <div>
            {group.map((rated) => (
              <Action
                key={textOf(rated)}
                class="chip"
                onClick={onMove && (() => onMove(rated.move))}
              >
                {textOf(rated)}
              </Action>
            ))}
          </div>
        </div>
      ))}
      {ratings.some(({ plies }) => plies !== null) && <p class="aside">{DISTANCES}</p>}
    </section>
  );
}
