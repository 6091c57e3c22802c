import { requireLexicon, words, type WordGame } from '../games/words/game.js';
import { Lexicon, type LexiconData } from '../games/words/lexicon/Lexicon.js';
import { adopt, type Ruleset } from '../games/words/rules/ruleset.js';

/** A word game for two, as data for other threads. All of them read one copy of its graph. */
export interface SharedWordGame {
  readonly ruleset: Ruleset;
  readonly lexicon: LexiconData;
}

export function shareGame(game: WordGame): SharedWordGame {
  const { data } = requireLexicon(game);
  const states = new Int32Array(new SharedArrayBuffer(data.graph.states.byteLength));
  states.set(data.graph.states);
  return { ruleset: game.ruleset, lexicon: { ...data, graph: { ...data.graph, states } } };
}

export function sharedGame({ ruleset, lexicon }: SharedWordGame): WordGame {
  return words({ ruleset: adopt(ruleset), lexicon: Lexicon.fromData(lexicon) });
}
