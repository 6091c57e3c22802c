export type { ArenaResult, Player } from '../players/arena.js';
export { arena, type ArenaOptions } from './arena.js';
export { roundRobin, type RoundRobinOptions, type RoundRobinResult } from './round-robin.js';
export type { ArenaSeat } from './contest.js';
export {
  parallelEngine,
  parallelReview,
  reviewPool,
  type ReviewPool,
  type ParallelEngine,
  type ParallelEngineOptions,
} from './parallel.js';
export { trainLeaves, type TrainingOptions } from './train.js';
export { defaultList, setDefaultList } from './default-lists.js';
export {
  installedList,
  installedLists,
  installWordList,
  type InstalledList,
} from './installed-lists.js';
export {
  listDefinitions,
  loadDictionary,
  loadRuleset,
  loadVocabulary,
  loadWordList,
  rulesetOfList,
  type WordListSource,
} from './word-files.js';
