import pMap from 'p-map';
import type { Analysis } from '../../../../core/engine.js';
import { answerOf } from '../../../../core/waiting.js';
import { TABLES_AT_ONCE, type LookAhead, type Report, type Task } from '../look-ahead.js';
import type { WordRating } from '../rating.js';
import type { WordLimits } from '../WordPolicy.js';
import type { Roster } from './Roster.js';

/** As `analyzeHere`, with the tasks on other threads. */
export async function* analyzeOn(
  roster: Pick<Roster<{ task: Task; limits: WordLimits }>, 'size' | 'run'>,
  lookAhead: LookAhead,
  limits: WordLimits,
): AsyncGenerator<Analysis<WordRating>> {
  const rounds = lookAhead.rounds();
  // A simulation's tasks are so short that a helper should have the next in hand.
  const concurrencyFor = (tasks: readonly Task[]): number =>
    tasks.at(0)?.kind === 'draws' ? Math.min(roster.size, TABLES_AT_ONCE) : 2 * roster.size;
  let isLeft = false;
  const stop = {
    get aborted(): boolean {
      return isLeft || lookAhead.aborted;
    },
  };
  // The threads may have to start. Equity has an answer meanwhile.
  if (lookAhead.simulates) yield lookAhead.report();
  try {
    for (let round = rounds.next(); !round.done;) {
      const tasks = round.value ?? [];
      const running = pMap(tasks, (task) => roster.run<Report>({ task, limits }, stop), {
        concurrency: concurrencyFor(tasks),
      });
      let reports;
      while (!(reports = await answerOf(running, { signal: lookAhead.nextReport })))
        yield lookAhead.report();
      if (!reports.every((report) => report !== undefined)) break;
      round = rounds.next(reports);
      if (!round.done && lookAhead.isDue) yield lookAhead.report();
    }
  } finally {
    isLeft = true;
  }
  yield lookAhead.report();
}
