import { countBits, lowestBit } from '../../../core/bits.js';
import type { Kernel, KernelOptions } from '../../../search/kernel.js';
import type { Meter } from '../../../search/Meter.js';
import { scoreBefore, thresholdAfter, WIN } from '../../../search/score.js';
import { lowerBound, TranspositionTable, upperBound } from '../../../search/TranspositionTable.js';
import type { SmallPosition } from '../../small/small-game.js';
import type { LetterCell } from '../rules.js';
import { SUPPLY } from '../supply.js';
import {
  ALL_SQUARES,
  BOTH_HALVES,
  GROUPS_AT,
  groupsTouching,
  HALF,
  LOW_HALF,
  PEERS_AT,
  SQUARES_IN,
} from './masks.js';
import { pack } from './pack.js';
import { sharedCanonicalizer } from './symmetry.js';
import { findSafeMoves, safe, winsAtOnce } from './threats.js';

// A node is a record in one array. MINE, THEIRS, HAS and SAFE each take two words, the pairs AB and
// CD (see masks.ts). For each letter they hold: the squares where the mover may place it, those
// where the opponent may, the groups that have it, and the mover's safe squares, which allow no win
// in reply. FREE is the mask of empty squares.
const MINE = 0;
const THEIRS = 2;
const HAS = 4;
const SAFE = 6;
const FREE = 8;
/** The move that led here: 16 * letter + square. */
const MOVE = 9;
const NODE = 10;

const MOVE_BITS = 6;
const MOST_MOVES = 1 << MOVE_BITS;
/** Sixteen placements, and a pass before each. */
const MOST_PLIES = 34;

/** With fewer, symmetric positions seldom recur, and a canonical key costs more than it saves. */
const FEWEST_FREE_FOR_SYMMETRY = 9;

function swapHalves(word: number): number {
  return (word << HALF) | (word >>> HALF);
}

/** The search for both letter games, on bitboards. `a` to `d` are `Letters` (see pack.ts). */
export class LetterKernel implements Kernel<SmallPosition<LetterCell>> {
  readonly #isQuantik: boolean;
  readonly #meter: Meter;
  readonly #table: TranspositionTable;
  readonly #canonicalizer = sharedCanonicalizer();
  /** By ply, the children of the node being searched there. */
  readonly #nodes = new Int32Array(MOST_PLIES * MOST_MOVES * NODE);
  /** Move ordering: by ply, `sort key << MOVE_BITS | child's index`, ascending. */
  readonly #order = new Int32Array(MOST_PLIES * MOST_MOVES);

  constructor(isQuantik: boolean, { meter, bytes }: KernelOptions) {
    this.#isQuantik = isQuantik;
    this.#meter = meter;
    this.#table = new TranspositionTable(bytes);
  }

  nullWindowSearch(position: SmallPosition<LetterCell>, threshold: number): number {
    const { letters, free } = pack(position);
    return this.#searchFromPieces(...letters, free, 0, threshold);
  }

  /** Sets up a node from the pieces alone, and searches it. The mover may have a win at once. */
  #searchFromPieces(
    a: number,
    b: number,
    c: number,
    d: number,
    free: number,
    ply: number,
    threshold: number,
  ): number {
    const open = (word: number): number =>
      this.#isQuantik && countBits(word >>> HALF) === SUPPLY
        ? 0
        : free & ~SQUARES_IN[groupsTouching(word & LOW_HALF)];
    const pairs = (maskOf: (word: number) => number): [number, number] => [
      maskOf(a) | (maskOf(b) << HALF),
      maskOf(c) | (maskOf(d) << HALF),
    ];
    const mine = pairs(open);
    const theirs = pairs((word) => open(swapHalves(word)));
    const has = pairs((word) => groupsTouching((word | (word >>> HALF)) & ALL_SQUARES));
    if (winsAtOnce(...mine, ...has)) return WIN - 1;
    findSafeMoves(free, ...mine, ...theirs, ...has);
    const node = ply * MOST_MOVES * NODE;
    this.#nodes.set([...mine, ...theirs, ...has, ...safe, free], node);
    return this.#search(a, b, c, d, node, ply + 1, threshold);
  }

  /** Assumes that the mover cannot win in one, which holds because only safe moves are searched. */
  #search(
    a: number,
    b: number,
    c: number,
    d: number,
    node: number,
    ply: number,
    threshold: number,
  ): number {
    const nodes = this.#nodes;
    const free = nodes[node + FREE];
    this.#meter.tick();
    if ((nodes[node + SAFE] | nodes[node + SAFE + 1]) === 0) {
      if ((nodes[node + MINE] | nodes[node + MINE + 1]) !== 0) return 2 - WIN;
      if (this.#isQuantik) return -WIN;
      if (free === 0) return 0;
      return this.#pass(a, b, c, d, free, ply, threshold);
    }

    // Mate-distance pruning. The mover has a safe move and no win in one, so cannot win before ply
    // 3 or lose before ply 4. In Quantik a side with no move loses, which can come two plies
    // sooner.
    const soonestLoss = this.#isQuantik ? 2 - WIN : 4 - WIN;
    const soonestWin = this.#isQuantik ? WIN - 1 : WIN - 3;
    if (soonestLoss >= threshold) return soonestLoss;
    if (soonestWin < threshold) return soonestWin;

    const canonicalizer = this.#canonicalizer;
    if (countBits(free) >= FEWEST_FREE_FOR_SYMMETRY) canonicalizer.upToSymmetry(a, b, c, d, free);
    else canonicalizer.upToLetters(a, b, c, d);
    const { key } = canonicalizer;
    const key0 = key[0];
    const key1 = key[1];
    const key2 = key[2];
    const key3 = key[3];
    const bounds = this.#table.probe(key0, key1, key2, key3);
    let lower = lowerBound(bounds);
    let upper = upperBound(bounds);
    if (lower >= threshold) return lower;
    if (upper < threshold) return upper;

    const nodesBefore = this.#meter.nodes;
    const first = ply * MOST_MOVES;
    const count = this.#expand(a, b, c, d, node, first, threshold);
    const nextThreshold = thresholdAfter(threshold);
    let best = count === 0 ? WIN - 3 : -WIN;
    for (let index = 0; index < count && best < threshold; index++) {
      const child = (first + (this.#order[first + index] & (MOST_MOVES - 1))) * NODE;
      const letter = nodes[child + MOVE] >> 4;
      const square = 1 << (nodes[child + MOVE] & 15);
      const score = this.#search(
        swapHalves(a) | (letter === 0 ? square : 0),
        swapHalves(b) | (letter === 1 ? square : 0),
        swapHalves(c) | (letter === 2 ? square : 0),
        swapHalves(d) | (letter === 3 ? square : 0),
        child,
        ply + 1,
        nextThreshold,
      );
      best = Math.max(best, scoreBefore(score));
    }
    if (best >= threshold) lower = best;
    else upper = best;
    this.#table.store(key0, key1, key2, key3, lower, upper, this.#meter.nodes - nodesBefore);
    return best;
  }

  #pass(
    a: number,
    b: number,
    c: number,
    d: number,
    free: number,
    ply: number,
    threshold: number,
  ): number {
    const [nextA, nextB, nextC, nextD] = [a, b, c, d].map(swapHalves);
    return scoreBefore(
      this.#searchFromPieces(nextA, nextB, nextC, nextD, free, ply, thresholdAfter(threshold)),
    );
  }

  /**
   * Writes the child of each safe move, orders them by fewest replies, and returns their count.
   * Returns 0 for a cutoff: a move leaves only unsafe replies, and that win in three reaches
   * `threshold`.
   */
  #expand(
    a: number,
    b: number,
    c: number,
    d: number,
    node: number,
    first: number,
    threshold: number,
  ): number {
    const nodes = this.#nodes;
    const order = this.#order;
    let count = 0;
    let triedUnused = false;
    for (let letter = 0; letter < 4; letter++) {
      const pieces = letter < 2 ? (letter === 0 ? a : b) : letter === 2 ? c : d;
      // Letters that are not yet on the board are interchangeable, so only one is tried.
      if (pieces === 0 && triedUnused) continue;
      triedUnused ||= pieces === 0;
      const shift = (letter & 1) * HALF;
      // All ones for C and D, and 0 for A and B: it selects a pair without a branch.
      const inCD = -(letter >> 1);
      const spent = this.#isQuantik && pieces >>> HALF !== 0 ? ALL_SQUARES << shift : 0;
      const mineAB = nodes[node + MINE] & ~(spent & ~inCD);
      const mineCD = nodes[node + MINE + 1] & ~(spent & inCD);
      const squares = (nodes[node + SAFE - inCD] >>> shift) & ALL_SQUARES;
      for (let rest = squares; rest !== 0; rest &= rest - 1) {
        const square = lowestBit(rest);
        const taken = BOTH_HALVES << square;
        const barred = PEERS_AT[square] << shift;
        const groups = GROUPS_AT[square] << shift;
        const free = nodes[node + FREE] & ~taken;
        const replyAB = nodes[node + THEIRS] & ~(taken | (barred & ~inCD));
        const replyCD = nodes[node + THEIRS + 1] & ~(taken | (barred & inCD));
        const hasAB = nodes[node + HAS] | (groups & ~inCD);
        const hasCD = nodes[node + HAS + 1] | (groups & inCD);
        const replies = findSafeMoves(
          free,
          replyAB,
          replyCD,
          mineAB & ~taken,
          mineCD & ~taken,
          hasAB,
          hasCD,
        );
        if (replies === 0 && (replyAB | replyCD) !== 0 && threshold <= WIN - 3) return 0;

        const child = (first + count) * NODE;
        nodes[child + MINE] = replyAB;
        nodes[child + MINE + 1] = replyCD;
        nodes[child + THEIRS] = mineAB & ~taken;
        nodes[child + THEIRS + 1] = mineCD & ~taken;
        nodes[child + HAS] = hasAB;
        nodes[child + HAS + 1] = hasCD;
        nodes[child + SAFE] = safe[0];
        nodes[child + SAFE + 1] = safe[1];
        nodes[child + FREE] = free;
        nodes[child + MOVE] = 16 * letter + square;

        const rank = ((replies + countBits(replyAB) + countBits(replyCD)) << MOVE_BITS) | count;
        let at = first + count++;
        for (; at > first && order[at - 1] > rank; at--) order[at] = order[at - 1];
        order[at] = rank;
      }
    }
    return count;
  }
}
