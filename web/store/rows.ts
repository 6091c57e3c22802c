// A game is one row, whichever screen shows it.
import { isLevel, type SavedGame } from 'gridwise';
import type { GameDigest, Story } from 'gridwise/coach';
import { seatOf, type Addition, type Seating } from 'gridwise/internal';
import type {
  ChallengeRule,
  Knowledge,
  ReviewedWordTurn,
  SheetNotation,
  WordRecord,
} from 'gridwise/words';
import { friendNames, namesOf } from '../boards/players.js';
import type { Drafts } from '../boards/WordStage.js';
import type { Seen, Ticket } from '../services/api.js';

/** How the game as it was played stands, for a list that does not replay its games. */
export interface Standing {
  readonly scores?: readonly number[];
  /** Set once it is over. `null` is a draw. */
  readonly winner?: number | null;
  /** The line of its score sheet at which the game stops, because that has a fault. */
  readonly faultyLine?: number;
}

/** A seat in a game on the server, and how that game last stood. */
export interface FriendSeat extends Ticket {
  readonly seen?: Seen;
  /** Set once the server has said that it no longer has the game. */
  readonly isGone?: boolean;
  /** The id of the rematch, once this seat has a place in it. */
  readonly next?: string;
}

/** All that was typed and chosen for a score sheet. Its game follows from it. */
export interface Sheet {
  readonly text: string;
  readonly players: readonly string[];
  readonly rules: string;
  readonly challenge: ChallengeRule;
  readonly wordList?: string;
  /** A sheet that was stored without one is in English notation. */
  readonly notation?: SheetNotation;
}

/** What the coach made of a game, for one seat. It is a cache, and stands only under its `terms`. */
export interface StoredReview {
  readonly terms: string;
  readonly story: Story;
  readonly knows?: Knowledge;
  readonly digest?: GameDigest;
}

export interface GameRow {
  readonly id: string;
  /** In milliseconds, as is `changed`, which is when its moves or notes last did. */
  readonly started: number;
  readonly changed: number;
  /** Its `moves` are those that were played. What was only tried is in its side lines, or `undone`. */
  readonly saved?: SavedGame;
  /** In place of that, the text of a game that this version cannot open. */
  readonly damaged?: string;
  readonly standing?: Standing;
  /** It was not played here: it came from a file, or is only a position to try moves in. */
  readonly origin?: 'file' | 'scratch';
  readonly file?: string;
  /** The same for two records of one game. */
  readonly key?: string;
  readonly seating?: Seating;
  readonly warnings?: WordRecord['warnings'];
  /** The list that was chosen for this game. */
  readonly wordList?: string;
  /** The events that lead to where its analysis was left. */
  readonly line?: readonly string[];
  readonly sheet?: Sheet;
  /** Notes and side lines that have no place on the sheet as it stands. They wait for one. */
  readonly left?: readonly Addition[];
  readonly drafts?: Drafts;
  readonly friend?: FriendSeat;
  /** A move that the server has not answered yet. */
  readonly unsent?: { readonly ply: number; readonly move: string };
  readonly review?: StoredReview;
  /** Deep grades, by their terms and then by the key of a turn. A cache too. */
  readonly grades?: Partial<Record<string, Partial<Record<string, ReviewedWordTurn>>>>;
  readonly isAnalysing?: boolean;
}

/** Whether there is anything in it to come back to. */
export function isListed({ saved, damaged, friend, sheet, origin }: GameRow): boolean {
  if (damaged !== undefined || friend || sheet || origin === 'file') return true;
  if (!saved) return false;
  if (origin === 'scratch') return [saved, ...(saved.sideLines ?? [])].some(({ notes }) => notes);
  return saved.moves.length + saved.undone.length > 0;
}

export function isOver({ saved, friend }: GameRow): boolean {
  return saved?.finished === true || friend?.isGone === true;
}

export function hasBegun({ friend }: GameRow): boolean {
  return !friend || friend.seen?.players.includes(null) === false;
}

const REMATCH_MILLISECONDS = 3 * 86_400_000;

/** For some days after a game's end, an offer of a rematch is looked for and shown. */
export function awaitsRematch({ friend, changed }: GameRow): boolean {
  return !friend?.next && Date.now() - changed < REMATCH_MILLISECONDS;
}

/** What a friend is waiting for the player to do. */
export function waitsFor(row: GameRow): 'move' | 'rematch' | undefined {
  const { seen, isGone } = row.friend ?? {};
  if (!seen || isGone || row.unsent || !hasBegun(row)) return undefined;
  if (!isOver(row)) return seen.seat === seen.turn ? 'move' : undefined;
  return seen.rematchBy !== null && seen.rematchBy !== seen.seat && awaitsRematch(row)
    ? 'rematch'
    : undefined;
}

export function namesIn({ friend, saved }: Partial<GameRow>): string[] {
  return friend?.seen
    ? friendNames(friend.seen.players, friend.seen.seat)
    : namesOf(saved?.players ?? []);
}

/** The seat of the player who has these names, or -1 if that cannot be told. */
export function ownSeat(
  { friend, saved, seating, origin }: GameRow,
  names: readonly string[],
): number {
  if (friend) return friend.seen?.seat ?? -1;
  if (!saved || origin === 'scratch') return -1;
  const { players } = saved;
  const people = players.filter((player) => !isLevel(player));
  if (people.length === 1) return players.indexOf(people[0]);
  return seatOf(seating ?? players.map((player) => [player, player]), names);
}
