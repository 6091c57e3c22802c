import { lowestBit } from '../../../core/bits.js';
import type { Grid, Square } from '../../../core/squares.js';
import { follow, type WordGraph } from '../lexicon/graph.js';
import { LETTER_MASK } from '../rules/Alphabet.js';
import type { WordPlay } from '../rules/position.js';
import { isBlocked, premiumAt, tablesOf, type Ruleset, type Tables } from '../rules/ruleset.js';
import { LANE, LANE_SHIFT } from './layout.js';

/** The low word of a cross-check that allows every letter. Bit 0 is the GADDAG's separator. */
const ANY_LOW_LETTER = ~1;

/** An entry of the undo log is a place and what `#crossCheck` or `#lay` overwrote there. */
const LOGGED = 7;

/** The board as a search reads it (see layout.ts), with plays made and unmade in place. */
export class Lanes {
  // The arrays from `letters` to `twins` are indexed by place.
  /** The letter's code, the same for a blank as for its tile, or 0 if the place is empty. */
  readonly letters: Uint8Array;
  readonly values: Int32Array;
  /** Cross-checks, two mask words a place: the letters that make a valid cross-word. 0 if filled. */
  readonly allowed: Int32Array;
  readonly letterFactors: Int32Array;
  readonly wordFactors: Int32Array;
  /** A tile here scores `crossBases + crossFactors * its value` in the cross-word, if any. */
  readonly crossBases: Int32Array;
  readonly crossFactors: Int32Array;
  /** At an empty place, the GADDAG arc reached by reading the tiles on its left, left to right. */
  readonly prefixArcs: Int32Array;
  /** Likewise for the tiles on its right, read from right to left. */
  readonly suffixArcs: Int32Array;
  /** The same square's place in the crossing lane, or 0 off the board. */
  readonly twins: Int32Array;
  /** The first place of the lanes that run down. */
  readonly firstDown: number;
  readonly laneCount: number;
  /**
   * By lane, the squares that the last `make` filled, and the empty ones at the ends of its words.
   * A play that covers none of them is just as legal as before, for the same score.
   */
  readonly touched: Int32Array;
  /** The letters still unplayed, in two mask words. To save time, `make` cross-checks no others. */
  readonly lettersInPlay = Int32Array.of(-1, -1);
  tileCount = 0;

  readonly #tables: Tables;
  readonly #graph: WordGraph;
  /** By place across, the tiles of the board that was last loaded. */
  readonly #tiles: string[];
  /** By lane, its filled places. */
  readonly #filled: Int32Array;
  /** By lane, the places that are no sentinels. */
  readonly #open: Int32Array;
  readonly #crossChecked: Int32Array;
  readonly #log: Int32Array;
  #logLength = 0;

  constructor(ruleset: Ruleset, graph: WordGraph) {
    this.#tables = tablesOf(ruleset);
    this.#graph = graph;
    const { rows, columns } = this.#tables;
    const places = (rows + columns) * LANE;
    this.laneCount = rows + columns;
    this.firstDown = rows * LANE;
    this.letters = new Uint8Array(places);
    this.values = new Int32Array(places);
    this.allowed = new Int32Array(2 * places);
    this.letterFactors = new Int32Array(places);
    this.wordFactors = new Int32Array(places);
    this.crossBases = new Int32Array(places);
    this.crossFactors = new Int32Array(places);
    this.prefixArcs = new Int32Array(places);
    this.suffixArcs = new Int32Array(places);
    this.twins = new Int32Array(places);
    this.touched = new Int32Array(this.laneCount);
    this.#filled = new Int32Array(this.laneCount);
    this.#open = new Int32Array(this.laneCount);
    this.#crossChecked = new Int32Array(this.laneCount);
    this.#tiles = Array<string>(this.firstDown).fill('');
    // A tile logs its own two places, and at most four ends of words.
    this.#log = new Int32Array(6 * LOGGED * rows * columns);
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        if (isBlocked(ruleset, { row, column })) continue;
        const across = row * LANE + 1 + column;
        const down = this.firstDown + column * LANE + 1 + row;
        const premium = premiumAt(ruleset, { row, column });
        this.#open[row] |= 2 << column;
        this.#open[rows + column] |= 2 << row;
        this.twins[across] = down;
        this.twins[down] = across;
        this.letterFactors[across] = this.letterFactors[down] = premium.letter;
        this.wordFactors[across] = this.wordFactors[down] = premium.word;
      }
    }
    for (let place = 0; place < places; place++)
      if (this.twins[place] !== 0) this.#crossCheck(place);
    this.#logLength = 0;
  }

  squareAt(place: number): Square {
    const across = place < this.firstDown ? place : this.twins[place];
    return { row: across >> LANE_SHIFT, column: (across % LANE) - 1 };
  }

  /** The play that `make` would lay. */
  playOf(lane: number, fill: number, codes: Uint8Array, at: number): WordPlay {
    const tiles = [];
    for (let rest = fill; rest !== 0; rest &= rest - 1) {
      const { row, column } = this.squareAt((lane << LANE_SHIFT) + lowestBit(rest));
      tiles.push({ row, column, tile: this.#tables.alphabet.tile(codes[at++]) });
    }
    return { kind: 'play', tiles };
  }

  /** The reverse of `playOf`. */
  layoutOf({ tiles }: WordPlay): { lane: number; fill: number; codes: Uint8Array } {
    const isDown = tiles.some(({ row }) => row !== tiles[0].row);
    const ordered = tiles.toSorted((a, b) => a.row - b.row || a.column - b.column);
    const places = ordered
      .map(({ row, column }) => row * LANE + 1 + column)
      .map((place) => (isDown ? this.twins[place] : place));
    const codes = Uint8Array.from(ordered, ({ tile }) => this.#tables.alphabet.code(tile));
    const fill = places.reduce((mask, place) => mask | (1 << place), 0);
    return { lane: places[0] >> LANE_SHIFT, fill, codes };
  }

  makePlay(play: WordPlay): void {
    const { lane, fill, codes } = this.layoutOf(play);
    this.make(lane, fill, codes, 0);
  }

  /** Unmakes every play, and then changes only what differs from the board loaded before. */
  load(board: Grid<string>): void {
    this.unmakeTo(0);
    this.lettersInPlay.fill(-1);
    const { rows, columns, alphabet } = this.#tables;
    const changed: number[] = [];
    for (let row = 0; row < rows; row++) {
      const tiles = board[row];
      for (let column = 0, place = row * LANE + 1; column < columns; column++, place++) {
        const tile = tiles[column];
        if (tile === this.#tiles[place]) continue;
        this.#lay(place, tile ? alphabet.code(tile) : 0);
        this.#tiles[place] = tile;
        changed.push(place, this.twins[place]);
      }
    }
    // The tiles of one word share its ends, which need only one check.
    const done = this.#crossChecked.fill(0);
    const { letters, twins } = this;
    for (const place of changed) {
      for (let side = letters[place] === 0 ? 0 : 1; side < 3; side++) {
        const step = side === 2 ? -1 : side;
        let end = place + step;
        while (letters[end] !== 0) end += step;
        if (twins[end] === 0 || (done[end >> LANE_SHIFT] >> end) & 1) continue;
        done[end >> LANE_SHIFT] |= 1 << end;
        this.#crossCheck(end);
      }
    }
    this.#logLength = 0;
  }

  /** The undo log's length. Pass it to `unmakeTo` later to return to the board as it is now. */
  get mark(): number {
    return this.#logLength;
  }

  /** Makes a play. `fill` masks its places in the lane, and its tiles start at `codes[at]`. */
  make(lane: number, fill: number, codes: Uint8Array, at: number): void {
    const { touched, twins } = this;
    const base = lane << LANE_SHIFT;
    for (let each = 0; each < touched.length; each++) touched[each] = 0;
    for (let rest = fill; rest !== 0; rest &= rest - 1)
      this.#lay(base + lowestBit(rest), codes[at++]);
    this.#crossCheckEnds(base + lowestBit(fill));
    for (let rest = fill; rest !== 0; rest &= rest - 1)
      this.#crossCheckEnds(twins[base + lowestBit(rest)]);
  }

  unmakeTo(mark: number): void {
    const { allowed, letters, twins } = this;
    const log = this.#log;
    for (let at = this.#logLength - LOGGED; at >= mark; at -= LOGGED) {
      const place = log[at];
      const twin = twins[place];
      allowed[2 * twin] = log[at + 1];
      allowed[2 * twin + 1] = log[at + 2];
      this.crossBases[twin] = log[at + 3];
      this.crossFactors[twin] = log[at + 4];
      this.prefixArcs[place] = log[at + 5];
      this.suffixArcs[place] = log[at + 6];
      // The log is undone in reverse, so a place that is filled now was logged as it was filled.
      if (letters[place] === 0) continue;
      letters[place] = 0;
      this.#filled[place >> LANE_SHIFT] &= ~(1 << place);
      if (place < this.firstDown) this.tileCount--;
    }
    this.#logLength = mark;
  }

  /** A lane's anchors: its empty places next to a tile. On an empty board, where play may start. */
  anchorsIn(lane: number): number {
    const { rows, start, isSymmetric } = this.#tables;
    const isDown = lane >= rows;
    if (this.tileCount === 0) {
      if (isDown && isSymmetric) return 0;
      if (!start) return this.#open[lane];
      if (!isDown) return lane === start.row ? 2 << start.column : 0;
      return lane === rows + start.column ? 2 << start.row : 0;
    }
    const filled = this.#filled;
    const own = filled[lane];
    const before = lane === 0 || lane === rows ? 0 : filled[lane - 1];
    const after = lane + 1 === rows || lane + 1 === this.laneCount ? 0 : filled[lane + 1];
    return ((own << 1) | (own >> 1) | before | after) & this.#open[lane] & ~own;
  }

  /** Writes every anchor's place into `anchors`, in order, and returns how many there are. */
  findAnchors(anchors: Int32Array): number {
    let count = 0;
    for (let lane = 0; lane < this.laneCount; lane++) {
      for (let rest = this.anchorsIn(lane); rest !== 0; rest &= rest - 1)
        anchors[count++] = (lane << LANE_SHIFT) + lowestBit(rest);
    }
    return count;
  }

  /** Whether the board is empty, and play may start anywhere. */
  get isAllAnchors(): boolean {
    return this.tileCount === 0 && !this.#tables.start;
  }

  /** How many places a play may fill left of an anchor, before it would cover another anchor. */
  roomLeftOf(anchor: number, most: number): number {
    const { letters, allowed, crossFactors } = this;
    if (letters[anchor - 1] !== 0 || this.isAllAnchors) return 0;
    let room = 0;
    for (
      let at = anchor - 1;
      room < most && allowed[2 * at] !== 0 && (letters[at - 1] | crossFactors[at]) === 0;
      at--
    )
      room++;
    return room;
  }

  /** Logs a place, and marks it as touched. Returns its twin. */
  #touch(place: number): number {
    const twin = this.twins[place];
    const log = this.#log;
    const at = this.#logLength;
    log[at] = place;
    log[at + 1] = this.allowed[2 * twin];
    log[at + 2] = this.allowed[2 * twin + 1];
    log[at + 3] = this.crossBases[twin];
    log[at + 4] = this.crossFactors[twin];
    log[at + 5] = this.prefixArcs[place];
    log[at + 6] = this.suffixArcs[place];
    this.#logLength = at + LOGGED;
    this.touched[place >> LANE_SHIFT] |= 1 << place;
    this.touched[twin >> LANE_SHIFT] |= 1 << twin;
    return twin;
  }

  #lay(place: number, code: number): void {
    const { letters, allowed } = this;
    const twin = this.#touch(place);
    this.#touch(twin);
    if ((code === 0) !== (letters[place] === 0)) {
      this.tileCount += code === 0 ? -1 : 1;
      this.#filled[place >> LANE_SHIFT] ^= 1 << place;
      this.#filled[twin >> LANE_SHIFT] ^= 1 << twin;
    }
    letters[place] = letters[twin] = code & LETTER_MASK;
    this.values[place] = this.values[twin] = this.#tables.values[code];
    allowed[2 * place] = allowed[2 * place + 1] = allowed[2 * twin] = allowed[2 * twin + 1] = 0;
  }

  /** Updates the cross-checks of the first empty place on each side of this one. */
  #crossCheckEnds(place: number): void {
    const { letters, twins } = this;
    let left = place - 1;
    let right = place + 1;
    while (letters[left] !== 0) left--;
    while (letters[right] !== 0) right++;
    if (twins[left] !== 0) this.#crossCheck(left);
    if (twins[right] !== 0) this.#crossCheck(right);
  }

  /** Sets an empty place's arcs, and its twin's cross-check, from the tiles beside it in its lane. */
  #crossCheck(place: number): void {
    const { letters, values, allowed } = this;
    const { states, maskWords, forward, backward } = this.#graph;
    const twin = this.#touch(place);
    let first = place;
    let last = place;
    let sum = 0;
    while (letters[first - 1] !== 0) sum += values[--first];
    while (letters[last + 1] !== 0) sum += values[++last];
    let prefix = forward;
    let suffix = backward;
    for (let at = first; at < place; at++) prefix = follow(states, maskWords, prefix, letters[at]);
    for (let at = last; at > place; at--) suffix = follow(states, maskWords, suffix, letters[at]);
    this.prefixArcs[place] = prefix;
    this.suffixArcs[place] = suffix;
    this.crossBases[twin] = sum * this.wordFactors[place];
    const hasCrossWord = first < last;
    this.crossFactors[twin] = hasCrossWord
      ? this.letterFactors[place] * this.wordFactors[place]
      : 0;
    allowed[2 * twin] = hasCrossWord ? 0 : ANY_LOW_LETTER;
    allowed[2 * twin + 1] = hasCrossWord ? 0 : -1;
    for (let half = 0; hasCrossWord && half < maskWords; half++) {
      // Bit 0 of the first word is the separator, which no forward state has.
      const possible = states[(prefix >> 1) + half] & states[(suffix >> 1) + half];
      for (let rest = possible & this.lettersInPlay[half]; rest !== 0; rest &= rest - 1) {
        const bit = lowestBit(rest);
        let arc = follow(states, maskWords, first < place ? prefix : suffix, 32 * half + bit);
        for (let at = place + 1; first < place && at <= last && arc !== 0; at++)
          arc = follow(states, maskWords, arc, letters[at]);
        allowed[2 * twin + half] |= (arc & 1) << bit;
      }
    }
  }
}
