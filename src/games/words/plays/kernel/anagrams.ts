// A hash table from letters to their anagrams. The signature of some letters is the sum of their
// hashes, so anagrams share one. It picks a slot, which lists every word with that signature, among a
// few others. Each length has its own slots, so those of the short words stay in the processor's cache.
import { BLANKED } from '../../rules/sizes.js';
import { maskWords, states } from './graph.js';

const LENGTH_BITS = 5;
const LENGTHS = 1 << LENGTH_BITS;

/** Log2 of the slots that share a Bloom filter. Larger filters would be surer, but fall out of the cache. */
const FILTER_SHIFT = 2;
/** Log2 of the slots for each word in `missing`, where a word has an entry for each of its letters. */
const BLANK_SLOTS_LOG = 3;
/** Log2 of the most slots for a length there. Past it, false positives grow, not memory. */
const MOST_BLANK_SLOTS_LOG = 18;
/** Words longer than this are seldom played, and get a quarter of those slots. */
const USUAL_LENGTH = 9;

/** By code, and 0 for a blank. Each hash ends in 00001, so a signature's low five bits are its length. */
export const HASHES = new StaticArray<i32>(BLANKED);
for (let code = 1, hash = 1; code < BLANKED; code++) {
  hash = (hash ^ (hash >>> 15) ^ code) * 0x2c1b3c6d;
  HASHES[code] = ((hash ^ (hash >>> 13)) << LENGTH_BITS) + 1;
}

/** The words' codes, slot after slot. */
export let words = new StaticArray<u8>(0);
/** By slot, where its words begin. They end where the next slot's do. */
export let starts = new StaticArray<i32>(0);
/** For each few slots, a Bloom filter of their signatures. */
let filters = new StaticArray<i32>(0);
/** By the signature of a word less one letter: a bit for each letter that may be the missing one. */
let missing = new StaticArray<i32>(0);
/** By length: how many words have it, where its slots begin, and the shift that turns a signature into one. */
const wordCounts = new StaticArray<i32>(LENGTHS + 1);
const firstSlots = new StaticArray<i32>(LENGTHS);
const shifts = new StaticArray<i32>(LENGTHS);
const firstBlankSlots = new StaticArray<i32>(LENGTHS);
const blankShifts = new StaticArray<i32>(LENGTHS);

export function lengthOf(signature: i32): i32 {
  return signature & (LENGTHS - 1);
}

export function slotOf(signature: i32): i32 {
  return firstSlots[lengthOf(signature)] + (signature >>> shifts[lengthOf(signature)]);
}

function blankSlotOf(signature: i32): i32 {
  return firstBlankSlots[lengthOf(signature)] + (signature >>> blankShifts[lengthOf(signature)]);
}

/** The two bits that a signature sets in its filter. A shift takes the low five bits of its count. */
function bloomBits(signature: i32): i32 {
  return (1 << (signature >> LENGTH_BITS)) | (1 << (signature >> (LENGTH_BITS + 5)));
}

/** Whether these letters spell a word in some order, with some false positives. */
export function maySpell(signature: i32): bool {
  return (bloomBits(signature) & ~filters[slotOf(signature) >> FILTER_SHIFT]) === 0;
}

/** The same as a mask, for up to 32 signatures of one length, each together with `others`. */
export function whichMaySpell(
  signatures: StaticArray<i32>,
  from: i32,
  to: i32,
  others: i32,
  length: i32,
): i32 {
  const table = filters;
  const first = firstSlots[length];
  const shift = shifts[length];
  let mask = 0;
  // Few pass, and which ones cannot be predicted, so this loop has no branch.
  for (let at = to - 1; at >= from; at--) {
    const signature = others + signatures[at];
    const filter = table[(first + (signature >>> shift)) >> FILTER_SHIFT];
    mask = (mask << 1) | i32((bloomBits(signature) & ~filter) === 0);
  }
  return mask;
}

/** Bit `code % 32` for each letter that makes a word with these, with some false positives. */
export function mayComplete(signature: i32): i32 {
  return missing[blankSlotOf(signature)];
}

// The table is built in three passes over the words, as a counting sort.
const COUNTING = 0;
const SIZING = 1;
export const BUILDING_PASSES = 3;

/** The word that the walk has reached. */
const spelled = new StaticArray<u8>(LENGTHS);

/** Does a pass's work for the words that begin with one letter, whose arc this is. */
export function addWords(pass: i32, code: i32, arc: i32): void {
  walk(pass, code, arc, 0);
}

export function endPass(pass: i32): void {
  if (pass === COUNTING) allocate();
  // Each start begins at the end of its slot, and moves down as words are put in.
  for (let slot = 1; pass === SIZING && slot < starts.length; slot++)
    starts[slot] += starts[slot - 1];
}

function walk(pass: i32, code: i32, arc: i32, before: i32): void {
  const signature = before + HASHES[code];
  spelled[lengthOf(before)] = u8(code);
  if ((arc & 1) === 1) {
    if (pass === COUNTING) wordCounts[lengthOf(signature)]++;
    else if (pass === SIZING) starts[slotOf(signature)] += lengthOf(signature);
    else add(signature);
  }
  for (let half = 0, next = (arc >> 1) + maskWords; half < maskWords; half++) {
    for (let rest = states[(arc >> 1) + half]; rest !== 0; rest &= rest - 1)
      walk(pass, 32 * half + ctz(rest), states[next++], signature);
  }
}

function allocate(): void {
  let slots = 0;
  let blankSlots = 0;
  let letterCount = 0;
  for (let length = 0; length < LENGTHS; length++) {
    const blankLog = min(
      32 - clz(wordCounts[length + 1] | 1) + BLANK_SLOTS_LOG,
      MOST_BLANK_SLOTS_LOG,
    );
    firstSlots[length] = slots;
    shifts[length] = clz(wordCounts[length] | 1);
    firstBlankSlots[length] = blankSlots;
    blankShifts[length] = 32 - (length < USUAL_LENGTH ? blankLog : blankLog - 2);
    slots += 1 << (32 - shifts[length]);
    blankSlots += 1 << (32 - blankShifts[length]);
    letterCount += length * wordCounts[length];
  }
  words = new StaticArray<u8>(letterCount);
  starts = new StaticArray<i32>(slots + 1);
  filters = new StaticArray<i32>((slots >> FILTER_SHIFT) + 1);
  missing = new StaticArray<i32>(blankSlots);
}

function add(signature: i32): void {
  const slot = slotOf(signature);
  const at = starts[slot] - lengthOf(signature);
  starts[slot] = at;
  filters[slot >> FILTER_SHIFT] |= bloomBits(signature);
  for (let index = 0; index < lengthOf(signature); index++) {
    const code = i32(spelled[index]);
    words[at + index] = u8(code);
    missing[blankSlotOf(signature - HASHES[code])] |= 1 << code;
  }
}
