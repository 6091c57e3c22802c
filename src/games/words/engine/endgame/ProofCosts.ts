import { LEAVES } from '../../plays/layout.js';
import { LARGEST_RACK } from '../../rules/sizes.js';

/** In move ordering, a proof of half the size is worth so many points. */
const POINTS_A_DOUBLING = 24;
/** A leave with no record yet is taken to be this much cheaper than usual, so that it gets a try. */
const CURIOSITY = 12;
/** A mean is over about so many of the latest proofs. */
const MEMORY = 32;
const ROW_MEMORY = 1000;

const SIZE = 2 * (LARGEST_RACK + 1) * LEAVES;

/**
 * Where several moves are good enough, their proofs can differ in size a thousandfold: a side that
 * keeps a V lets the other play on and on. So the search learns as it goes what each set of kept
 * tiles has cost it, and tries the cheap ones first.
 */
export class ProofCosts {
  // By row and kept part. No move that is searched keeps nothing, so part 0 holds the row's own mean.
  readonly #means = new Float32Array(SIZE);
  readonly #counts = new Uint16Array(SIZE);
  readonly #penalties = new Int16Array(SIZE);
  #isClear = true;

  /** Proofs are compared only where the same side replies, with as many tiles. */
  static rowOf(replier: number, tiles: number): number {
    return (2 * tiles + replier) * LEAVES;
  }

  clear(): void {
    if (this.#isClear) return;
    for (const array of [this.#means, this.#counts, this.#penalties]) array.fill(0);
    this.#isClear = true;
  }

  /** In points. */
  penaltyFor(row: number, kept: number): number {
    return this.#penalties[row + kept] || this.#penalties[row] - CURIOSITY;
  }

  /** A move that failed low cost its own search, and then that of another move. */
  record(row: number, kept: number, work: number, wasEnough: boolean): void {
    this.#isClear = false;
    if (wasEnough) this.#add(row, work, ROW_MEMORY);
    this.#add(row + kept, wasEnough ? work : work + this.#means[row], MEMORY);
  }

  #add(at: number, work: number, memory: number): void {
    this.#counts[at] = Math.min(memory, this.#counts[at] + 1);
    this.#means[at] += (work - this.#means[at]) / this.#counts[at];
    this.#penalties[at] = POINTS_A_DOUBLING * Math.log2(1 + this.#means[at]);
  }
}
