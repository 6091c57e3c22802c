import { countBits, lowestBit } from '../../../core/bits.js';

// A graph is one array of states. A state is a mask of the letter codes that leave it (one word,
// or two for more than 31 letters), and then an arc for each of those in order. An arc is twice
// the offset of the next state, plus 1 if an entry ends there. The state at offset 0 has no arcs,
// so the arc 0 leads nowhere.
//
// It has two roots. From `forward`, words are spelt as they are. From `backward`, WORD is DROW,
// ROW@D, OW@RD and W@ORD, with the separator @ as code 0. After a separator come the same states
// as in the forward part, so the two share most of their memory.
export interface WordGraph {
  readonly states: Int32Array;
  readonly maskWords: number;
  /** An arc, as is `backward`. */
  readonly forward: number;
  readonly backward: number;
}

export const SEPARATOR = 0;

/** The arc that this code takes from where `arc` leads, or 0. */
export function follow(states: Int32Array, maskWords: number, arc: number, code: number): number {
  const state = arc >> 1;
  const half = code >> 5;
  const mask = states[state + half];
  if (((mask >>> code) & 1) === 0) return 0;
  const before = half === 0 ? 0 : countBits(states[state]);
  return states[state + maskWords + before + countBits(mask & ~(-1 << code))];
}

export function endsWord(arc: number): boolean {
  return (arc & 1) === 1;
}

/** Calls `visit` for each arc from where `arc` leads, in order of code. */
export function forEachArc(
  { states, maskWords }: WordGraph,
  arc: number,
  visit: (code: number, next: number) => void,
): void {
  let at = (arc >> 1) + maskWords;
  for (let half = 0; half < maskWords; half++) {
    for (let rest = states[(arc >> 1) + half]; rest !== 0; rest &= rest - 1) {
      visit(32 * half + lowestBit(rest), states[at++]);
    }
  }
}

/** Calls `visit` with each word's codes, in order. The array is reused. */
export function forEachWord(graph: WordGraph, visit: (codes: readonly number[]) => void): void {
  const codes: number[] = [];
  const descend = (code: number, arc: number): void => {
    codes.push(code);
    if (endsWord(arc)) visit(codes);
    forEachArc(graph, arc, descend);
    codes.pop();
  };
  forEachArc(graph, graph.forward, descend);
}
