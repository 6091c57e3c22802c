import { createEndpoint, proxy, transfer, wrap, type Remote } from 'comlink';
import { bundledListFor, type Ruleset } from 'gridwise/words';
import { useState } from 'preact/hooks';
import { keepWordsOffline } from '../app/offline.js';
import { attempt, failureOf, useTask, type Task } from '../app/tasks.js';
import { chosenList, installedList } from './own-lists.js';
import type { ListFile, ListInfo, WordsApi } from './words.worker.js';

type Question<Value> = (api: Remote<WordsApi>) => Promise<Value>;

/** A worker that has one ruleset and word list loaded. */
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

/** Each has its own copy of the list and of the tables, which a phone must have room for. */
const MOST_HELPERS = 4;

interface Staff {
  readonly rules: string;
  readonly own: ListFile | undefined;
  readonly workers: readonly Worker[];
  readonly coach: Coach;
}

/** The last one stays loaded, so that moving between screens costs nothing. */
let kept: Staff | undefined;

type Start = (
  onShare?: (share: number) => void,
) => Promise<{ api: Remote<WordsApi>; list: ListInfo }>;

/** The helpers are started by the first search, since most games need none. */
function searcherOf(lead: Remote<WordsApi>, start: Start): Coach['search'] {
  let hiring: Promise<void> | undefined;
  let lastId = 0;
  async function hire(): Promise<void> {
    // One core is left to the page, which would otherwise wait for one to draw.
    const length = Math.max(1, Math.min(MOST_HELPERS, navigator.hardwareConcurrency - 1));
    const ports = await Promise.all(
      Array.from({ length }, async () => (await start()).api[createEndpoint]()),
    );
    await lead.hire(transfer(ports, ports));
  }
  return async (signal, begin) => {
    await (hiring ??= hire().catch((error: unknown) => {
      hiring = undefined;
      throw error;
    }));
    signal.throwIfAborted();
    const id = ++lastId;
    const stop = (): void => void lead.stop(id);
    signal.addEventListener('abort', stop);
    return begin(lead, id).finally(() => signal.removeEventListener('abort', stop));
  };
}

function askerOf(api: Remote<WordsApi>): Coach['ask'] {
  let last: Promise<unknown> = Promise.resolve();
  return (question, signal) => {
    const answer = last.then(() => {
      signal?.throwIfAborted();
      return question(api);
    });
    last = answer.catch(() => undefined);
    return answer;
  };
}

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
  const workers: Worker[] = [];
  const start: Start = async (onLoad = () => undefined) => {
    const worker = new Worker(new URL('./words.worker.ts', import.meta.url), { type: 'module' });
    workers.push(worker);
    const api = wrap<WordsApi>(worker);
    const list = await Promise.race([api.load(ruleset, own, proxy(onLoad)), failureOf(worker)]);
    return { api, list };
  };
  const stop = (): void => workers.forEach((worker) => worker.terminate());
  signal.addEventListener('abort', stop);
  try {
    const { api, list } = await start(onShare);
    const coach = { ask: askerOf(api), search: searcherOf(api, start), list };
    kept?.workers.forEach((worker) => worker.terminate());
    kept = { rules, own, workers, coach };
    keepWordsOffline(bundled?.file);
    return coach;
  } catch (error) {
    stop();
    throw error;
  } finally {
    signal.removeEventListener('abort', stop);
  }
}

/** The list that is named, if it is at hand, and else the one that was chosen for the language. */
async function listFor(ruleset: Ruleset, named?: string): Promise<ListFile | undefined> {
  if (named === undefined) return chosenList(ruleset.language);
  if (named === attempt(() => bundledListFor(ruleset)).value?.name) return undefined;
  return (await installedList(ruleset.language, named)) ?? chosenList(ruleset.language);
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
