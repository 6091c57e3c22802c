export type { Hint } from '../core/telling.js';
export type { Attempt, Puzzle, PuzzleKind, PuzzleOptions, Puzzler } from './puzzle.js';
export { smallPuzzler } from './small-puzzles.js';
export { wordPuzzler, type WordPuzzleOptions } from './word-puzzles.js';

export { searchWords, type FoundWord, type WordSearch } from '../games/words/lexicon/search.js';
export { parseDefinitions, type Dictionary } from '../games/words/lexicon/definitions.js';
export { readDefinitions } from '../games/words/lexicon/list-definitions.js';

export {
  markCard,
  wordCards,
  type Card,
  type Marks,
  type PositionCard,
  type WordCard,
} from './cards.js';
export { Deck, type Recall } from './Deck.js';
export { exportCards, type DeckJson, type Memory, type ScheduledCard } from './deck-format.js';
