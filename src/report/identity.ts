// Whose game a record is, and which records are of one game.
import { playerNames } from '../games/words/formats/gcg/players.js';
import type { WordRecord } from '../games/words/formats/read-record.js';
import { scoreSheet } from '../games/words/record/sheet.js';
import { keyOf, type Seating } from './players.js';

/** With fewer plays than this, two games may be alike by chance. */
const PLAYS_THAT_TELL = 4;
export function fullNames({ match }: WordRecord): string[] {
  return playerNames(match.players);
}

export function seatingOf(record: WordRecord): Seating {
  return fullNames(record).map((name, seat) => [name, record.players[seat]]);
}

/** The same for two records of one game, whatever their notes, racks and spellings. */
export function gameKey(record: WordRecord): string {
  const plays = scoreSheet(record.match).flatMap(({ kind, text }) =>
    kind === 'play' ? text.toUpperCase() : [],
  );
  return JSON.stringify([plays, plays.length < PLAYS_THAT_TELL && fullNames(record).map(keyOf)]);
}
