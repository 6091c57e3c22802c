import type { Remote } from 'comlink';
import type { Violation } from 'gridwise';
import { bundledListFor, type Ruleset, type WordMove, type WordPosition } from 'gridwise/words';
import pLimit from 'p-limit';
import { attempt, capitalized } from '../ui/text.js';
import { keepWordsOffline } from './offline.js';
import { Staff, type Equipment } from './staff.js';
import type { ListFile, ListInfo, WordsApi } from './words.worker.js';

type Question<Value> = (api: Remote<WordsApi>) => Promise<Value>;

/** Workers that have one ruleset and word list loaded. If one dies, the calls in hand fail, and the next starts them again. */
export interface Coach {
  /**
   * Questions take turns, and one whose signal has aborted by its turn is never put. Each is short,
   * so the worker and its word list can live on.
   */
  readonly ask: <Value>(question: Question<Value>, signal?: AbortSignal) => Promise<Value>;
  /** A search runs on other workers, so questions are answered meanwhile. The signal stops it. */
  readonly search: <Value>(
    signal: AbortSignal,
    begin: (api: Remote<WordsApi>, id: number) => Promise<Value>,
  ) => Promise<Value>;
  readonly list: ListInfo;
  readonly ruleset: Ruleset;
}

/** The last one stays loaded, so that moving between screens costs nothing. */
let kept:
  { rules: string; own: ListFile | undefined; coach: Coach; dismiss: () => void } | undefined;

export async function loadCoach(
  equipment: Equipment,
  signal: AbortSignal,
  onShare?: (share: number) => void,
): Promise<Coach> {
  const { ruleset, own } = equipment;
  const rules = JSON.stringify(ruleset);
  if (kept?.rules === rules && kept.own === own) return kept.coach;
  const bundled = attempt(() => bundledListFor(ruleset)).value;
  if (!own && !bundled)
    throw new Error(
      `the ${capitalized(ruleset.name)} rules need a word list of your own, because none comes with Gridwise for their language. Load a text file with a word on each line`,
    );
  signal.throwIfAborted();
  let staff = new Staff(equipment, onShare);
  const dismiss = (): void => staff.dismiss();
  signal.addEventListener('abort', dismiss);
  const list = await staff.list.finally(() => signal.removeEventListener('abort', dismiss));
  kept?.dismiss();

  async function ready(): Promise<Staff> {
    if (staff.fault && kept?.coach === coach) staff = new Staff(equipment);
    const current = staff;
    await current.list;
    return current;
  }
  const inTurn = pLimit(1);
  let lastId = 0;
  const coach: Coach = {
    list,
    ruleset,
    ask: (question, asking) =>
      inTurn(async () => {
        const current = await ready();
        asking?.throwIfAborted();
        return current.watch(question(current.lead));
      }),
    async search(searching, begin) {
      const current = await ready();
      await current.hireHelpers();
      searching.throwIfAborted();
      const id = ++lastId;
      const stop = (): void => void current.lead.stop(id);
      searching.addEventListener('abort', stop);
      return current
        .watch(begin(current.lead, id))
        .finally(() => searching.removeEventListener('abort', stop));
    },
  };
  kept = { rules, own, coach, dismiss };
  keepWordsOffline(bundled?.file);
  return coach;
}

/** For a board, which knows no worker. */
export function checkerOf(
  coach: Coach | undefined,
):
  | ((view: WordPosition, play: WordMove, signal?: AbortSignal) => Promise<Violation | undefined>)
  | undefined {
  return coach && ((view, play, signal) => coach.ask((api) => api.check(view, play), signal));
}
