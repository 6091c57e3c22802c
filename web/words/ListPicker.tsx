import type { Ruleset } from 'gridwise/words';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { bytesOf } from '../app/share.js';
import { messageOf, sentence, useTask } from '../app/tasks.js';
import { FileButton } from '../ui/fields.js';
import { TaskState } from '../ui/messages.js';
import { describeList, loadCoach, type CoachTask } from './coach.js';
import { ownList, setOwnList } from './own-list.js';

const LARGEST_LIST_MEGABYTES = 100;

/** Says which word list is in use, and takes another. A list is remembered only once it has loaded. */
export function ListPicker({ ruleset, coach }: { ruleset: Ruleset; coach: CoachTask }): VNode {
  const [file, setFile] = useState<File>();
  const own = useTask(() => ownList(ruleset.language), [ruleset, coach.value, coach.error]);
  async function adopt(chosen: File, signal: AbortSignal): Promise<void> {
    try {
      const list = { name: chosen.name, bytes: await bytesOf(chosen, LARGEST_LIST_MEGABYTES) };
      await loadCoach(ruleset, list, signal, () => undefined);
      await setOwnList(ruleset.language, list);
      coach.retry();
    } catch (error) {
      throw new Error(`“${chosen.name}”: ${messageOf(error)}`, { cause: error });
    }
  }
  const adoption = useTask((signal) => file && adopt(file, signal), [file]);
  return (
    <>
      {coach.value && <p class="aside">Words: {describeList(coach.value.list)}.</p>}
      {coach.value?.list.notes.map((note) => (
        <p key={note} class="aside">
          {sentence(note)}
        </p>
      ))}
      <div role="status">
        <TaskState task={adoption} label="Reading the list" />
      </div>
      <div class="actions">
        <FileButton label="Load a word list" onFile={setFile} />
        {own.value && (
          <button onClick={() => void setOwnList(ruleset.language, undefined).then(coach.retry)}>
            {ruleset.language === 'en' ? 'Use the built-in list' : 'Forget this list'}
          </button>
        )}
      </div>
    </>
  );
}

/** How far the word list has loaded, or why it has not. */
export function CoachState({ coach }: { coach: CoachTask }): VNode {
  return (
    <div role="status">
      <TaskState task={coach} label="Loading the word list" />
      {coach.isRunning && <progress aria-label="Loading the word list" value={coach.share} />}
    </div>
  );
}
