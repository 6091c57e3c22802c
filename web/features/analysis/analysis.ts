import { proxy } from 'comlink';
import type { Analysis } from 'gridwise';
import {
  bagSize,
  type Knowledge,
  type WordMove,
  type WordPosition,
  type WordRating,
} from 'gridwise/words';
import { useState } from 'preact/hooks';
import { squareNamed } from '../../boards/squares.js';
import type { Coach } from '../../services/coach.js';
import type { PlayQuery } from '../../services/words.worker.js';
import { settings, vocabularyOf } from '../../store/settings.js';
import { useTask, type Task } from '../../ui/task.js';

/** A few seconds' worth. To prove a runner-up costs as much as the best, so late there are fewer. */
const SIMULATED = { top: 10, nodes: 600_000, samples: 192 };
const SOLVED = { top: 5, nodes: 2_000_000, samples: 1 };
const DEEPER = 4;
const MEGABYTES = 64;

export interface LiveAnalysis extends Task<void> {
  readonly report: Analysis<WordRating> | undefined;
  /** Searches again with a larger budget. What was found stays until the new search passes it. */
  readonly deepen: () => void;
}

/** Analyses the position as soon as it is given, and stops when it changes. */
function useAnalysis(
  coach: Coach | undefined,
  view: WordPosition | undefined,
  include: WordMove | undefined,
  { knows, without }: Pick<PlayQuery, 'knows' | 'without'>,
): LiveAnalysis {
  const inputs = [coach, view, include, knows, without];
  const [state, setState] = useState<{
    inputs: unknown[];
    depth: number;
    report?: Analysis<WordRating>;
  }>();
  const isCurrent = (kept: typeof state): boolean =>
    kept?.inputs.every((input, index) => input === inputs[index]) ?? false;
  const { depth = 0, report } = state && isCurrent(state) ? state : {};
  const task = useTask(
    (signal) => {
      if (!view) return undefined;
      const { top, nodes, samples } = bagSize(view) > 1 ? SIMULATED : SOLVED;
      const factor = DEEPER ** depth;
      const options = {
        top,
        include,
        knows,
        without,
        nodes: nodes * factor,
        samples: samples * factor,
        megabytes: MEGABYTES,
      };
      const onReport = (next: Analysis<WordRating>): void => {
        if (!signal.aborted && (next.exact || next.nodes >= (report?.nodes ?? 0)))
          setState({ inputs, depth, report: next });
      };
      return coach?.search(signal, (api, id) => api.analyze(id, view, options, proxy(onReport)));
    },
    [...inputs, depth],
  );
  return { ...task, report, deepen: () => setState({ inputs, depth: depth + 1, report }) };
}

export const PAGE = 25;

export interface Listing {
  readonly ratings: readonly WordRating[];
  /** Why there are none to list. */
  readonly lack?: string;
  readonly query: PlayQuery & { readonly knows: Knowledge };
  readonly change: (changes: Partial<PlayQuery>) => void;
  /** One of the two is set: the moves come from looking ahead, or from a sorted and filtered list of all. */
  readonly analysis?: LiveAnalysis;
  readonly found?: Task<{ matches: number }>;
}

function lackIn(view: WordPosition | undefined, square: string): string | undefined {
  if (!view) return 'Correct the position to see its plays.';
  if (view.ending ?? view.lastPlay?.endsGame) return 'The game is over.';
  if (view.racks[view.turn].length === 0) return 'Enter a rack to see its plays.';
  return square && !squareNamed(view.board, square)
    ? 'Give a square of the board, such as H8.'
    : undefined;
}

/** The moves of a position, in the player's vocabulary at first. The one that was `played` is rated however bad it is. */
export function useListing(
  coach: Coach | undefined,
  view: WordPosition | undefined,
  { played, without }: { played?: WordMove; without: readonly string[] | undefined },
): Listing {
  const [query, setQuery] = useState({
    by: 'win',
    word: '',
    square: '',
    top: PAGE,
    knows: vocabularyOf(settings.read()),
  });
  const square = query.square
    .trim()
    .toLowerCase()
    .replace(/^(\d+)(\D)$/, '$2$1');
  const lack = lackIn(view, square);
  const looksAhead = query.by === 'win' && !query.word.trim() && !square;
  const analysis = useAnalysis(coach, looksAhead && !lack ? view : undefined, played, {
    ...query,
    without,
  });
  const found = useTask(
    (signal) =>
      view && !looksAhead && !lack
        ? coach?.ask((api) => api.find(view, { ...query, square, without }), signal)
        : undefined,
    [coach, view, query, without],
  );
  const { ratings = found.value?.moves ?? [], included } = analysis.report ?? {};
  return {
    ratings:
      included && !ratings.some(({ text }) => text === included.text)
        ? [...ratings, included]
        : ratings,
    lack,
    query,
    change: (changes) => setQuery((latest) => ({ ...latest, top: PAGE, ...changes })),
    ...(looksAhead ? { analysis } : { found }),
  };
}
