// Facts about each subset of a rack that could be played, worked out once and used for every span.
import { LARGEST_RACK } from '../../rules/sizes.js';
import { LEAVES, UNITS_PER_POINT } from '../layout.js';
import { HASHES, lengthOf, mayComplete, maySpell, whichMaySpell } from './anagrams.js';
import { counts, kinds, leaveWorths, strides, tileValues } from './inputs.js';
import { rankBits } from './ranks.js';

/** Below any worth. */
export const NOTHING: i64 = -(1 << 60);

const COUNTS = LARGEST_RACK + 1;
/** The subracks of one size lie on shelves of 32, so that a mask can pick from each. Ten tiles fill eight. */
export const SHELF = 32;
export const ROOM = 8 * SHELF;
const MEMO_SLOTS = 256;

// These five arrays are indexed by leave (see Rack.ts).
/** The tiles played, as in ranks.ts. */
export const tiles = new StaticArray<i32>(LEAVES);
/** The sum of the played tiles' values. */
export const valueSums = new StaticArray<i32>(LEAVES);
/** How many blanks are played, and the signature of the other tiles. */
export const blanks = new StaticArray<i32>(LEAVES);
export const signatures = new StaticArray<i32>(LEAVES);
/** The worth of the tiles kept. */
export const worths = new StaticArray<i64>(LEAVES);

/** The leaves that play n tiles lie from `n * ROOM` to `ends[n]`. */
export const shelved = new StaticArray<i32>(COUNTS * ROOM);
export const ends = new StaticArray<i32>(COUNTS);
const shelvedSignatures = new StaticArray<i32>(COUNTS * ROOM);
/** By shelf, the subracks that have a blank. */
export const withBlanks = new StaticArray<i32>((COUNTS * ROOM) / SHELF);

// A group is the subracks of one size that could fill some span: `size << GROUP_SHIFT`, plus one of these.
export const GROUP_SHIFT = 2;
const ANY = 0;
/** The span plays through no tile, so its own must be a word. */
const ALONE = 1;
/** It has a place where only a blank fits. */
export const WITH_BLANK = 2;

// These two are indexed by group.
const topValueSums = new StaticArray<i32>(COUNTS << GROUP_SHIFT);
/** The highest of a leave's worth plus its played tiles' values. */
const topWorths = new StaticArray<i64>(COUNTS << GROUP_SHIFT);

/** What `spelling` has answered for this rack: by slot, the shelf (or 0 for none), the letters and the mask. */
const memoShelves = new StaticArray<u16>(MEMO_SLOTS);
const memoLetters = new StaticArray<i32>(MEMO_SLOTS);
const memoMasks = new StaticArray<i32>(MEMO_SLOTS);

export function groupOf(count: i32, others: i32, needsBlank: bool): i32 {
  return (count << GROUP_SHIFT) + select(WITH_BLANK, select(ALONE, ANY, others === 0), needsBlank);
}

function raise(group: i32, leave: i32): void {
  topValueSums[group] = max(topValueSums[group], valueSums[leave]);
  topWorths[group] = max(topWorths[group], worths[leave] + UNITS_PER_POINT * valueSums[leave]);
}

/** The most that a group's tiles are worth with their leave, in a word with this multiplier. */
export function topWorth(group: i32, factor: i64): i64 {
  return topWorths[group] + (factor - 1) * UNITS_PER_POINT * topValueSums[group];
}

/** A mask of the subracks on a shelf that may spell a word with these other letters, of those with no blank. */
export function spelling(count: i32, shelf: i32, others: i32): i32 {
  const slot = ((others >> 5) + (shelf >> 5)) & (MEMO_SLOTS - 1);
  if (i32(memoShelves[slot]) !== shelf || memoLetters[slot] !== others) {
    const end = min(ends[count], shelf + SHELF);
    const plain = whichMaySpell(shelvedSignatures, shelf, end, others, lengthOf(others + count));
    memoShelves[slot] = u16(shelf);
    memoLetters[slot] = others;
    memoMasks[slot] = plain & ~withBlanks[shelf >> 5];
  }
  return memoMasks[slot];
}

/** Whether the whole rack may spell a word together with letters of this signature. */
export function maySpellAll(others: i32): bool {
  const signature = others + signatures[0];
  if (blanks[0] === 0) return maySpell(signature);
  return blanks[0] > 1 || mayComplete(signature) !== 0;
}

export function loadSubracks(size: i32, kindCount: i32, whole: i32): void {
  memory.fill(changetype<usize>(memoShelves), 0, 2 * MEMO_SLOTS);
  for (let count = 1; count <= size; count++) ends[count] = count * ROOM;
  for (let group = 0; group < (size + 1) << GROUP_SHIFT; group++) {
    topValueSums[group] = 0;
    topWorths[group] = NOTHING;
  }
  blanks[whole] = signatures[whole] = tiles[whole] = valueSums[whole] = 0;
  // Each leave's sums come from those of a leave with one more tile, which is already done. With
  // the rack ABC, keeping A plays BC: that is keeping AC, which plays B, and then playing the C.
  for (let kind = 0, leave = whole - 1; kind < kindCount; kind++) {
    const code = kinds[kind];
    const stride = strides[code];
    for (const end = leave - stride * counts[code]; leave > end; leave--) {
      const larger = leave + stride;
      const signature = signatures[larger] + HASHES[code];
      const played = blanks[larger] + i32(code === 0);
      const count = played + lengthOf(signature);
      const at = ends[count];
      ends[count] = at + 1;
      signatures[leave] = shelvedSignatures[at] = signature;
      blanks[leave] = played;
      tiles[leave] = tiles[larger] | rankBits[code];
      valueSums[leave] = valueSums[larger] + tileValues[code];
      worths[leave] = i64(leaveWorths[leave]);
      shelved[at] = leave;
      withBlanks[at >> 5] = (withBlanks[at >> 5] & ~(-1 << at)) | (i32(played > 0) << at);
      raise((count << GROUP_SHIFT) + ANY, leave);
      if (played > 0) raise((count << GROUP_SHIFT) + WITH_BLANK, leave);
    }
  }
  for (let count = 2; count <= size; count++) {
    for (let shelf = count * ROOM; shelf < ends[count]; shelf += SHELF) {
      for (
        let rest = spelling(count, shelf, 0) | withBlanks[shelf >> 5];
        rest !== 0;
        rest &= rest - 1
      )
        raise((count << GROUP_SHIFT) + ALONE, shelved[shelf + ctz(rest)]);
    }
  }
}
