import pMap from 'p-map';
import type { Analysis } from '../../../../core/engine.js';
import { answerOf } from '../../../../core/waiting.js';
import { TABLES_AT_ONCE, type LookAhead, type Report, type Task } from '../look-ahead.js';
import type { WordRating } from '../rating.js';
import type { Roster } from './Roster.js';

/** As `analyzeHere`, with the tasks on other threads. */
export async function* analyzeOn(
  roster: Pick<Roster<{ task: Task }>, 'size' | 'run'>,
  lookAhead: LookAhead,
): AsyncGenerator<Analysis<WordRating>> {
  const rounds = lookAhead.rounds();
  // A simulation's tasks are so short that a helper should have the next in hand.
  const concurrency =
    lookAhead.method === 'simulation' ? 2 * roster.size : Math.min(roster.size, TABLES_AT_ONCE);
  let isLeft = false;
  const stop = {
    get aborted(): boolean {
      return isLeft || lookAhead.aborted;
    },
  };
  const nextReport = {
    get aborted(): boolean {
      return lookAhead.isDue;
    },
  };
  // The threads may have to start. Equity has an answer meanwhile.
  if (lookAhead.method === 'simulation') yield lookAhead.report();
  try {
    for (let round = rounds.next(); !round.done;) {
      const running = pMap(round.value ?? [], (task) => roster.run<Report>({ task }, stop), {
        concurrency,
      });
      let reports;
      while (!(reports = await answerOf(running, { signal: nextReport }))) yield lookAhead.report();
      if (!reports.every((report) => report !== undefined)) break;
      round = rounds.next(reports);
      if (!round.done && lookAhead.isDue) yield lookAhead.report();
    }
  } finally {
    isLeft = true;
  }
  yield lookAhead.report();
}
