import type { Remote } from 'comlink';
import { findList } from 'gridwise/internal';
import { bundledListFor, type Ruleset } from 'gridwise/words';
import pLimit from 'p-limit';
import { useState } from 'preact/hooks';
import { keepWordsOffline } from '../app/offline.js';
import { useTask, type Task } from '../app/tasks.js';
import { chosenList, installedList } from './own-lists.js';
import { Staff } from './staff.js';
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
}

export interface CoachTask extends Task<Coach> {
  /** How far the loading has come, from 0 to 1. */
  readonly share: number;
}

/** The last one stays loaded, so that moving between screens costs nothing. */
let kept:
  { rules: string; own: ListFile | undefined; coach: Coach; dismiss: () => void } | undefined;

export async function loadCoach(
  ruleset: Ruleset,
  own: ListFile | undefined,
  signal: AbortSignal,
  onShare: (share: number) => void,
): Promise<Coach> {
  const rules = JSON.stringify(ruleset);
  if (kept?.rules === rules && kept.own === own) return kept.coach;
  const bundled = own ? undefined : bundledListFor(ruleset);
  signal.throwIfAborted();
  let staff = new Staff(ruleset, own, onShare);
  const dismiss = (): void => staff.dismiss();
  signal.addEventListener('abort', dismiss);
  const list = await staff.list.finally(() => signal.removeEventListener('abort', dismiss));
  kept?.dismiss();

  async function ready(): Promise<Staff> {
    if (staff.fault && kept?.coach === coach) staff = new Staff(ruleset, own);
    const current = staff;
    await current.list;
    return current;
  }
  const inTurn = pLimit(1);
  let lastId = 0;
  const coach: Coach = {
    list,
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

function listFor(ruleset: Ruleset, name?: string): Promise<ListFile | undefined> {
  const { language } = ruleset;
  return findList(ruleset, name, {
    named: (named) => installedList(language, named),
    usual: () => chosenList(language),
  });
}

export function useCoach(ruleset: Ruleset, named?: string): CoachTask {
  const [share, setShare] = useState(0);
  return {
    ...useTask(
      async (signal) => loadCoach(ruleset, await listFor(ruleset, named), signal, setShare),
      [ruleset, named],
    ),
    share,
  };
}
