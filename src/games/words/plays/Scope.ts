import { BLANKED } from '../rules/Alphabet.js';
import type { Rack } from './Rack.js';

/** Which plays from an anchor the generator looks for. */
export class Scope {
  /** By code, the tiles that it may use. The generator takes them out and puts them back. */
  readonly counts = new Int32Array(BLANKED);
  /** Two mask words: the letters among those tiles. */
  readonly masks = new Int32Array(2);
  /** Two mask words: the letters that a blank may stand for. */
  readonly blankLetters = new Int32Array(2);
  /** Bit n is set if a play may have n tiles left of the anchor. */
  leftLengths = 0;
  fewestTiles = 0;
  mostTiles = 0;

  /** Admits every play of up to so many tiles. */
  open(rack: Rack, mostTiles: number): void {
    this.useTiles(rack, -1);
    this.blankLetters.fill(-1);
    this.leftLengths = (1 << mostTiles) - 1;
    this.fewestTiles = 1;
    this.mostTiles = mostTiles;
  }

  /** Admits only the plays that fill one span exactly. */
  useSpan(leftLength: number, tiles: number): void {
    this.leftLengths = 1 << leftLength;
    this.fewestTiles = this.mostTiles = tiles;
  }

  /** `tiles` has a bit for each tile on the rack, in order of code. */
  useTiles({ kinds, counts }: Rack, tiles: number): void {
    const { masks } = this;
    masks[0] = masks[1] = this.counts[0] = 0;
    for (let kind = 0, bit = 0; kind < kinds.length; kind++) {
      const code = kinds[kind];
      let copies = 0;
      for (const end = bit + counts[code]; bit < end; bit++) copies += (tiles >> bit) & 1;
      this.counts[code] = copies;
      if (copies > 0 && code > 0) masks[code >> 5] |= 1 << code;
    }
  }
}
