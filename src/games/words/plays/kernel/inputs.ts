// What the caller writes into memory. Each array is described where it comes from.
import { BLANKED, LARGEST_RACK, LONGEST_LINE } from '../../rules/sizes.js';
import { LANE, LEAVES } from '../layout.js';

const LANES = 2 * LONGEST_LINE;
const PLACES = LANES * LANE;

// From the ruleset, and `Lanes`.
export const tileValues = new StaticArray<i32>(2 * BLANKED);
export const letterFactors = new StaticArray<i32>(PLACES);
export const wordFactors = new StaticArray<i32>(PLACES);

// From `Lanes`, before each search.
export const letters = new StaticArray<u8>(PLACES);
export const values = new StaticArray<i32>(PLACES);
export const allowed = new StaticArray<i32>(2 * PLACES);
export const crossBases = new StaticArray<i32>(PLACES);
export const crossFactors = new StaticArray<i32>(PLACES);
export const prefixArcs = new StaticArray<i32>(PLACES);
export const suffixArcs = new StaticArray<i32>(PLACES);
/** By lane, the mask of its anchors. */
export const anchors = new StaticArray<i32>(LANES);

// From `Rack`, before each search.
export const kinds = new StaticArray<i32>(LARGEST_RACK);
export const counts = new StaticArray<i32>(BLANKED);
export const strides = new StaticArray<i32>(BLANKED);
export const leaveWorths = new StaticArray<f64>(LEAVES);
