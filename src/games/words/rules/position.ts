import { GridwiseError } from '../../../input/errors.js';
import { deriveSeed, shuffled } from '../../../core/random.js';
import { type Grid, type Square } from '../../../core/squares.js';
import { bracketed } from '../board/letters.js';
import { BLANK } from './Alphabet.js';
import { BLANKED } from './sizes.js';
import { tablesOf, type Ruleset } from './ruleset.js';

/**
 * A tile is text: `'A'` or `'CH'`. A blank is `'?'` on a rack, and its letter in lower case on the
 * board. The board, the racks and the pool always add up to the tile set.
 */
export interface WordPosition {
  /** An empty square is `''`. */
  readonly board: Grid<string>;
  /** By seat, the tiles that are known. */
  readonly racks: readonly (readonly string[])[];
  /** By seat, how many more tiles it holds. Those are counted in the pool. */
  readonly hidden: readonly number[];
  /** The bag and the hidden tiles: in the order of drawing, but sorted in a view. */
  readonly pool: readonly string[];
  readonly scores: readonly number[];
  /** Set if the board has tiles and nobody gave the scores. The engine then gives no chance to win. */
  readonly scoresUnknown?: true;
  /** The seat to move. */
  readonly turn: number;
  /** Turns in a row that count as scoreless under the rules. */
  readonly scoreless: number;
  /** Turns in a row with no points at all. */
  readonly idle: number;
  /** Passes in a row. */
  readonly passes: number;
  /** By seat, how many exchanges it has made. */
  readonly exchanges: readonly number[];
  /** Under `last-round`, how many turns the game has left once the bag is empty. If it is not set, one each. */
  readonly turnsLeft?: number;
  /** The seats that resigned or ran out of time while the others played on. */
  readonly departed?: readonly number[];
  /** Set once the game is over. The scores then include the adjustments. */
  readonly ending?: 'out' | 'scoreless' | 'last-round' | 'resignation' | 'time' | 'challenge';
  /** After the last three of those endings, the seat that lost whatever the scores. */
  readonly loser?: number;
  /** Set while the play just made may be challenged. */
  readonly lastPlay?: LastPlay;
  /** The play or exchange just made, as all saw it. The engine infers from it what was kept. */
  readonly lastMove?: LastMove;
  /** By seat, the tiles that it showed in a withdrawn play and is sure to hold still. */
  readonly shown?: readonly (readonly string[])[];
  /** Shuffles the bag after an exchange. Without one, as in a view, the tiles drawn are hidden. */
  readonly seed?: number;
  /** The operations of the CGP that it was read from, such as `lex NWL23;`. */
  readonly operations?: string;
}

export interface LastMove {
  readonly seat: number;
  /** None for an exchange. */
  readonly tiles: readonly PlacedTile[];
  /** How many tiles stayed on the rack. */
  readonly kept: number;
  /** Whether it was challenged off the board. */
  readonly withdrawn?: boolean;
}

/** A play that may be challenged, with what it takes to withdraw it. */
export interface LastPlay {
  readonly seat: number;
  readonly tiles: readonly PlacedTile[];
  readonly score: number;
  /** Whether the game is over if it stands. The mover may then only pass or challenge. */
  readonly endsGame?: boolean;
  /** @internal The known tiles that stayed on the rack. */
  readonly kept: readonly string[];
  /** @internal How many tiles the rack held before the play. */
  readonly held: number;
  /** @internal The position's count before the play, as are the next two. */
  readonly scoreless: number;
  /** @internal */
  readonly idle: number;
  /** @internal */
  readonly turnsLeft?: number;
}

export interface PlacedTile extends Square {
  readonly tile: string;
}

export interface WordPlay {
  readonly kind: 'play';
  /** Only the new tiles. */
  readonly tiles: readonly PlacedTile[];
}

/** Of the play just made. */
export interface Challenge {
  readonly kind: 'challenge';
  /** The word list decides it. Without a list, you say. */
  readonly won?: boolean;
  /** Under `5pt-word`, the words that are doubted, in upper case. All of them by default. */
  readonly words?: readonly string[];
}

export type WordMove =
  | WordPlay
  | { readonly kind: 'exchange'; readonly tiles: readonly string[] }
  /** An exchange as the other players see it. It cannot be played. */
  | { readonly kind: 'hidden-exchange'; readonly count: number }
  | Challenge
  | { readonly kind: 'pass' };

export const USUAL_SEATS = 2;
export const MOST_SEATS = 4;

export function emptyBoard(ruleset: Ruleset): Grid<string> {
  const { rows, columns } = tablesOf(ruleset);
  return Array.from({ length: rows }, () => Array<string>(columns).fill(''));
}

export function isEmpty(board: Grid<string>): boolean {
  return !board.some((row) => row.some((tile) => tile !== ''));
}

/** How many tiles are in the bag. */
export function bagSize({ pool, hidden }: WordPosition): number {
  return hidden.reduce((left, count) => left - count, pool.length);
}

/** The seats that are still in the game. */
export function seatsPlaying({ racks, departed }: WordPosition): number[] {
  const seats = racks.map((_, seat) => seat);
  return departed ? seats.filter((seat) => !departed.includes(seat)) : seats;
}

/** How many tiles a seat holds, known or not. */
export function tilesHeld({ racks, hidden }: WordPosition, seat: number): number {
  return racks[seat].length + hidden[seat];
}

/** By the code of a rack tile, how many the set has beyond these. Negative where it has too few. */
export function countsBeyond(ruleset: Ruleset, groups: Grid<string>): number[] {
  const { alphabet, counts } = tablesOf(ruleset);
  const left = [];
  for (let code = 0; code < counts.length; code++) left.push(counts[code]);
  for (const tiles of groups) {
    for (let index = 0; index < tiles.length; index++) {
      if (tiles[index] === '') continue;
      const code = alphabet.code(tiles[index]);
      left[code > BLANKED ? 0 : code]--;
    }
  }
  return left;
}

/** The tiles that these counts stand for, sorted. */
export function tilesOfCounts(ruleset: Ruleset, counts: ArrayLike<number>): string[] {
  const { alphabet } = tablesOf(ruleset);
  const tiles: string[] = [];
  for (let place = 1; place <= counts.length; place++) {
    const code = place % counts.length;
    for (let copy = 0; copy < counts[code]; copy++) tiles.push(alphabet.tile(code));
  }
  return tiles;
}

/** Says that there are more of that tile than the set holds. `left` is from `countsBeyond`. */
export function describeSurplus(ruleset: Ruleset, left: readonly number[], code: number): string {
  const { alphabet, counts } = tablesOf(ruleset);
  const name = alphabet.tile(code) === BLANK ? 'blanks' : `${bracketed(alphabet.tile(code))} tiles`;
  return `that makes ${counts[code] - left[code]} ${name}, but the set has ${counts[code]}`;
}

export function describeLongRack(ruleset: Ruleset, rack: readonly string[]): string | undefined {
  if (rack.length <= ruleset.rackSize) return undefined;
  return `a rack holds at most ${ruleset.rackSize} tiles, not ${rack.length}`;
}

/** What is left of a rack without these tiles, and which of them it did not have. */
export function takeFrom(
  rack: readonly string[],
  tiles: readonly string[],
): { kept: string[]; missing: string[] } {
  const kept = [...rack];
  const missing = tiles.filter((tile) => {
    const index = kept.indexOf(tile);
    if (index >= 0) kept.splice(index, 1);
    return index < 0;
  });
  return { kept, missing };
}

/** A position with the first rack's owner to move. Short racks are taken to hide more tiles. */
export function assemble(ruleset: Ruleset, board: Grid<string>, racks: Grid<string>): WordPosition {
  const left = countsBeyond(ruleset, [...board, ...racks]);
  const long = racks.map((rack) => describeLongRack(ruleset, rack)).find(Boolean);
  if (long) throw new GridwiseError('rack-too-large', long);
  const surplus = left.findIndex((count) => count < 0);
  if (surplus >= 0) {
    throw new GridwiseError(
      'too-many-tiles',
      `with the board and the racks, ${describeSurplus(ruleset, left, surplus)}`,
    );
  }
  const pool = tilesOfCounts(ruleset, left);
  const zeros = racks.map(() => 0);
  // If too few tiles are left to fill every rack, the mover's is the last to be filled: a short
  // rack that is given for the mover is more likely whole than one given for an opponent.
  const hidden = [...zeros];
  for (let seat = racks.length - 1, spare = pool.length; seat >= 0; spare -= hidden[seat--]) {
    hidden[seat] = Math.min(spare, ruleset.rackSize - racks[seat].length);
  }
  return {
    board,
    racks,
    hidden,
    pool,
    scores: zeros,
    turn: 0,
    scoreless: 0,
    idle: 0,
    passes: 0,
    exchanges: zeros,
  };
}

/** Puts the pool in the order that this seed gives. */
export function withShuffledPool(position: WordPosition, seed: number): WordPosition {
  return {
    ...position,
    pool: shuffled(position.pool, seed),
    seed: deriveSeed(seed, 'next shuffle'),
  };
}

/** Draws every hidden tile from the pool. Without a seed, that must leave nothing to chance. */
export function deal(ruleset: Ruleset, position: WordPosition): WordPosition {
  const { seed, hidden } = position;
  if (seed === undefined && hidden.some((count) => count > 0 && count < position.pool.length)) {
    throw new GridwiseError(
      'unknown-tiles',
      'this needs tiles that the position does not show, and a view has no seed to draw them by',
    );
  }
  const { alphabet } = tablesOf(ruleset);
  const pool = [...position.pool];
  const racks = position.racks.map((rack, seat) =>
    alphabet.sorted([...rack, ...pool.splice(0, hidden[seat])]),
  );
  return { ...position, racks, pool, hidden: racks.map(() => 0) };
}

/**
 * One way that a view may really be: its unseen tiles dealt at random to the other racks and the bag.
 * Any game can be played on from it. The same seed gives the same deal.
 */
export function dealUnseen(ruleset: Ruleset, view: WordPosition, seed: number): WordPosition {
  const dealt = deal(ruleset, withShuffledPool(view, seed));
  const { lastPlay } = view;
  if (!lastPlay) return dealt;
  // A play that is challenged off goes back to the rack, and the tiles that were drawn for it leave.
  const others = takeFrom(dealt.racks[lastPlay.seat], lastPlay.kept).kept;
  const kept = [...lastPlay.kept, ...shuffled(others, seed)].slice(
    0,
    lastPlay.held - lastPlay.tiles.length,
  );
  return { ...dealt, lastPlay: { ...lastPlay, kept } };
}

/** The hidden counts and the sorted pool of a position in which just these tiles are known. */
export function knowing(
  ruleset: Ruleset,
  position: WordPosition,
  racks: Grid<string>,
): Pick<WordPosition, 'racks' | 'hidden' | 'pool'> {
  const hidden = racks.map((rack, seat) => tilesHeld(position, seat) - rack.length);
  const pool = tilesOfCounts(ruleset, countsBeyond(ruleset, [...position.board, ...racks]));
  return { racks, hidden, pool };
}

export function viewOf(ruleset: Ruleset, position: WordPosition, viewer: number): WordPosition {
  const { board, scores, turn, scoreless, idle, passes, exchanges, ending } = position;
  const { loser, lastPlay, lastMove, shown, turnsLeft, departed } = position;
  const seen = (seat: number, own: readonly string[]): readonly string[] =>
    seat === viewer ? own : (shown?.[seat] ?? []);
  const { racks, hidden, pool } = knowing(
    ruleset,
    position,
    position.racks.map((rack, seat) => seen(seat, rack)),
  );
  const view = {
    board,
    racks,
    hidden,
    pool,
    scores,
    turn,
    scoreless,
    idle,
    passes,
    exchanges,
    ending,
    lastMove,
    ...(position.scoresUnknown && { scoresUnknown: true as const }),
    ...(turnsLeft !== undefined && { turnsLeft }),
    ...(departed && { departed }),
  };
  if (loser === undefined && !lastPlay && !shown) return view;
  return {
    ...view,
    loser,
    shown,
    lastPlay: lastPlay && { ...lastPlay, kept: seen(lastPlay.seat, lastPlay.kept) },
  };
}
