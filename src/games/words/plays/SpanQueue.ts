import { UNITS_PER_POINT } from './PlayList.js';

const BUCKETS = 256;
/** The lowest bucket takes every priority of this many points below 0, or less. */
const LOWEST_POINTS = 64;
const NONE = -1;

/** A bucket queue of spans, with a bucket for each point of priority. Order affects only speed. */
export class SpanQueue {
  readonly #upperBounds: Float64Array;
  /** By span, the next in its bucket. */
  readonly #links: Int32Array;
  readonly #heads = new Int32Array(BUCKETS);
  #length = 0;
  #bucket = 0;

  constructor(capacity: number) {
    this.#upperBounds = new Float64Array(capacity);
    this.#links = new Int32Array(capacity);
  }

  clear(): void {
    this.#heads.fill(NONE);
    this.#length = 0;
    this.#bucket = BUCKETS - 1;
  }

  /** Returns the new span's number. */
  push(upperBound: number, priority: number): number {
    const bucket =
      Math.max(0, Math.min(BUCKETS - 1, priority / UNITS_PER_POINT + LOWEST_POINTS)) | 0;
    const span = this.#length++;
    this.#upperBounds[span] = upperBound;
    this.#links[span] = this.#heads[bucket];
    this.#heads[bucket] = span;
    return span;
  }

  /**
   * The next span whose upper bound reaches `floor`, or -1. Those skipped are dropped, so `floor`
   * must never fall.
   */
  pop(floor: number): number {
    const heads = this.#heads;
    for (; this.#bucket >= 0; this.#bucket--) {
      for (let span = heads[this.#bucket]; span !== NONE; span = this.#links[span]) {
        if (this.#upperBounds[span] < floor) continue;
        heads[this.#bucket] = this.#links[span];
        return span;
      }
    }
    return NONE;
  }
}
