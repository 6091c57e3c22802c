import type { SavedGame } from 'gridwise';
import { parseWordSetup } from 'gridwise/words';
import { games } from '../../store/database.js';
import { changeGame, useGames } from '../../store/games.js';
import { coachFor } from '../../store/lists.js';
import { termsOf, unreviewed } from '../../store/reviews.js';
import { ownSeat, type GameRow, type StoredReview } from '../../store/rows.js';
import { savedIn } from '../../store/saved.js';
import { ownNames, reviewVocabularyOf, settings } from '../../store/settings.js';
import { listNameIn } from '../../store/word-games.js';
import { useTask } from '../../ui/task.js';
import { messageOf } from '../../ui/text.js';
import { changeWork, readWork, useWork } from './work.js';

/** What the coach makes of a word game, for one seat. */
export async function reviewWords(
  row: GameRow,
  saved: SavedGame,
  seat: number,
  signal: AbortSignal,
): Promise<StoredReview> {
  const chosen = settings.read();
  const coach = await coachFor(
    { ruleset: parseWordSetup(saved).ruleset, named: listNameIn(row) },
    signal,
  );
  const result = await coach.search(signal, (api, id) =>
    api.sumUp(id, saved, seat, reviewVocabularyOf(chosen)),
  );
  signal.throwIfAborted();
  return { ...result, terms: termsOf(row, chosen, seat) };
}

async function reviewAll(signal: AbortSignal): Promise<void> {
  for (;;) {
    const row = unreviewed(games.all(), settings.read()).findLast(
      ({ id }) => !readWork().faults.has(id),
    );
    if (!row) return;
    const review = (): Promise<StoredReview> =>
      reviewWords(row, savedIn(row.id), ownSeat(row, ownNames(settings.read())), signal);
    try {
      // A word that is looked up under other rules takes the workers away, once.
      changeGame(row.id, { review: await review().catch(review) });
    } catch (error) {
      if (signal.aborted) return;
      changeWork({ faults: new Map(readWork().faults).set(row.id, messageOf(error)) });
    }
  }
}

/** Reviews the player's word games one by one, for as long as it is in the page. Each review is stored as it is done. */
export function Reviewer(): null {
  const { faults } = useWork();
  const isDue = unreviewed(useGames(), settings.use()).some(({ id }) => !faults.has(id));
  useTask((signal) => (isDue ? reviewAll(signal) : undefined), [isDue]);
  return null;
}
