import { proxy, wrap, type Remote } from 'comlink';
import type { Ruleset } from 'gridwise/words';
import { useState } from 'preact/hooks';
import { keepWordsOffline } from '../app/offline.js';
import { failureOf, useTask, type Task } from '../app/tasks.js';
import { ownList } from './own-list.js';
import type { ListFile, ListInfo, WordsApi } from './words.worker.js';

type Question<Value> = (api: Remote<WordsApi>) => Promise<Value>;

/** A worker that has one ruleset and word list loaded. */
export interface Coach {
  /**
   * Questions take turns, and one whose signal has aborted by its turn is never put. Each is short,
   * so the worker and its word list can live on.
   */
  readonly ask: <Value>(question: Question<Value>, signal?: AbortSignal) => Promise<Value>;
  readonly list: ListInfo;
}

export interface CoachTask extends Task<Coach> {
  /** How far the loading has come, from 0 to 1. */
  readonly share: number;
}

/** The last one stays loaded, so that moving between screens costs nothing. */
let kept: { rules: string; own: ListFile | undefined; worker: Worker; coach: Coach } | undefined;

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
  if (!own && ruleset.language !== 'en')
    throw new Error(
      `the ${ruleset.name} rules need a word list of your own, because only English is built in`,
    );
  signal.throwIfAborted();
  const worker = new Worker(new URL('./words.worker.ts', import.meta.url), { type: 'module' });
  const stop = (): void => worker.terminate();
  signal.addEventListener('abort', stop);
  try {
    const api = wrap<WordsApi>(worker);
    const coach = {
      ask: askerOf(api),
      list: await Promise.race([api.load(ruleset, own, proxy(onShare)), failureOf(worker)]),
    };
    kept?.worker.terminate();
    kept = { rules, own, worker, coach };
    keepWordsOffline();
    return coach;
  } catch (error) {
    stop();
    throw error;
  } finally {
    signal.removeEventListener('abort', stop);
  }
}

export function useCoach(ruleset: Ruleset): CoachTask {
  const [share, setShare] = useState(0);
  return {
    ...useTask(
      async (signal) => loadCoach(ruleset, await ownList(ruleset.language), signal, setShare),
      [ruleset],
    ),
    share,
  };
}

export function describeList({ name, size, isOwn }: ListInfo): string {
  const count = `${size.toLocaleString('en-US')} ${size === 1 ? 'word' : 'words'}`;
  return isOwn
    ? `${name} (${count})`
    : `the built-in English list (${count}; no official tournament list)`;
}
