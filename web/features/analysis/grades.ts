import { chunk } from 'es-toolkit';
import { DIGEST_VERSION, lineKey, type Line, type LineTurn } from 'gridwise/internal';
import type { RecordReview, ReviewedWordTurn } from 'gridwise/words';
import { useState } from 'preact/hooks';
import type { Coach } from '../../services/coach.js';
import { games } from '../../store/database.js';
import { changeGame, useGame } from '../../store/games.js';
import { reviewVocabularyOf, settings } from '../../store/settings.js';
import { notify } from '../../ui/notices.js';
import { useTask, type Task } from '../../ui/task.js';
import { messageOf, sentence } from '../../ui/text.js';

/** By the key of a turn. */
type Graded = Partial<Record<string, ReviewedWordTurn>>;

export interface Grades {
  /** From the deep review if it has been there, and else from the quick one. */
  readonly of: (turn: LineTurn | undefined) => ReviewedWordTurn | undefined;
  /** The words that the turn was compared with, such as `everyday words`, unless that is all of them. */
  readonly limitOf: (turn: LineTurn) => string | undefined;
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

const LIMITS = {
  everyday: 'everyday words',
  club: 'club words',
  agreed: 'common words',
  all: undefined,
};

/** Deep grades are stored after so many turns, which is also one for each helper. */
const TURNS_AT_ONCE = 4;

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

/** A made-up word is worth nothing, however much it would score. */
function unlessMadeUp(
  { isTried }: LineTurn,
  graded: ReviewedWordTurn | undefined,
): ReviewedWordTurn | undefined {
  if (!isTried || !graded?.unlisted.length) return graded;
  return { ...graded, grade: null, best: null, win: undefined, reason: 'it is not a legal play' };
}

/** Grades the game and the line that is shown: quickly at once, and deeply when asked. A deep review is stored as it goes, and goes on after a reload. */
export function useGrades(
  coach: Coach | undefined,
  id: string,
  game: Line,
  shown: Line,
  without?: readonly string[],
): Grades {
  const knows = reviewVocabularyOf(settings.use());
  const terms = [DIGEST_VERSION, coach?.list.fingerprint, knows, without].join();
  const row = useGame(id);
  const [found, setFound] = useState<{ terms: string; basis: RecordReview; graded: Graded }>();
  const { basis, graded: quickly = {} } = found?.terms === terms ? found : {};
  const deeply = row?.grades?.[terms] ?? {};
  const batches = batchesOf(game, shown);

  async function review(
    { search }: Coach,
    { match, turns, tried }: Batch,
    deep: boolean,
    signal: AbortSignal,
  ): Promise<[RecordReview, Graded]> {
    const options = { tried, deep, knows, without, turns: turns.map(({ number }) => number) };
    const result = await search(signal, (api, job) => api.review(job, match.toJSON(), options));
    signal.throwIfAborted();
    return [
      result,
      Object.fromEntries(turns.map(({ key, number }) => [key, result.turns[number - 1]])),
    ];
  }

  async function grade(judge: Coach, signal: AbortSignal): Promise<void> {
    let soFar = basis && { terms, basis, graded: quickly };
    for (const batch of batches) {
      const turns = batch.turns.filter(({ key }) => !quickly[key]);
      if (soFar && turns.length === 0) continue;
      const [result, graded] = await review(judge, { ...batch, turns }, false, signal);
      setFound(
        (soFar = { terms, basis: soFar?.basis ?? result, graded: { ...soFar?.graded, ...graded } }),
      );
    }
  }
  const quick = useTask(
    (signal) => coach && grade(coach, signal),
    [coach, terms, lineKey(game.match), lineKey(shown.match)],
  );

  const canBeGraded = ({ key }: LineTurn): boolean => quickly[key]?.grade !== null;
  const gradable = batches.flatMap(({ turns }) => turns).filter(canBeGraded);
  const judged = gradable.filter(({ key }) => deeply[key]).length;
  const stop = (): void => changeGame(id, { isAnalysing: undefined });

  async function analyse(judge: Coach, signal: AbortSignal): Promise<void> {
    try {
      for (const batch of batches)
        for (const turns of chunk(
          batch.turns.filter((turn) => canBeGraded(turn) && !deeply[turn.key]),
          TURNS_AT_ONCE,
        )) {
          const [, graded] = await review(judge, { ...batch, turns }, true, signal);
          games.update(
            id,
            (kept) =>
              kept && { ...kept, grades: { [terms]: { ...kept.grades?.[terms], ...graded } } },
          );
        }
    } catch (error) {
      if (signal.aborted) return;
      notify(sentence(messageOf(error)));
    }
    stop();
  }
  const isAnalysing = row?.isAnalysing === true;
  useTask(
    (signal) => (isAnalysing && basis && coach ? analyse(coach, signal) : undefined),
    [isAnalysing, coach, basis],
  );

  return {
    // A stored grade waits for the basis, since it would mislead without its limits.
    of: (turn) => turn && basis && unlessMadeUp(turn, deeply[turn.key] ?? quickly[turn.key]),
    limitOf: ({ isTried }) => LIMITS[(isTried ? knows : basis?.knows) ?? 'all'],
    isDeep: ({ key }) => key in deeply,
    quick,
    basis,
    progress: isAnalysing ? { judged, turns: gradable.length } : undefined,
    analyse:
      coach && judged < gradable.length ? () => changeGame(id, { isAnalysing: true }) : undefined,
    stop,
  };
}
