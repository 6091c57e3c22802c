// The search for the best plays, in AssemblyScript: TypeScript with machine integers, which the build
// compiles to WebAssembly. `Kernel` is its only caller. An exported array is its address in memory.
// Indexes are not checked, and nothing is ever freed.
export { addWords, BUILDING_PASSES, endPass } from './anagrams.js';
export { draft } from './filler.js';
export { allocateGraph } from './graph.js';
export * from './inputs.js';
export { search, useRules } from './shadow.js';
