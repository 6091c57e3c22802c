import { counted, describeAnalysis } from 'gridwise/internal';
import type { WordMove, WordPosition } from 'gridwise/words';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { sentence, useTask } from '../app/tasks.js';
import { Action, Select, TextField } from '../ui/fields.js';
import { Later } from '../ui/Later.js';
import { TaskState } from '../ui/messages.js';
import { squareNamed } from '../ui/squares.js';
import { useAnalysis } from './analysis.js';
import type { Coach, CoachTask } from './coach.js';
import { CoachState } from './ListPicker.js';
import { Ratings, type Choosing } from './Ratings.js';
import type { PlayQuery } from './words.worker.js';

const PAGE = 25;

interface Props extends Choosing {
  coach: CoachTask;
  /** Absent while the position has a fault. */
  view: WordPosition | undefined;
  /** The move that was played here, which is rated however bad it is. */
  played?: { readonly move: WordMove; readonly text: string; readonly isTried: boolean };
}

type ListProps = Omit<Props, 'coach' | 'view'> & { coach: Coach | undefined; view: WordPosition };

function Candidates({ coach, view, played, ...choosing }: ListProps): VNode {
  const { report, isRunning, error, cancel, deepen } = useAnalysis(coach, view, played?.move);
  const { ratings = [], included } = report ?? {};
  const isListed = ratings.some(({ text }) => text === included?.text);
  const canDeepen = error !== undefined || (report && !report.exact && report.method !== 'equity');
  return (
    <>
      <p class="task">
        <span class="aside">
          {report && describeAnalysis(view, report).join(' ')} {isRunning && 'Thinking…'}{' '}
          {error && sentence(error)}
        </span>
        <Action class="quiet" onClick={isRunning ? cancel : canDeepen && deepen}>
          {isRunning ? 'Stop' : 'Deepen'}
        </Action>
      </p>
      {view.scoresUnknown && (
        <p class="aside warning">
          With no scores, moves go by spread. Give both scores for a chance to win.
        </p>
      )}
      {/* With no report it goes at once, so it is never of another position. */}
      {report && (
        <Later>
          <Ratings
            ratings={included && !isListed ? [...ratings, included] : ratings}
            played={played}
            unknown={view.hidden[view.turn]}
            {...choosing}
          />
        </Later>
      )}
    </>
  );
}

function Matches({
  coach,
  view,
  played,
  query,
  onMore,
  ...choosing
}: ListProps & { query: PlayQuery; onMore: () => void }): VNode {
  const square = query.square
    .trim()
    .toLowerCase()
    .replace(/^(\d+)(\D)$/, '$2$1');
  const isSquare = !square || squareNamed(view.board, square) !== undefined;
  const task = useTask(
    (signal) =>
      isSquare ? coach?.ask((api) => api.find(view, { ...query, square }), signal) : undefined,
    [coach, view, query],
  );
  const { matches = 0, moves = [] } = task.value ?? {};
  const [noun, order] = query.by === 'score' ? ['play', 'score'] : ['move', 'equity'];
  return (
    <>
      {task.error && <TaskState task={task} label="Searching" />}
      <p class="aside" role="status">
        {task.value && `${counted(matches, noun)}, by ${order}.`}
        {!isSquare && 'Give a square of the board, such as H8.'}
      </p>
      <Ratings ratings={moves} played={played} unknown={view.hidden[view.turn]} {...choosing} />
      {matches > moves.length && (
        <button class="quiet" onClick={onMore}>
          Show more
        </button>
      )}
    </>
  );
}

/** The best moves of a position as the engine finds them, or all of them to sort and filter. */
export function Plays({ coach, view, ...rest }: Props): VNode {
  const [query, setQuery] = useState<PlayQuery>({ by: 'win', word: '', square: '', top: PAGE });
  const change = (changes: Partial<PlayQuery>): void =>
    setQuery((latest) => ({ ...latest, top: PAGE, ...changes }));
  function list(): VNode {
    if (!view) return <p class="aside">Correct the position to see its plays.</p>;
    if (view.ending ?? view.lastPlay?.endsGame) return <p class="aside">The game is over.</p>;
    if (view.racks[view.turn].length === 0)
      return <p class="aside">Enter a rack to see its plays.</p>;
    const props = { coach: coach.value, view, ...rest };
    if (query.by === 'win' && !(query.word + query.square).trim()) return <Candidates {...props} />;
    return (
      <Matches {...props} query={query} onMore={() => change({ top: query.top + 4 * PAGE })} />
    );
  }
  return (
    <section class="card" aria-label="Plays">
      <div class="fields">
        <Select
          label="Rank by"
          value={query.by}
          options={['win', 'score', 'equity']}
          onChange={(by) => change({ by })}
        />
        <TextField label="Word has" value={query.word} onInput={(word) => change({ word })} />
        <TextField
          label="Covers square"
          placeholder="H8"
          value={query.square}
          onInput={(square) => change({ square })}
        />
      </div>
      <CoachState coach={coach} />
      {list()}
    </section>
  );
}
