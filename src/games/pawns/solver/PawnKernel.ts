import type { Kernel, KernelOptions } from '../../../search/kernel.js';
import type { Meter } from '../../../search/Meter.js';
import { scoreBefore, thresholdAfter, WIN } from '../../../search/score.js';
import { lowerBound, TranspositionTable, upperBound } from '../../../search/TranspositionTable.js';
import type { SmallPosition } from '../../small/small-game.js';
import type { PawnCell } from '../rules.js';
import { LAST_RANK_SHIFT, mirrorColumns, pack } from './bitboard.js';
import { evaluate } from './evaluate.js';
import { raceBounds } from './races.js';
import { MOST_MOVES, POSITION, writeSuccessors } from './successors.js';

/** Sixteen pawns with seven steps each, and a pass before each step. */
const MOST_PLIES = 226;

/** Scales a proven score, so that it outweighs any static evaluation. */
const PROVEN = 10;

/** The null-window search for both pawn games, on bitboards. All its positions must be of one size. */
export class PawnKernel implements Kernel<SmallPosition<PawnCell>> {
  readonly #stuckLoses: boolean;
  readonly #meter: Meter;
  readonly #table: TranspositionTable;
  /** By ply, `MOST_MOVES` slots for the positions there. */
  readonly #slots = new Int32Array(MOST_PLIES * MOST_MOVES * POSITION);
  /** Move ordering: by ply, `evaluation * MOST_MOVES + child's index`, ascending. */
  readonly #order = new Int32Array(MOST_PLIES * MOST_MOVES);
  /** By parity of the ply, the rank on which the mover wins. */
  readonly #goals = new Int32Array(2);
  #columns = 0;

  constructor(stuckLoses: boolean, { meter, bytes }: KernelOptions) {
    this.#stuckLoses = stuckLoses;
    this.#meter = meter;
    this.#table = new TranspositionTable(bytes);
  }

  nullWindowSearch(position: SmallPosition<PawnCell>, threshold: number): number {
    this.#load(position);
    const bounds = this.#raceBounds(0, 0);
    if (lowerBound(bounds) >= threshold) return lowerBound(bounds);
    if (upperBound(bounds) < threshold) return upperBound(bounds);
    this.#canonicalize(0);
    return this.#search(0, 0, threshold);
  }

  estimate(position: SmallPosition<PawnCell>, depth: number): number {
    this.#load(position);
    return this.#alphaBeta(0, 0, depth, -PROVEN * WIN, PROVEN * WIN);
  }

  #load(position: SmallPosition<PawnCell>): void {
    const { myNear, myFar, theirNear, theirFar, myGoal, theirGoal } = pack(position);
    this.#slots.set([myNear, myFar, theirNear, theirFar]);
    this.#goals.set([myGoal, theirGoal]);
    this.#columns = position.board[0].length;
  }

  #raceBounds(slot: number, ply: number): number {
    const slots = this.#slots;
    const at = slot * POSITION;
    const myGoal = this.#goals[ply & 1];
    const theirGoal = this.#goals[~ply & 1];
    return raceBounds(
      slots[at],
      slots[at + 1],
      slots[at + 2],
      slots[at + 3],
      myGoal,
      theirGoal,
      this.#stuckLoses,
    );
  }

  #evaluate(slot: number, ply: number): number {
    const slots = this.#slots;
    const at = slot * POSITION;
    return evaluate(slots[at], slots[at + 1], slots[at + 2], slots[at + 3], this.#goals[~ply & 1]);
  }

  /** Replaces the position by its mirror image if that is less, so that both share a table entry. */
  #canonicalize(slot: number): void {
    const slots = this.#slots;
    const columns = this.#columns;
    const end = (slot + 1) * POSITION;
    let at = slot * POSITION;
    while (at < end && mirrorColumns(slots[at], columns) === slots[at]) at++;
    if (at === end || mirrorColumns(slots[at], columns) > slots[at]) return;
    for (; at < end; at++) slots[at] = mirrorColumns(slots[at], columns);
  }

  /** The mover's far pawns for the key, with their goal in the last rank's byte, which is empty. */
  #farKey(slot: number, ply: number): number {
    return this.#slots[slot * POSITION + 1] | (this.#goals[ply & 1] << LAST_RANK_SHIFT);
  }

  #probeTable(slot: number, ply: number): number {
    const slots = this.#slots;
    const at = slot * POSITION;
    return this.#table.probe(slots[at], this.#farKey(slot, ply), slots[at + 2], slots[at + 3]);
  }

  /** Insertion sort by static evaluation. That is for the opponent, so the lowest is tried first. */
  #insertInOrder(child: number, ply: number, queued: number): void {
    const order = this.#order;
    const first = ply * MOST_MOVES;
    const rank = this.#evaluate(child, ply) * MOST_MOVES + child - first;
    let at = first + queued;
    for (; at > first && order[at - 1] > rank; at--) order[at] = order[at - 1];
    order[at] = rank;
  }

  #childInOrder(ply: number, index: number): number {
    return ply * MOST_MOVES + (this.#order[ply * MOST_MOVES + index] & (MOST_MOVES - 1));
  }

  /** Assumes that the position is canonical, and that `raceBounds` gave no cutoff. */
  #search(slot: number, ply: number, threshold: number): number {
    this.#meter.tick();
    const stored = this.#probeTable(slot, ply);
    if (lowerBound(stored) >= threshold) return lowerBound(stored);
    if (upperBound(stored) < threshold) return upperBound(stored);

    const nodesBefore = this.#meter.nodes;
    const slots = this.#slots;
    const first = (ply + 1) * MOST_MOVES;
    const end = first + writeSuccessors(slots, slot, first);
    const childThreshold = thresholdAfter(threshold);
    let best = -WIN;
    let queued = 0;
    // Enhanced transposition cutoffs: check each child's race bounds and table entry before
    // searching any.
    for (let child = first; child < end && best < threshold; child++) {
      let bounds = this.#raceBounds(child, ply + 1);
      if (lowerBound(bounds) < childThreshold && upperBound(bounds) >= childThreshold) {
        this.#canonicalize(child);
        bounds = this.#probeTable(child, ply + 1);
      }
      if (upperBound(bounds) < childThreshold) best = scoreBefore(upperBound(bounds));
      else if (lowerBound(bounds) >= childThreshold)
        best = Math.max(best, scoreBefore(lowerBound(bounds)));
      else this.#insertInOrder(child, ply + 1, queued++);
    }
    for (let index = 0; index < queued && best < threshold; index++) {
      best = Math.max(
        best,
        scoreBefore(this.#search(this.#childInOrder(ply + 1, index), ply + 1, childThreshold)),
      );
    }

    const at = slot * POSITION;
    this.#table.store(
      slots[at],
      this.#farKey(slot, ply),
      slots[at + 2],
      slots[at + 3],
      best >= threshold ? best : lowerBound(stored),
      best >= threshold ? upperBound(stored) : best,
      this.#meter.nodes - nodesBefore,
    );
    return best;
  }

  /** Plain alpha-beta to a fixed depth, for boards that are too large to solve. */
  #alphaBeta(slot: number, ply: number, depth: number, alpha: number, beta: number): number {
    this.#meter.tick();
    const bounds = this.#raceBounds(slot, ply);
    if (lowerBound(bounds) > 0) return PROVEN * (lowerBound(bounds) - ply);
    if (upperBound(bounds) < 0) return PROVEN * (upperBound(bounds) + ply);
    if (lowerBound(bounds) === upperBound(bounds)) return 0;
    if (depth === 0) return this.#evaluate(slot, ply);

    const first = (ply + 1) * MOST_MOVES;
    const count = writeSuccessors(this.#slots, slot, first);
    for (let index = 0; index < count; index++) this.#insertInOrder(first + index, ply + 1, index);
    let best = alpha;
    for (let index = 0; index < count && best < beta; index++) {
      const child = this.#childInOrder(ply + 1, index);
      best = Math.max(best, 0 - this.#alphaBeta(child, ply + 1, depth - 1, 0 - beta, 0 - best));
    }
    return best;
  }
}
