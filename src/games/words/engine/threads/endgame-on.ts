import type { Analysis, AnalysisOptions } from '../../../../core/engine.js';
import { USUAL_MEGABYTES } from '../../../../core/budget.js';
import { answerOf } from '../../../../core/waiting.js';
import type { WordMove } from '../../rules/position.js';
import { NODES_BEFORE_SHARING } from '../endgame/EndgameStudy.js';
import { TABLES_AT_ONCE, type LookAhead } from '../look-ahead.js';
import type { WordRating } from '../rating.js';
import type { Share } from '../study.js';
import type { Slice } from './slices.js';

type Report = Analysis<WordRating>;

/** Begins one helper's analysis, which goes on until the signal. */
type Begin = (
  options: AnalysisOptions<WordMove>,
  share: Share,
  signal: { readonly aborted: boolean },
) => AsyncIterable<Slice>;

/** Every helper proves the favourites, so with more of them than this there is little left to share. */
const MOST_SHARED_TOP = 20;

/** Each has rated the favourites, and its own share of the other moves. The first has rated the included one. */
function merge(reports: readonly (Report | undefined)[], first: Report, top: number): Report {
  const all = reports.flatMap((report) => (report?.method === 'endgame' ? report.ratings : []));
  const surest = all.toSorted((a, b) => Number(b.exact) - Number(a.exact));
  const ratings = surest
    .filter(({ text }, index) => surest.findIndex((each) => each.text === text) === index)
    .sort((a, b) => (b.spread ?? 0) - (a.spread ?? 0))
    .slice(0, top);
  return {
    ...first,
    ...(first.method === 'endgame' && { ratings }),
    exact: reports.every((report) => report?.exact),
    nodes: reports.reduce((sum, report) => sum + (report?.nodes ?? 0), 0),
  };
}

/**
 * An endgame on other threads. Each helper has a table of its own, so the nodes that a proof takes depend
 * on how many share it. That is why a search with a budget in nodes stays with one helper.
 */
export async function* endgameOn(
  helpers: number,
  begin: Begin,
  lookAhead: LookAhead,
  options: AnalysisOptions<WordMove>,
): AsyncGenerator<Report> {
  const { nodes = Infinity, megabytes = USUAL_MEGABYTES, top = 1 } = options;
  const count = nodes < Infinity || top > MOST_SHARED_TOP ? 1 : Math.min(helpers, TABLES_AT_ONCE);
  const reports = Array<Report | undefined>(count).fill(undefined);
  let isOver = false;
  /** The helpers wait on this until the caller asks for the next report. */
  let asked: Promise<void> | undefined;
  let goOn = (): void => undefined;
  const stop = {
    get aborted(): boolean {
      return isOver || lookAhead.aborted;
    },
  };
  async function follow(index: number): Promise<void> {
    const own = { ...options, megabytes: megabytes / count, signal: undefined };
    for await (const { value } of begin(own, { index, count }, stop)) {
      if (value) reports[index] = value as Report;
      await asked;
    }
    const report = reports[index];
    if (index > 0 || !report?.exact || report.nodes >= NODES_BEFORE_SHARING) return;
    // It was proven before the moves were shared out.
    isOver = true;
  }
  const soFar = (): Report => {
    const own = lookAhead.report();
    const [first] = reports;
    if (!first) return own;
    return {
      ...(isOver || count === 1 ? first : merge(reports, first, top)),
      seconds: own.seconds,
    };
  };
  const running = Promise.all(reports.map((_, index) => follow(index)));
  try {
    while (!(await answerOf(running, { signal: lookAhead.nextReport }))) {
      const report = soFar();
      if (!reports[0]) continue;
      asked = new Promise((resolve) => (goOn = resolve));
      yield report;
      goOn();
    }
    yield soFar();
  } finally {
    isOver = true;
    goOn();
    await Promise.allSettled([running]);
  }
}
