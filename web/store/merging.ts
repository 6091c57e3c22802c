// Adds what comes from a backup or an earlier release to what is here. Doing so twice changes nothing more.
import { mergeProgress, type PuzzleProgress } from 'gridwise/internal';
import { hashOf } from '../ui/text.js';
import { games } from './database.js';
import { DESK_PREFIX } from './desk.js';
import { entry, progress, struckWords } from './entries.js';
import { isSameJson } from './games.js';
import type { GameRow } from './rows.js';
import { settings, type Settings } from './settings.js';

/** Whether all that `older` holds is in `newer`, but for later moves. */
function leadsTo(older: GameRow, newer: GameRow): boolean {
  const { saved } = older;
  if (!saved || !newer.saved) return !saved;
  const isBare = !saved.notes && !saved.sideLines && !older.sheet;
  const hasSameNotes = isSameJson(
    [saved.notes, saved.sideLines, older.sheet],
    [newer.saved.notes, newer.saved.sideLines, newer.sheet],
  );
  return (
    (isBare || hasSameNotes) &&
    saved.moves.every((move, index) => move === newer.saved?.moves[index])
  );
}

/** Says whether it was news. A later state of a game replaces an earlier one, and stands beside one that went another way. */
export function mergeGame(row: GameRow): boolean {
  const here = games
    .all()
    .find(({ id, friend }) => id === row.id || (friend && friend.id === row.friend?.id));
  if (!here) {
    games.update(row.id, (kept) => kept ?? row);
    return true;
  }
  const isFurther = (row.saved?.moves.length ?? 0) > (here.saved?.moves.length ?? 0);
  // An earlier release kept no time of change, so its copies of one game are told apart by what they hold.
  const isLater =
    row.changed > here.changed || (row.changed === here.changed && !leadsTo(row, here));
  // The server has the last word on a game with a friend.
  if (here.friend || isSameJson([here.saved, here.sheet], [row.saved, row.sheet])) return false;
  const wasCut = row.origin === 'file' && isFurther;
  if (!isLater && !wasCut) return false;
  if (!isLater || !leadsTo(here, row))
    return mergeGame({ ...row, id: `${row.id}-${hashOf(JSON.stringify(row.saved))}` });
  games.update(row.id, () => row);
  return true;
}

/** A board that has gone on from the one here replaces it. Any other of Best play comes beside it, and the rest are reached by Undo. */
function mergeDesk(id: string, states: readonly unknown[]): void {
  const desk = entry<readonly unknown[]>(id, []);
  const own = desk.read();
  const leadsHere = (from: readonly unknown[], to: readonly unknown[]): boolean =>
    from.length === 0 || to.some((state) => isSameJson(state, from[0]));
  if (leadsHere(states, own)) return;
  if (leadsHere(own, states)) desk.change(() => states);
  else if (id.startsWith(`${DESK_PREFIX}best`))
    mergeDesk(`${id}${id === `${DESK_PREFIX}best` ? ':' : ' '}(restored)`, states);
  else desk.change((kept) => [...kept, ...states]);
}

/** What is here comes first. */
export function mergeEntry(id: string, value: unknown): void {
  if (id === 'progress') progress.change((own) => mergeProgress(own, value as PuzzleProgress));
  else if (id === 'settings') {
    const other = value as Settings;
    settings.change((own) => ({ ...other, ...own, lists: { ...other.lists, ...own.lists } }));
  } else if (id === 'struck')
    for (const [rules, words = []] of Object.entries(value as Partial<Record<string, string[]>>))
      struckWords.change((own) => ({
        ...own,
        [rules]: [...new Set([...(own[rules] ?? []), ...words])],
      }));
  else if (id.startsWith(DESK_PREFIX) && Array.isArray(value)) mergeDesk(id, value);
  else if (id === 'joining') entry<unknown>(id, undefined).change((own) => own ?? value);
}
