// Which games the coach has summed up, and what it found.
import { isLevel } from 'gridwise';
import type { FiledGame, Moment } from 'gridwise/coach';
import { DIGEST_VERSION, suggestLevel, type Track } from 'gridwise/internal';
import { levelsOf } from '../boards/catalog.js';
import { hashOf } from '../ui/text.js';
import { ownSeat, type GameRow } from './rows.js';
import { ownNames, reviewVocabularyOf, type Settings } from './settings.js';

/** The row's review stands only under these. */
export function termsOf(row: GameRow, chosen: Settings, seat: number): string {
  const ofWords =
    row.saved?.game === 'words'
      ? [reviewVocabularyOf(chosen), chosen.listsChanged, row.wordList]
      : [];
  return JSON.stringify([DIGEST_VERSION, seat, hashOf(row.saved?.moves.join() ?? ''), ...ofWords]);
}

/** The player's word games that count in their report. */
export function ownWordGames(rows: readonly GameRow[], chosen: Settings): GameRow[] {
  const names = ownNames(chosen);
  return rows.filter(
    (row) =>
      row.saved?.game === 'words' &&
      (row.saved.finished || row.origin === 'file') &&
      ownSeat(row, names) >= 0,
  );
}

function isReviewed(row: GameRow, chosen: Settings): boolean {
  return row.review?.terms === termsOf(row, chosen, ownSeat(row, ownNames(chosen)));
}

export function unreviewed(rows: readonly GameRow[], chosen: Settings): GameRow[] {
  return ownWordGames(rows, chosen).filter((row) => !isReviewed(row, chosen));
}

/** From the oldest on, and each game once. `file` is the row's id. */
export function digestsOf(rows: readonly GameRow[], chosen: Settings): FiledGame[] {
  const once = new Map(
    ownWordGames(rows, chosen)
      .filter((row) => isReviewed(row, chosen))
      .map((row) => [row.key ?? row.id, row]),
  );
  return [...once.values()]
    .sort((a, b) => a.started - b.started)
    .flatMap(({ id, review }) => (review?.digest ? { ...review.digest, file: id } : []));
}

/** A moment of one of the player's games, to be tried again. */
export interface OwnMistake extends Omit<Moment, 'marks'> {
  readonly key: string;
  readonly id: string;
  readonly marks?: Moment['marks'];
}

export function ownMistake(id: string, moment: Omit<OwnMistake, 'key' | 'id'>): OwnMistake {
  return { ...moment, id, key: `${id} ${moment.turn}` };
}

/** The moments of their stories, the latest game's first. */
export function ownMistakes(rows: readonly GameRow[], track: Track): OwnMistake[] {
  return rows
    .filter(
      ({ saved }) =>
        saved?.players.length === 2 && (saved.game === 'words') === (track === 'words'),
    )
    .flatMap(
      ({ id, review }) => review?.story.moments.map((moment) => ownMistake(id, moment)) ?? [],
    );
}

/** By the player's results against the computer at that game. */
export function levelToTry(
  rows: readonly GameRow[],
  game: string,
): ReturnType<typeof suggestLevel> {
  const results = rows.flatMap(({ saved, standing, origin, friend }) => {
    const level = saved?.players.find(isLevel);
    const winner = standing?.winner;
    if (
      saved?.game !== game ||
      origin ||
      friend ||
      !level ||
      winner === undefined ||
      !saved.players.includes('human')
    )
      return [];
    return {
      level,
      result: winner === null ? 'draw' : isLevel(saved.players[winner]) ? 'loss' : 'win',
    } as const;
  });
  return suggestLevel(results, levelsOf(game));
}
