import { counted, describeAnalysis } from 'gridwise/internal';
import type { Knowledge, WordPosition } from 'gridwise/words';
import type { VNode } from 'preact';
import { CoachState } from '../../panels/ListPicker.js';
import type { CoachTask } from '../../store/lists.js';
import { VOCABULARIES } from '../../store/settings.js';
import { Action, Select, TextField } from '../../ui/fields.js';
import { TaskState } from '../../ui/messages.js';
import { sentence } from '../../ui/text.js';
import { PAGE, type Listing, type LiveAnalysis } from './analysis.js';
import { Candidates, type Choosing } from './Candidates.js';

interface Props extends Choosing {
  coach: CoachTask;
  /** Absent while the position has a fault. */
  view: WordPosition | undefined;
  listing: Listing;
  played?: { readonly text: string; readonly isTried: boolean };
}

function Thinking({ view, analysis }: { view: WordPosition; analysis: LiveAnalysis }): VNode {
  const { report, isRunning, error, cancel, deepen } = analysis;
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
    </>
  );
}

/** The best moves of a position as the engine finds them, or all of them to sort and filter. */
export function Plays({ coach, view, listing, ...rest }: Props): VNode {
  const { ratings, lack, query, change, analysis, found } = listing;
  const matches = found?.value?.matches;
  const [noun, order] = query.by === 'score' ? ['play', 'score'] : ['move', 'equity'];
  return (
    <section class="card" aria-label="Plays">
      <div class="fields">
        <Select
          label="Rank by"
          value={query.by}
          options={['win', 'score', 'equity']}
          onChange={(by) => change({ by })}
        />
        <Select
          label="Words"
          value={query.knows}
          options={VOCABULARIES}
          onChange={(knows) => change({ knows: knows as Knowledge })}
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
      {found?.error && <TaskState task={found} label="Searching" />}
      <p class="aside" role="status">
        {lack ?? (matches === undefined ? undefined : `${counted(matches, noun)}, by ${order}.`)}
      </p>
      {view && analysis && !lack && <Thinking view={view} analysis={analysis} />}
      {view && ratings.length > 0 && (
        <Candidates ratings={ratings} unknown={view.hidden[view.turn]} {...rest} />
      )}
      {(matches ?? 0) > ratings.length && (
        <button class="quiet" onClick={() => change({ top: query.top + 4 * PAGE })}>
          Show more
        </button>
      )}
    </section>
  );
}
