import { tellListNote } from 'gridwise/internal';
import {
  bundledListFor,
  describeList,
  listKey,
  type Ruleset,
  type WordPosition,
} from 'gridwise/words';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { bytesOf } from '../app/share.js';
import { attempt, messageOf, sentence, useTask } from '../app/tasks.js';
import { FileButton } from '../ui/fields.js';
import { TaskState } from '../ui/messages.js';
import { loadCoach, type CoachTask } from './coach.js';
import {
  chooseList,
  chosenList,
  installedList,
  installedLists,
  installList,
  removeList,
} from './own-lists.js';
import type { ListFile } from './words.worker.js';

const LARGEST_LIST_MEGABYTES = 100;

interface Props {
  ruleset: Ruleset;
  coach: CoachTask;
  /** The list that the record or the position names. */
  named?: string;
  /** Given where a list is chosen for one game alone, and not for the whole language. */
  onUse?: (name: string) => void;
}

/** A list to try, and whether it is to be used for everything or only where it is named. */
interface Offer {
  readonly name: string;
  readonly read: () => Promise<Omit<ListFile, 'name'>>;
  readonly isChosen: boolean;
}

function offerOf(file: File, named?: string): Offer {
  const read = async (): Promise<{ bytes: Uint8Array }> => ({
    bytes: await bytesOf(file, LARGEST_LIST_MEGABYTES),
  });
  return { name: named ?? file.name, read, isChosen: named === undefined };
}

/** Says which word list is in use, and takes another. A list is installed only once it has loaded. */
export function ListPicker({ ruleset, coach, named, onUse }: Props): VNode {
  const { language } = ruleset;
  const list = coach.value?.list;
  const [offer, setOffer] = useState<Offer>();
  const { value: [chosen, installed] = [undefined, []] } = useTask(
    () => Promise.all([chosenList(language), installedLists(language)]),
    [ruleset, coach.value, coach.error],
  );
  async function adopt({ name, read, isChosen }: Offer, signal: AbortSignal): Promise<void> {
    try {
      const file = { ...(await read()), name };
      await loadCoach(ruleset, file, signal, () => undefined);
      signal.throwIfAborted();
      // One that was chosen before lists had names would otherwise be lost.
      if (chosen) await installList(language, chosen);
      await installList(language, file);
      if (onUse) onUse(name);
      else if (isChosen) await chooseList(language, file);
      setOffer(undefined);
      coach.retry();
    } catch (error) {
      throw new Error(`“${name}”: ${messageOf(error)}`, { cause: error });
    }
  }
  // A list that is still loading when the rules change is for the new rules.
  const adoption = useTask((signal) => offer && adopt(offer, signal), [offer, ruleset]);
  const bundled = attempt(() => bundledListFor(ruleset)).value;
  const isInUse = (name?: string): boolean =>
    name !== undefined && listKey(name) === listKey(list?.name ?? '');
  const skipNames = (name: string): void =>
    setOffer({
      name,
      read: async () => ({
        bytes: new Uint8Array(),
        ...(await installedList(language, name)),
        skipNames: true,
      }),
      isChosen: isInUse(chosen?.name),
    });
  const setAside = async (): Promise<void> => {
    if (chosen) await installList(language, chosen);
    await chooseList(language, undefined);
    coach.retry();
  };
  const use = (file: ListFile): void =>
    onUse ? onUse(file.name) : void chooseList(language, file).then(coach.retry);
  const isFixed = !onUse && isInUse(named);
  const others = [...installed, ...(onUse && chosen ? [chosen] : [])].filter(
    ({ name }, index, all) =>
      !isInUse(name) && all.findIndex((each) => each.name === name) === index,
  );
  return (
    <>
      {list && <p class="aside">Words: {describeList(list)}.</p>}
      {list?.notes.map((note) => (
        <p key={note.code} class="aside">
          {sentence(tellListNote(note))}
        </p>
      ))}
      <div role="status">
        <TaskState task={adoption} label="Reading the list" />
      </div>
      <div class="actions">
        {named &&
          !isInUse(named) &&
          named !== bundled?.name &&
          !others.some(({ name }) => listKey(name) === listKey(named)) && (
            <FileButton
              label={`Install ${named}`}
              onFile={(file) => setOffer(offerOf(file, named))}
            />
          )}
        {!isFixed && (
          <FileButton label="Load a word list" onFile={(file) => setOffer(offerOf(file))} />
        )}
        {list?.notes.some(({ code }) => code === 'names') && (
          <button onClick={() => skipNames(list.name)}>Leave the names out</button>
        )}
        {!isFixed &&
          others.map((file) => (
            <button key={file.name} onClick={() => use(file)}>
              Use {file.name}
            </button>
          ))}
        {onUse && bundled && list?.isOwn && (
          <button onClick={() => onUse(bundled.name)}>Use the bundled list</button>
        )}
        {chosen && !isFixed && !onUse && (bundled ?? !list) && (
          <button onClick={() => void setAside()}>
            {bundled ? 'Use the bundled list' : 'Set this list aside'}
          </button>
        )}
        {list?.isOwn && (
          <button onClick={() => void removeList(language, list.name).then(coach.retry)}>
            Remove this list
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

/** The words on the board that the list lacks. */
export function Unlisted({ coach, view }: { coach: CoachTask; view?: WordPosition }): VNode {
  const { value = [] } = useTask(
    (signal) => view && coach.value?.ask((api) => api.unlisted(view), signal),
    [coach.value, JSON.stringify(view?.board)],
  );
  return (
    <p class="warning" role="status">
      {value.length > 0
        ? `On the board, but not in the word list: ${value.join(', ')}.`
        : undefined}
    </p>
  );
}
