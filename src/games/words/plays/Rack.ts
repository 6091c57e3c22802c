import { GridwiseError } from '../../../input/errors.js';
import { BLANKED, LARGEST_RACK } from '../rules/sizes.js';
import { describeLongRack } from '../rules/position.js';
import { tablesOf, type Ruleset } from '../rules/ruleset.js';

/**
 * A rack as the search uses it. A leave is a mixed-radix number, with a digit for each kind of tile
 * that counts the copies kept. On the rack AAB an A adds 1 and a B adds 3: nothing is 0, AB is 4,
 * and AAB is 5.
 */
export class Rack {
  /** By code, the copies on the rack. */
  readonly counts = new Int32Array(BLANKED);
  /** By code, what one copy adds to a leave. */
  readonly strides = new Int32Array(BLANKED);
  /** The different codes on the rack, ascending. */
  readonly kinds = new Int32Array(LARGEST_RACK);
  kindCount = 0;
  size = 0;
  /** The leave that keeps every tile, which is the largest. */
  whole = 0;
  readonly #ruleset: Ruleset;

  constructor(ruleset: Ruleset) {
    this.#ruleset = ruleset;
  }

  load(tiles: readonly string[]): void {
    const { alphabet } = tablesOf(this.#ruleset);
    const long = describeLongRack(this.#ruleset, tiles);
    if (long) throw new GridwiseError('rack-too-large', long);
    this.counts.fill(0);
    for (const tile of tiles) this.counts[alphabet.code(tile)]++;
    this.loadCounts(this.counts);
  }

  /** The same from counts by code. */
  loadCounts(counts: Int32Array): void {
    let stride = 1;
    this.kindCount = this.size = 0;
    for (let code = 0, last = this.#ruleset.tiles.length; code <= last; code++) {
      const copies = (this.counts[code] = counts[code]);
      if (copies === 0) continue;
      this.kinds[this.kindCount++] = code;
      this.strides[code] = stride;
      this.size += copies;
      stride *= copies + 1;
    }
    this.whole = stride - 1;
  }

  /** How many of a kind a leave holds. */
  copiesIn(leave: number, code: number): number {
    return ((leave / this.strides[code]) | 0) % (this.counts[code] + 1);
  }

  /** The leave of these tiles, all of which are on the rack. */
  leaveOf(tiles: readonly string[]): number {
    const { alphabet } = tablesOf(this.#ruleset);
    return tiles.reduce((leave, tile) => leave + this.strides[alphabet.code(tile)], 0);
  }

  tilesOf(leave: number): string[] {
    const { alphabet } = tablesOf(this.#ruleset);
    const tiles: string[] = [];
    for (let kind = 0; kind < this.kindCount; kind++) {
      const code = this.kinds[kind];
      for (let copies = this.copiesIn(leave, code); copies > 0; copies--)
        tiles.push(alphabet.tile(code));
    }
    return alphabet.sorted(tiles);
  }
}
