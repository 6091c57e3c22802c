// Sets of tiles as masks in order of value, so that the highest bit gives the most valuable tile. The
// blank is bit 0. In a large alphabet some letters share a bit, which only makes a bound looser.
import { BLANKED } from '../../rules/sizes.js';
import { tileValues } from './inputs.js';

export const BLANK_BIT = 1;
const LETTER_RANKS = 31;
const BYTE = 256;

/** By the code of a rack tile. */
export const rankBits = new StaticArray<i32>(BLANKED);
/** By a mask's leading zeros, the highest value of the tiles that have its top bit. */
const topValues = new StaticArray<i32>(1 + LETTER_RANKS);
/** For each byte of the two words of a mask by code, the same letters by rank. */
const byBytes = new StaticArray<i32>(8 * BYTE);

export function rankTiles(letterCount: i32): void {
  byBytes.fill(0);
  topValues.fill(0);
  rankBits[0] = BLANK_BIT;
  for (let code = 1; code <= letterCount; code++) {
    let cheaper = 0;
    for (let other = 1; other <= letterCount; other++)
      cheaper += i32(tileValues[other] < tileValues[code] + i32(other < code));
    const bit = 2 << ((cheaper * LETTER_RANKS) / letterCount);
    rankBits[code] = bit;
    topValues[clz(bit)] = max(topValues[clz(bit)], tileValues[code]);
    for (let byte = 0; byte < BYTE; byte++)
      if (((byte >> (code & 7)) & 1) === 1) byBytes[(code >> 3) * BYTE + byte] |= bit | BLANK_BIT;
  }
}

/** The tiles that can show one of these letters, which are one word (`half` 0 or 1) of a mask by code. */
export function tilesFor(letters: i32, half: i32): i32 {
  const at = 4 * BYTE * half;
  return (
    byBytes[at + (letters & 255)] |
    byBytes[at + BYTE + ((letters >> 8) & 255)] |
    byBytes[at + 2 * BYTE + ((letters >> 16) & 255)] |
    byBytes[at + 3 * BYTE + (letters >>> 24)]
  );
}

/** The highest value in a set that is not empty. */
export function topValue(tiles: i32): i32 {
  return topValues[clz(tiles)];
}
