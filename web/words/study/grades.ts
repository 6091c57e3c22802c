import { proxy } from 'comlink';
import { lineKey, type Line, type LineTurn } from 'gridwise/internal';
import type { RecordReview, ReviewedWordTurn } from 'gridwise/words';
import { get, set } from 'idb-keyval';
import { useEffect, useRef, useState } from 'preact/hooks';
import { reviewKey } from '../../app/games.js';
import { notify } from '../../app/notices.js';
import { messageOf, sentence, useTask, type Task } from '../../app/tasks.js';
import type { Coach } from '../coach.js';

/** By the key of a turn. */
type Graded = Partial<Record<string, ReviewedWordTurn>>;

/** The deep grades of a game, by the fingerprint of the list that they were found with. */
interface StoredReview {
  readonly version: number;
  readonly lists: Partial<Record<string, Graded>>;
}

export interface Grades {
  /** From the deep review if it has been there, and else from the quick one. */
  readonly of: (turn: LineTurn | undefined) => ReviewedWordTurn | undefined;
  /** Whether the turn was compared only with plays of common words. */
  readonly isByCommonWords: (turn: LineTurn) => boolean;
  /** Whether the stored grades have been read, and the game has its quick ones. */
  readonly isReady: boolean;
  readonly isDeep: (turn: LineTurn) => boolean;
  readonly quick: Task<unknown>;
  /** The last review of the game, which tells whose words its grades go by. */
  readonly basis: RecordReview | undefined;
  /** Set while the deep review runs. */
  readonly progress?: { readonly judged: number; readonly turns: number };
  /** Absent if it has nothing to do. */
  readonly analyse?: () => void;
  readonly stop: () => void;
}

/** Grades are only a cache, so those of an earlier version are found again. A later version's are left alone. */
const VERSION = 3;

async function readStored(id: string): Promise<StoredReview> {
  const stored = await get<StoredReview>(reviewKey(id)).catch(() => undefined);
  return stored && stored.version >= VERSION ? stored : { version: VERSION, lists: {} };
}

async function store(id: string, list: string, graded: Graded): Promise<void> {
  const { version, lists } = await readStored(id);
  if (version === VERSION)
    await set(reviewKey(id), {
      version,
      lists: { ...lists, [list]: { ...lists[list], ...graded } },
    });
}

/** Turns of one line that are judged by the same words. */
interface Batch extends Line {
  readonly tried: boolean;
}

/** The game's turns, and then those that only the line on show has. */
function batchesOf(game: Line, { match, turns }: Line): Batch[] {
  const known = new Set(game.turns.map(({ key }) => key));
  const others = turns.filter(({ key }) => !known.has(key));
  return [
    { ...game, tried: false },
    ...[false, true].map((tried) => ({
      match,
      tried,
      turns: others.filter(({ isTried }) => isTried === tried),
    })),
  ];
}

function reviewOf(
  { search }: Coach,
  { match, turns, tried }: Batch,
  signal: AbortSignal,
  deeply?: (soFar: { judged: number }) => void,
): Promise<RecordReview> {
  const options = { tried, deep: deeply !== undefined, turns: turns.map(({ number }) => number) };
  return search(signal, (api, id) =>
    api.review(id, match.toJSON(), options, deeply && proxy(deeply)),
  );
}

function byKey(turns: readonly LineTurn[], review: RecordReview): Graded {
  return Object.fromEntries(turns.map(({ key, number }) => [key, review.turns[number - 1]]));
}

/**
 * Grades the game and the line that is shown: quickly at once, and deeply when asked. Deep grades
 * are stored.
 */
export function useGrades(coach: Coach | undefined, id: string, game: Line, shown: Line): Grades {
  const list = coach?.list.fingerprint ?? '';
  const [found, setFound] = useState<Partial<Record<string, Graded>>>({});
  const add = (kind: 'quick' | 'deep', graded: Graded = {}): void =>
    setFound((all) => ({ ...all, [kind + list]: { ...all[kind + list], ...graded } }));
  const [quickly = {}, deeply = {}] = [found[`quick${list}`], found[`deep${list}`]];
  useEffect(() => {
    void readStored(id).then(({ version, lists }) =>
      add('deep', version === VERSION ? lists[list] : {}),
    );
  }, [list]);
  const [lastBasis, setBasis] = useState<{ list: string; review: RecordReview }>();
  const basis = lastBasis?.list === list ? lastBasis.review : undefined;
  const batches = batchesOf(game, shown);
  async function grade(judge: Coach, signal: AbortSignal): Promise<void> {
    for (const [index, batch] of batches.entries()) {
      if (index > 0 && batch.turns.length === 0) continue;
      const review = await reviewOf(judge, batch, signal);
      if (signal.aborted) return;
      add('quick', byKey(batch.turns, review));
      if (index === 0) setBasis({ list, review });
    }
  }
  const quick = useTask(
    (signal) => coach && grade(coach, signal),
    [coach, lineKey(game.match), lineKey(shown.match)],
  );

  const [progress, setProgress] = useState<Grades['progress']>();
  const running = useRef<AbortController>(null);
  const stop = (): void => running.current?.abort();
  useEffect(
    () => () => {
      stop();
      setProgress(undefined);
    },
    [coach],
  );
  const isWanting = ({ key }: LineTurn): boolean => !deeply[key] && quickly[key]?.grade !== null;
  const wanting = batches
    .map((batch) => ({ ...batch, turns: batch.turns.filter(isWanting) }))
    .filter(({ turns }) => turns.length > 0);
  async function analyse(judge: Coach): Promise<void> {
    const { signal } = (running.current = new AbortController());
    const count = (some: readonly Batch[]): number => some.flatMap(({ turns }) => turns).length;
    try {
      for (const [index, batch] of wanting.entries()) {
        const onProgress = ({ judged }: { judged: number }): void => {
          if (!signal.aborted)
            setProgress({ judged: count(wanting.slice(0, index)) + judged, turns: count(wanting) });
        };
        onProgress({ judged: 0 });
        const review = await reviewOf(judge, batch, signal, onProgress);
        // A review that was stopped leaves turns without a grade.
        const reached = batch.turns.filter(({ number }) => review.turns[number - 1].grade);
        const graded = byKey(reached, review);
        add('deep', graded);
        if (!batch.tried) setBasis({ list, review });
        await store(id, list, graded).catch(() =>
          notify(
            'This browser’s storage is full or blocked, so the analysis will not be remembered.',
          ),
        );
      }
    } catch (error) {
      if (!signal.aborted) notify(sentence(messageOf(error)));
    }
    setProgress(undefined);
  }
  return {
    // A stored grade waits for the basis, since it would mislead without its limits.
    of: (turn) => turn && basis && (deeply[turn.key] ?? quickly[turn.key]),
    isByCommonWords: ({ isTried }) => !isTried && basis?.byCommonWords === true,
    isReady: `quick${list}` in found && `deep${list}` in found,
    isDeep: ({ key }) => key in deeply,
    quick,
    basis,
    progress,
    analyse: coach && wanting.length > 0 ? () => void analyse(coach) : undefined,
    stop,
  };
}
