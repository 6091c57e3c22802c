import { findList } from 'gridwise/internal';
import { listKey, type Ruleset } from 'gridwise/words';
import { useState } from 'preact/hooks';
import { loadCoach, type Coach } from '../services/coach.js';
import type { ListFile } from '../services/words.worker.js';
import { notify } from '../ui/notices.js';
import { useTask, type Task } from '../ui/task.js';
import { chooseList, listNames, readList, writeList } from './list-files.js';
import { settings } from './settings.js';

export interface CoachTask extends Task<Coach> {
  /** How far the loading has come, from 0 to 1. */
  readonly share: number;
}

export async function installedNames(language: string): Promise<string[]> {
  return (await listNames()).flatMap((list) => (list.language === language ? list.name : []));
}

/** However its name is written. */
export async function installedList(
  language: string,
  name: string | undefined,
): Promise<ListFile | undefined> {
  const own = (await installedNames(language)).find(
    (each) => name !== undefined && listKey(each) === listKey(name),
  );
  return own === undefined ? undefined : readList(language, own);
}

/** It takes the place of any list of the same name, as the chosen one too. */
export async function installList(language: string, list: ListFile): Promise<void> {
  const old = await installedList(language, list.name);
  if (!(await writeList(language, list.name, list)))
    notify('This browser’s storage is full or blocked, so your word list will not be remembered.');
  else if (old && old.name !== list.name) await writeList(language, old.name, undefined);
}

export async function removeList(language: string, name: string): Promise<void> {
  if (listKey(settings.read().lists?.[language] ?? '') === listKey(name))
    chooseList(language, undefined);
  await writeList(language, name, undefined);
}

/** With the list of that name if it is installed, and else with the usual one. */
export async function coachFor(
  { ruleset, named }: { ruleset: Ruleset; named?: string },
  signal: AbortSignal,
  onShare?: (share: number) => void,
): Promise<Coach> {
  const { language } = ruleset;
  const own = await findList(ruleset, named, {
    named: (name) => installedList(language, name),
    usual: () => installedList(language, settings.read().lists?.[language]),
  });
  return loadCoach({ ruleset, own }, signal, onShare);
}

/** Without a ruleset it loads nothing. */
export function useCoach(ruleset: Ruleset | undefined, named?: string): CoachTask {
  const [share, setShare] = useState(0);
  const task = useTask(
    (signal) => ruleset && coachFor({ ruleset, named }, signal, setShare),
    [ruleset, named],
  );
  return { ...task, share };
}
