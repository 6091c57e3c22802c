// How the work on the player's games stands. It goes on from one screen to the next.
import { Source, useSource } from '../../ui/signal.js';

interface Work {
  /** Set while files are read. */
  readonly reading?: { readonly done: number; readonly total: number };
  /** By a game's id, why it could not be reviewed. The next visit tries again. */
  readonly faults: ReadonlyMap<string, string>;
}

const news = new Source();
let work: Work = { faults: new Map() };

export const readWork = (): Work => work;

export const useWork = (): Work => useSource(news, readWork);

export function changeWork(changes: Partial<Work>): void {
  work = { ...work, ...changes };
  news.tell();
}
