import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { mix } from './bits.js';
import { GridwiseError } from '../input/errors.js';

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

// Saved games hold a seed and no draws, so what the functions below return must never change.

export function checkSeed(seed: number): void {
  if (!Number.isSafeInteger(seed)) throw new GridwiseError('bad-seed', 'a seed must be an integer');
}

/** A new seed, unrelated to the old one and to those for other labels. */
export function deriveSeed(seed: number, label: string): number {
  checkSeed(seed);
  let hash = mix(mix(1, seed | 0), Math.floor(seed / 2 ** 32));
  for (let index = 0; index < label.length; index++) hash = mix(hash, label.charCodeAt(index));
  return mix(hash, label.length) >>> 0;
}

/** A stream of whole numbers, each from 0 to just below the `count` that it is asked with. */
export function randomIndexes(seed: number): (count: number) => number {
  const generator = xoroshiro128plus(deriveSeed(seed, 'stream') | 0);
  // The generator's first outputs follow its seed closely.
  for (let skipped = 0; skipped < 4; skipped++) generator.next();
  return (count) => uniformInt(generator, 0, count - 1);
}

/** So many of the items, picked at random. It changes their order. */
export function pick<Item>(
  items: Item[],
  count: number,
  nextIndex: (count: number) => number,
): Item[] {
  for (let at = 0; at < count; at++) {
    const other = at + nextIndex(items.length - at);
    [items[at], items[other]] = [items[other], items[at]];
  }
  return items.slice(0, count);
}

export function shuffled<Item>(items: readonly Item[], seed: number): Item[] {
  const nextIndex = randomIndexes(seed);
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = nextIndex(last + 1);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}
