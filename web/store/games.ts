import type { Match, SavedGame } from 'gridwise';
import { freshSeed } from 'gridwise/internal';
import { useMemo } from 'preact/hooks';
import type { Drafts } from '../boards/WordStage.js';
import { notify } from '../ui/notices.js';
import { useSource } from '../ui/signal.js';
import { games } from './database.js';
import { isListed, isOver, waitsFor, type GameRow, type Standing } from './rows.js';
import { askToPersist } from './safety.js';

export function newGameId(): string {
  return `${Date.now().toString(36)}-${freshSeed().toString(36)}`;
}

export function useGame(id: string): GameRow | undefined {
  return useSource(games, () => games.get(id));
}

/** Those that wait for the player come first, then those that go on, each with the latest first. */
export function useGames(): readonly GameRow[] {
  const all = useSource(games, () => games.all());
  return useMemo(() => {
    const rank = (row: GameRow): number =>
      waitsFor(row) ? 0 : isOver(row) || row.origin ? 2 : row.friend ? 0.5 : 1;
    return all.filter(isListed).sort((a, b) => rank(a) - rank(b) || b.changed - a.changed);
  }, [all]);
}

/** Makes the row if there is none. */
export function putGame(id: string, changes: (row: GameRow) => Partial<GameRow> | undefined): void {
  const now = Date.now();
  games.update(id, (kept) => {
    const row = kept ?? { id, started: now, changed: now };
    const made = changes(row);
    return made ? { ...row, ...made } : kept;
  });
}

/** A game that has been deleted meanwhile stays so. */
export function changeGame(id: string, changes: Partial<GameRow>): void {
  games.update(id, (row) => row && { ...row, ...changes });
}

export function deleteGame(id: string): void {
  games.update(id, () => undefined);
}

export function standingOf<Position, Move>({ position, outcome }: Match<Position, Move>): Standing {
  return { scores: (position as Standing).scores, winner: outcome?.winner };
}

export const isSameJson = (a: unknown, b: unknown): boolean =>
  a === b || JSON.stringify(a) === JSON.stringify(b);

/** Stores a game in place of `base`, which it was made from. If another tab has changed that meanwhile, theirs stands. */
export function saveGame(
  id: string,
  base: SavedGame | undefined,
  saved: SavedGame,
  more: Partial<GameRow>,
): void {
  const now = Date.now();
  putGame(id, (row) => {
    if (!row.saved || isSameJson(row.saved, base))
      return { saved, changed: isSameJson(row.saved, saved) ? row.changed : now, ...more };
    if (
      !isSameJson({ ...row.saved, thinking: 0, seconds: 0 }, { ...saved, thinking: 0, seconds: 0 })
    )
      notify('This game went on in another tab, so this one now shows it as it stands there.');
    return undefined;
  });
  if (saved.moves.length > 0 && more.origin !== 'scratch') askToPersist();
}

/** For a word game's stage, which keeps the tiles that are laid. */
export function draftKeeper(id: string): { drafts?: Drafts; keep: (drafts: Drafts) => void } {
  return { drafts: games.get(id)?.drafts, keep: (drafts) => changeGame(id, { drafts }) };
}
