export type { ArenaResult } from '../players/arena.js';
export { arena, type ArenaOptions } from './arena.js';
export { loadRuleset, loadWordList } from './word-files.js';
