import type { WordEngineOptions } from '../games/words/front/word-engine.js';
import type { GridwiseError } from '../input/errors.js';
import type { Contest, Located } from './contest.js';
import type { SharedWordGame } from './shared-game.js';

/** What a thread is started for. */
export type Role =
  | {
      readonly kind: 'helper';
      readonly game: SharedWordGame;
      readonly options: Pick<WordEngineOptions, 'leaves' | 'vocabulary'>;
    }
  | { readonly kind: 'training'; readonly game: SharedWordGame }
  | { readonly kind: 'arena'; readonly contest: Contest }
  | { readonly kind: 'bot'; readonly game: Contest['game']; readonly module: Located };

/** An error would lose its code on the way, so bad input crosses as data. */
export type Answer = { readonly value: unknown } | Pick<GridwiseError, 'code' | 'message'>;
