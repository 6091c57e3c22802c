import { requireLexicon, type WordGame } from '../game.js';
import type { Lexicon } from '../lexicon/Lexicon.js';
import { BLANKED } from '../rules/sizes.js';
import { tablesOf, type Ruleset } from '../rules/ruleset.js';
import { EndgameSearch } from './endgame/EndgameSearch.js';
import { leavesForList } from './equity/default-leaves.js';
import type { LeaveValues } from './equity/LeaveModel.js';
import { Ranker } from './equity/Ranker.js';
import { winTableOf, type WinTable } from './simulation/WinTable.js';
import type { WordFilter } from './WordPolicy.js';

/** Finding a best play takes as long as so many nodes of an endgame. */
export const NODES_A_SEARCH = 11;

/** The board and the searches on it, for one piece of work at a time. */
export class Workbench {
  readonly ruleset: Ruleset;
  readonly lexicon: Lexicon;
  readonly ranker: Ranker;
  readonly endgame: EndgameSearch;
  readonly winTable: WinTable;
  /** The work of the turns that rollouts have played here. */
  rolloutNodes = 0;
  /** If set, an endgame search keeps the player who is being advised to these words. */
  knownWords: WordFilter | undefined;

  constructor(
    game: Pick<WordGame, 'ruleset' | 'lexicon'>,
    leaves: LeaveValues = leavesForList(game.ruleset, requireLexicon(game).size),
  ) {
    const { ruleset } = game;
    this.ruleset = ruleset;
    this.lexicon = requireLexicon(game);
    this.winTable = winTableOf(ruleset);
    this.ranker = new Ranker(ruleset, this.lexicon, leaves, this.winTable);
    this.endgame = new EndgameSearch(ruleset, this.lexicon.data.graph, this.ranker.finder.lanes);
  }

  /** All the searching that has been done here. */
  get nodes(): number {
    return this.rolloutNodes + this.endgame.totalNodes;
  }

  /** By code, how many of each there are among these rack tiles. */
  countsOf(tiles: readonly string[]): Int32Array {
    const { alphabet } = tablesOf(this.ruleset);
    const counts = new Int32Array(BLANKED);
    for (const tile of tiles) counts[alphabet.code(tile)]++;
    return counts;
  }
}
