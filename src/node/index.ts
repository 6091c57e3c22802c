export type { ArenaResult } from '../players/arena.js';
export { arena, type ArenaOptions } from './arena.js';
export { trainLeaves, type TrainingOptions } from './train.js';
export { loadRuleset, loadVocabulary, loadWordList } from './word-files.js';
