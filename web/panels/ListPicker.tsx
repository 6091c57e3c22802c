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
import { loadCoach } from '../services/coach.js';
import type { ListFile } from '../services/words.worker.js';
import { chooseList } from '../store/list-files.js';
import {
  installedList,
  installedNames,
  installList,
  removeList,
  type CoachTask,
} from '../store/lists.js';
import { settings } from '../store/settings.js';
import { Confirmed, Dialog } from '../ui/Dialog.js';
import { FileButton } from '../ui/fields.js';
import { bytesOf } from '../ui/files.js';
import { TaskState } from '../ui/messages.js';
import { useTask } from '../ui/task.js';
import { attempt, messageOf, sentence } from '../ui/text.js';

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
  /** Whether it may take the place of an installed list of the same name. */
  readonly replaces?: boolean;
}

export const listBytes = (file: File): Promise<Uint8Array> => bytesOf(file, 100);

function offerOf(file: File, named?: string): Offer {
  return {
    name: named ?? file.name,
    read: async () => ({ bytes: await listBytes(file) }),
    isChosen: named === undefined,
  };
}

/** Says which word list is in use, and takes another. A list is installed only once it has loaded. */
export function ListPicker({ ruleset, coach, named, onUse }: Props): VNode {
  const { language } = ruleset;
  const list = coach.value?.list;
  const [offer, setOffer] = useState<Offer>();
  const { lists, listsChanged } = settings.use();
  const chosen = lists?.[language];
  const { value: installed = [] } = useTask(
    () => installedNames(language),
    [language, listsChanged],
  );
  const isNamed = (name: string | undefined, other: string | undefined): boolean =>
    name !== undefined && other !== undefined && listKey(name) === listKey(other);
  const isInUse = (name?: string): boolean => isNamed(name, list?.name);
  const rival = offer?.replaces ? undefined : installed.find((name) => isNamed(name, offer?.name));

  function use(name: string | undefined): void {
    if (onUse && name !== undefined) onUse(name);
    else chooseList(language, name);
    coach.retry();
  }
  async function adopt({ name, read, isChosen }: Offer, signal: AbortSignal): Promise<void> {
    try {
      const file = { ...(await read()), name };
      await loadCoach({ ruleset, own: file }, signal);
      signal.throwIfAborted();
      setOffer(undefined);
      await installList(language, file);
      if (onUse ?? isChosen) use(name);
      else coach.retry();
    } catch (error) {
      throw new Error(`“${name}”: ${messageOf(error)}`, { cause: error });
    }
  }
  // A list that is still loading when the rules change is for the new rules.
  const adoption = useTask(
    (signal) => (offer && !rival ? adopt(offer, signal) : undefined),
    [offer, ruleset],
  );
  const bundled = attempt(() => bundledListFor(ruleset)).value;
  const skipNames = (name: string): void =>
    setOffer({
      name,
      read: async () => ({
        bytes: new Uint8Array(),
        ...(await installedList(language, name)),
        skipNames: true,
      }),
      isChosen: isInUse(chosen),
      replaces: true,
    });
  const isFixed = !onUse && isInUse(named);
  const others = installed.filter((name) => !isInUse(name));
  const isMissing =
    named !== undefined &&
    named !== bundled?.name &&
    !installed.some((name) => isNamed(name, named));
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
        {isMissing && (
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
          others.map((name) => (
            <button key={name} onClick={() => use(name)}>
              Use {name}
            </button>
          ))}
        {onUse && bundled && list?.isOwn && (
          <button onClick={() => use(bundled.name)}>Use the bundled list</button>
        )}
        {chosen && !isFixed && !onUse && (bundled ?? !list) && (
          <button onClick={() => use(undefined)}>
            {bundled ? 'Use the bundled list' : 'Set this list aside'}
          </button>
        )}
        {list?.isOwn && (
          <Confirmed
            question={`Remove ${list.name} from this browser?`}
            answer="Yes, remove it"
            onConfirm={() => void removeList(language, list.name).then(coach.retry)}
          >
            Remove this list
          </Confirmed>
        )}
      </div>
      {offer && rival && (
        <Dialog title={`Replace ${rival}?`} onClose={() => setOffer(undefined)}>
          <p>A list of this name is installed already. To keep both, rename the file.</p>
          <button class="primary" onClick={() => setOffer({ ...offer, replaces: true })}>
            Yes, replace it
          </button>
        </Dialog>
      )}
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
