// Finds the best plays by branch and bound, with what MAGPIE calls shadow playing. A span is the stretch
// of a lane that one play would cover. Its shadow is an upper bound on its plays: each premium or
// cross-word gets the most valuable tile that fits it, even the same tile twice. Spans are then filled,
// the most promising first, for as long as their bounds reach the floor.
import { LARGEST_RACK, LONGEST_LINE } from '../../rules/sizes.js';
import { LANE_SHIFT, UNITS_PER_POINT } from '../layout.js';
import { HASHES } from './anagrams.js';
import { fillWith, floor, setFloor, setLetterCount, useSpan } from './filler.js';
import { maskWords, states } from './graph.js';
import {
  allowed,
  anchors,
  crossBases,
  crossFactors,
  letterFactors,
  letters,
  prefixArcs,
  suffixArcs,
  values,
  wordFactors,
} from './inputs.js';
import { BLANK_BIT, rankTiles, tilesFor, topValue } from './ranks.js';
import {
  blanks,
  ends,
  GROUP_SHIFT,
  groupOf,
  loadSubracks,
  maySpellAll,
  ROOM,
  SHELF,
  shelved,
  spelling,
  tiles,
  topWorth,
  valueSums,
  WITH_BLANK,
  withBlanks,
  worths,
} from './subracks.js';

// A span's record has these fields.
/** `first place << 6 | group of subracks` */
const SHAPE = 0;
const GROUP_BITS = 6;
/** The signature of the tiles that it plays through. */
const SIGNATURE = 1;
/** Its word multiplier. */
const FACTOR = 2;
/** The next span in its bucket, or `NONE`. */
const NEXT = 3;
const SPAN = 4;
const NONE = -1;

const MOST_SPANS = 2 * LONGEST_LINE * LONGEST_LINE * LARGEST_RACK;
const spans = new StaticArray<i32>(MOST_SPANS * SPAN);
const upperBounds = new StaticArray<i64>(MOST_SPANS);

/** A bucket queue of spans by promise. The first and last buckets take all beyond them. Order affects only speed. */
const BUCKETS = 64;
const BUCKET_SHIFT = 8;
const ZERO_BUCKET = 12;
const buckets = new StaticArray<i32>(BUCKETS);
/** Short spans usually have a play, so trying them early raises the floor, which prunes more. */
const BUCKETS_PER_TILE = 2;

/** For each place of the span in hand where the choice of tile matters: those that fit, and what it multiplies by. */
const fitting = new StaticArray<i32>(LARGEST_RACK);
const weights = new StaticArray<i64>(LARGEST_RACK);
let choices = 0;

/** By the number of tiles played. */
const bonuses = new StaticArray<i32>(LARGEST_RACK + 1);
let laneCount = 0;
let firstDown = 0;
let spanCount = 0;

/** Call once the ruleset's arrays are written. */
export function useRules(
  rows: i32,
  columns: i32,
  letterCount: i32,
  rackSize: i32,
  bonus: i32,
): void {
  laneCount = rows + columns;
  firstDown = rows << LANE_SHIFT;
  bonuses.fill(0);
  bonuses[rackSize] = bonus;
  rankTiles(letterCount);
  setLetterCount(letterCount);
}

/** Call once the board and the rack are written. A play may begin up to `reach` places left of an anchor. */
export function search(size: i32, kindCount: i32, whole: i32, reach: i32, least: f64): void {
  loadSubracks(size, kindCount, whole);
  setFloor(least);
  spanCount = 0;
  for (let bucket = 0; bucket < BUCKETS; bucket++) buckets[bucket] = NONE;
  for (let lane = 0; lane < laneCount; lane++) {
    for (let rest = anchors[lane]; rest !== 0; rest &= rest - 1) {
      const anchor = (lane << LANE_SHIFT) + ctz(rest);
      const fits = fittingAt(anchor, true);
      if (fits !== 0) shadow(anchor, fits, roomLeftOf(anchor, reach), size);
    }
  }
  for (let bucket = BUCKETS - 1; bucket >= 0; bucket--) {
    for (let span = buckets[bucket]; span !== NONE; span = spans[SPAN * span + NEXT])
      if (upperBounds[span] >= floor) fill(span);
  }
}

/** As in `Lanes`. */
function roomLeftOf(anchor: i32, most: i32): i32 {
  if (letters[anchor - 1] !== 0) return 0;
  let at = anchor - 1;
  while (anchor - at <= most && allowed[2 * at] !== 0 && (letters[at - 1] | crossFactors[at]) === 0)
    at--;
  return anchor - 1 - at;
}

/**
 * The rack's tiles that pass a place's cross-check, and that some word has just before the tiles on its
 * right. If no new tile lies further left, they must also be able to follow the tiles on its left.
 */
function fittingAt(place: i32, isFirst: bool): i32 {
  const before = suffixArcs[place] >> 1;
  const after = select(prefixArcs[place] >> 1, before, isFirst && letters[place - 1] !== 0);
  let fits = tilesFor(allowed[2 * place] & states[before] & states[after], 0);
  if (maskWords > 1)
    fits |= tilesFor(allowed[2 * place + 1] & states[before + 1] & states[after + 1], 1);
  return fits & tiles[0];
}

/** Queues each span whose leftmost anchor this is, with its upper bound. */
function shadow(anchor: i32, atAnchor: i32, room: i32, size: i32): void {
  const highest = topValue(tiles[0]);
  // The main word scores at most `(sum + its new tiles' values) * factor`, and the others `crossing`.
  let sum = 0;
  let factor = 1;
  let crossing = 0;
  let signature = 0;
  let blanksNeeded = 0;
  for (let at = anchor - 1; letters[at] !== 0; at--) {
    sum += values[at];
    signature += HASHES[letters[at]];
  }
  for (let place = anchor, right = 1, fits = atAnchor; fits !== 0; right++) {
    blanksNeeded += i32(fits === BLANK_BIT);
    if (blanksNeeded > blanks[0]) return;
    const cap = topValue(fits);
    factor *= wordFactors[place];
    sum += cap * (letterFactors[place] - 1);
    crossing += crossBases[place] + cap * crossFactors[place];
    for (place++; letters[place] !== 0; place++) {
      sum += values[place];
      signature += HASHES[letters[place]];
    }
    // Most racks have no bingo, and the bonus would put those spans first, so rule them out now.
    const most = right + room < size ? right + room : size - 1 + i32(maySpellAll(signature));
    for (let count = right, first = anchor, wider = sum, times = factor; count <= most; count++) {
      const points = i64(wider) * times + crossing + bonuses[count];
      const group = groupOf(count, signature, blanksNeeded > 0);
      const upperBound = points * UNITS_PER_POINT + topWorth(group, times);
      if (upperBound >= floor) enqueue(first, group, signature, times, upperBound);
      times *= wordFactors[--first];
      wider += highest * (letterFactors[first] - 1);
    }
    fits = right < size ? fittingAt(place, false) : 0;
  }
}

function enqueue(first: i32, group: i32, signature: i32, factor: i32, upperBound: i64): void {
  const promise =
    (upperBound >> BUCKET_SHIFT) + ZERO_BUCKET - BUCKETS_PER_TILE * (group >> GROUP_SHIFT);
  const bucket = i32(max<i64>(0, min<i64>(BUCKETS - 1, promise)));
  const span = spanCount++;
  upperBounds[span] = upperBound;
  spans[SPAN * span + SHAPE] = (first << GROUP_BITS) | group;
  spans[SPAN * span + SIGNATURE] = signature;
  spans[SPAN * span + FACTOR] = factor;
  spans[SPAN * span + NEXT] = buckets[bucket];
  buckets[bucket] = span;
}

/** Tries each set of tiles that may spell a word in this span, and could reach the floor there. */
function fill(span: i32): void {
  const first = spans[SPAN * span + SHAPE] >> GROUP_BITS;
  const group = spans[SPAN * span + SHAPE] & ((1 << GROUP_BITS) - 1);
  const count = group >> GROUP_SHIFT;
  const signature = spans[SPAN * span + SIGNATURE];
  const factor = i64(spans[SPAN * span + FACTOR]);
  // One tile that forms words both ways is found as a play across, so skip it going down.
  if (count === 1 && first >= firstDown && crossFactors[first] !== 0) return;
  const fromBoard = upperBounds[span] - topWorth(group, factor);
  const blankGroup = (count << GROUP_SHIFT) + WITH_BLANK;
  const isBlankWorthIt = fromBoard + topWorth(blankGroup, factor) >= floor;
  let fixed: i64 = -1;
  for (let shelf = count * ROOM; shelf < ends[count]; shelf += SHELF) {
    let rest = isBlankWorthIt ? withBlanks[shelf >> 5] : 0;
    if (group !== blankGroup) rest |= spelling(count, shelf, signature);
    for (; rest !== 0; rest &= rest - 1) {
      const leave = shelved[shelf + ctz(rest)];
      const worth = worths[leave] + factor * UNITS_PER_POINT * valueSums[leave];
      if (fromBoard + worth < floor) continue;
      if (fixed < 0) fixed = takeInHand(first, count, factor);
      if (mayGain(tiles[leave], floor - fixed * UNITS_PER_POINT - worth))
        fillWith(leave, signature);
    }
  }
}

/** Returns the points that any play in this span gets. */
function takeInHand(first: i32, count: i32, factor: i64): i64 {
  let start = first;
  let fixed = i64(bonuses[count]);
  choices = 0;
  while (letters[start - 1] !== 0) fixed += factor * values[--start];
  for (let place = first, left = count; left > 0; left--) {
    const weight = factor * (letterFactors[place] - 1) + crossFactors[place];
    if (weight !== 0 || (letters[place - 1] | letters[place + 1]) !== 0) {
      fitting[choices] = fittingAt(place, place === first);
      weights[choices++] = weight * UNITS_PER_POINT;
    }
    fixed += crossBases[place];
    for (place++; letters[place] !== 0; place++) fixed += factor * values[place];
  }
  useSpan(start, first, fixed, factor);
  return fixed;
}

/** Whether these tiles may fit the span in hand, and get so much from its letter premiums and cross-words. */
function mayGain(played: i32, needed: i64): bool {
  let gain: i64 = 0;
  for (let index = 0; index < choices; index++) {
    if ((played & fitting[index]) === 0) return false;
    gain += weights[index] * topValue(played & fitting[index]);
  }
  return gain >= needed;
}
