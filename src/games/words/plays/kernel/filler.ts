// Lists the ways in which given tiles fill a span, by looking their anagrams up.
import { BLANKED, LARGEST_RACK } from '../../rules/sizes.js';
import { UNITS_PER_POINT } from '../layout.js';
import { HASHES, lengthOf, mayComplete, maySpell, slotOf, starts, words } from './anagrams.js';
import {
  allowed,
  counts,
  crossFactors,
  letterFactors,
  letters,
  strides,
  tileValues,
} from './inputs.js';
import { blanks, NOTHING, signatures, worths } from './subracks.js';

/** The caller lists the play in `draft`, and answers with its new floor. */
declare function found(first: i32, count: i32, leave: i32, score: f64, worth: f64): f64;

/** The codes of the play being built, from the left. */
export const draft = new StaticArray<u8>(LARGEST_RACK);
/** A play that is worth less is not wanted. */
export let floor: i64 = 0;

let letterCount = 0;
/** The span: its word's first place and length, and the first place that it fills. */
let start = 0;
let length = 0;
let first = 0;
/** The points that any play there gets, and what its main word is multiplied by. */
let fixed: i64 = 0;
let factor: i64 = 0;
let leave = 0;

export function setLetterCount(count: i32): void {
  letterCount = count;
}

export function setFloor(worth: f64): void {
  floor = i64(ceil(min(max(worth, f64(NOTHING / 2)), f64(-NOTHING))));
}

export function useSpan(wordStart: i32, firstFilled: i32, points: i64, multiplier: i64): void {
  start = wordStart;
  first = firstFilled;
  fixed = points;
  factor = multiplier;
}

/** Lists the plays in the span that keep this leave. `others` is the signature of the tiles already there. */
export function fillWith(kept: i32, others: i32): void {
  leave = kept;
  tryBlanks(others + signatures[kept], blanks[kept], 1);
}

/** Chooses the blanks' letters in ascending order, so that each set of them is tried once. */
function tryBlanks(signature: i32, left: i32, least: i32): void {
  if (left === 0) tryWords(signature);
  else if (left > 1) {
    for (let code = least; code <= letterCount; code++)
      tryBlanks(signature + HASHES[code], left - 1, code);
  } else {
    for (let rest = mayComplete(signature); rest !== 0; rest &= rest - 1) {
      for (let code = ctz(rest); code <= letterCount; code += 32)
        if (code >= least && maySpell(signature + HASHES[code])) tryWords(signature + HASHES[code]);
    }
  }
}

function tryWords(signature: i32): void {
  const slot = slotOf(signature);
  length = lengthOf(signature);
  for (let word = starts[slot], end = starts[slot + 1]; word < end; word += length) {
    let sum = 0;
    let index = 0;
    for (; index < length; index++) {
      const code = i32(words[word + index]);
      const place = start + index;
      if (i32(letters[place]) !== code && ((allowed[2 * place + (code >> 5)] >>> code) & 1) === 0)
        break;
      sum += HASHES[code];
    }
    if (index === length && sum === signature) lay(word, 0, 0, leave, fixed);
  }
}

/** Whether the rack has a copy of this tile beyond those in a leave. */
function hasMore(taken: i32, code: i32): bool {
  return counts[code] > 0 && (taken / strides[code]) % (counts[code] + 1) < counts[code];
}

/**
 * Gives each empty place its letter's tile or a blank: the rack BE? plays both BEe and BeE. `taken` is
 * the leave, plus the tiles laid so far.
 */
function lay(word: i32, from: i32, laid: i32, taken: i32, score: i64): void {
  let index = from;
  while (index < length && letters[start + index] !== 0) index++;
  if (index === length) {
    const worth = score * UNITS_PER_POINT + worths[leave];
    if (worth >= floor) setFloor(found(first, laid, leave, f64(score), f64(worth)));
    return;
  }
  const code = i32(words[word + index]);
  if (hasMore(taken, code)) {
    const weight = factor * letterFactors[start + index] + crossFactors[start + index];
    draft[laid] = u8(code);
    lay(word, index + 1, laid + 1, taken + strides[code], score + weight * tileValues[code]);
  }
  if (hasMore(taken, 0)) {
    draft[laid] = u8(code + BLANKED);
    lay(word, index + 1, laid + 1, taken + strides[0], score);
  }
}
