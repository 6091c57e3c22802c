// A copy of the word graph. lexicon/graph.ts has its layout.

export let states = new StaticArray<i32>(0);
export let maskWords: i32 = 1;

/** Returns the room for the caller to fill. */
export function allocateGraph(length: i32, wordsInMask: i32): StaticArray<i32> {
  maskWords = wordsInMask;
  states = new StaticArray<i32>(length);
  return states;
}
