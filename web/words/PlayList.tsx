import type { WordPosition, WordRating } from 'gridwise/words';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useTask } from '../app/tasks.js';
import { Select, TextField } from '../ui/fields.js';
import { showBoard } from '../ui/focus.js';
import { TaskState } from '../ui/messages.js';
import { squareNamed } from '../ui/squares.js';
import type { CoachTask } from './coach.js';
import { CoachState } from './ListPicker.js';

const PAGE = 25;

interface Props {
  coach: CoachTask;
  view: WordPosition | undefined;
  chosen: WordRating | undefined;
  onChoose: (rating: WordRating | undefined) => void;
}

/** The plays for a position, to sort, filter and choose from. */
export function PlayList({ coach, view, chosen, onChoose }: Props): VNode {
  const [query, setQuery] = useState({ by: 'score', word: '', square: '', top: PAGE });
  const hasRack = view !== undefined && view.racks[0].length > 0;
  const covered = query.square
    .trim()
    .toLowerCase()
    .replace(/^(\d+)(\D)$/, '$2$1');
  const isSquare = !covered || !view || squareNamed(view.board, covered) !== undefined;
  const task = useTask(
    (signal) =>
      hasRack && isSquare
        ? coach.value?.ask((api) => api.find(view, { ...query, square: covered }), signal)
        : undefined,
    [coach.value, view, query],
  );
  const { matches = 0, moves = [], unlisted = [] } = task.value ?? {};
  const change = (changes: Partial<typeof query>): void =>
    setQuery((latest) => ({ ...latest, top: PAGE, ...changes }));
  const count = `${matches.toLocaleString('en-US')} ${query.by === 'score' ? 'play' : 'move'}${matches === 1 ? '' : 's'}`;
  return (
    <section class="card" aria-label="Plays">
      <div class="fields">
        <Select
          label="Rank by"
          value={query.by}
          options={['score', 'equity']}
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
      {task.error && <TaskState task={task} label="Searching" />}
      <p class="aside" role="status">
        {hasRack ? task.value && `${count}.` : 'Enter a rack to see its plays.'}
        {!isSquare && ' Give a square of the board, such as H8.'}
        {unlisted.length > 0 && ` On the board, but not in the word list: ${unlisted.join(', ')}.`}
      </p>
      <ol class="rows scroller">
        {moves.map((rating) => (
          <li key={rating.text}>
            <button
              aria-pressed={rating.text === chosen?.text}
              onClick={(event) => {
                onChoose(rating.text === chosen?.text ? undefined : rating);
                showBoard(event);
              }}
            >
              <strong>{rating.text}</strong>
              <span class="badge">{rating.score} pts</span>
              <span class="reason">
                keeps {rating.leave.join('') || 'nothing'}, equity {rating.equity.toFixed(1)}
              </span>
            </button>
          </li>
        ))}
      </ol>
      {matches > moves.length && (
        <button class="quiet" onClick={() => change({ top: query.top + 4 * PAGE })}>
          Show more
        </button>
      )}
    </section>
  );
}
